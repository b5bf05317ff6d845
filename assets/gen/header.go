package main

import (
	"strings"

	"minesweeper/internal/sprite"
	"minesweeper/internal/theme"
)

func drawFace(c canvas, p palette, mood sprite.Mood, pressed bool) {
	button := tileSet{palette: p, bevel: 4}
	if pressed {
		c.fill(mix(p.CoveredTile, p.Shadow, 25))
		c.bevel(3, p.Shadow, p.CoveredTile)
		c.bevel(1, p.seam, p.Light)
		c = c.shifted(2, 2)
	} else {
		button.drawRaised(c)
	}

	skin := disc(34)
	c.paint(disc(38), p.black)
	c.paint(skin, theme.RGB(0xf0b000))
	c.paint(skin.within(skin.moved(-2, -2)), theme.RGB(0xffe820))
	c.paint(disc(30).without(disc(34).moved(3, 3)), theme.RGB(0xfff8b0))

	lines := expressions.ink(int(mood), '#')
	// Each expression is centred in its picture, so its width gives the offset.
	extent := lines.bounds()
	features := c.shifted(-(extent.Min.X+extent.Max.X)/2, -9)
	features.paint(lines, p.black)
	features.paint(expressions.ink(int(mood), 'o'), p.white)
	features.paint(expressions.ink(int(mood), 'r'), theme.RGB(0xe02020))
}

func drawLED(c canvas, p palette, r rune) {
	c = c.fromCorner()
	c.fill(p.black)
	switch r {
	case ':':
		c.paint(block(2, 11, 4, 4).with(block(2, 25, 4, 4)), p.led)
	case '|':
		c.paint(block(3, 3, 2, 34), mix(p.black, p.led, 65))
	default:
		lit := map[rune]string{
			'0': "abcdef", '1': "bc", '2': "abdeg", '3': "abcdg", '4': "bcfg", '5': "acdfg",
			'6': "acdefg", '7': "abc", '8': "abcdefg", '9': "abcdfg", '-': "g",
		}[r]
		for name, segment := range segments() {
			ink := mix(p.black, p.led, 17)
			if strings.ContainsRune(lit, name) {
				ink = p.led
			}
			c.paint(segment, ink)
		}
	}
}

// segments returns the seven segments under their usual names: a to f
// clockwise from the top, and g in the middle.
func segments() map[rune]shape {
	// A bar is four pixels thick, with pointed ends.
	bar := func(along, across, half int) bool {
		along, across = abs(2*along+1), abs(2*across+1)
		return across < 4 && along+across <= 2*half
	}
	level := where(8, func(x, y int) bool { return bar(x, y, 5) })
	upright := where(8, func(x, y int) bool { return bar(y, x, 7) })
	return map[rune]shape{
		'a': level.moved(10, 4), 'g': level.moved(10, 20), 'd': level.moved(10, 36),
		'f': upright.moved(4, 12), 'b': upright.moved(16, 12),
		'e': upright.moved(4, 28), 'c': upright.moved(16, 28),
	}
}
