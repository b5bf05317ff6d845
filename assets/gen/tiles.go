package main

import (
	"image/color"

	"minesweeper/game"
)

// A tileSet draws the tiles and marks of one size in one theme. Small art
// cannot be scaled, so each size has its own measures, in pixels.
type tileSet struct {
	palette
	size  int
	bevel int
	ball  int // the mine's diameter, less its spikes
	spike int // how far a spike's side is from its axis
	// numeral returns a picture of a digit sheet.
	numeral func(picture int) shape
}

// questionMark is its place on a digit sheet.
const questionMark = 8

func tileSets(p palette) []tileSet {
	doubled := func(s sheet) func(int) shape {
		return func(picture int) shape { return s.glyph(picture).doubled() }
	}
	return []tileSet{
		{palette: p, size: 15, bevel: 2, ball: 9, spike: 0, numeral: digits10.glyph},
		{palette: p, size: 20, bevel: 2, ball: 11, spike: 0, numeral: digits12.glyph},
		{palette: p, size: 24, bevel: 3, ball: 15, spike: 0, numeral: digits15.glyph},
		{palette: p, size: 32, bevel: 3, ball: 19, spike: 1, numeral: doubled(digits10)},
		{palette: p, size: 40, bevel: 4, ball: 25, spike: 1, numeral: doubled(digits12)},
	}
}

// part scales a length from the 40-pixel tile to this one.
func (t tileSet) part(length int) int { return max(1, (length*t.size+20)/40) }

func (t tileSet) drawTile(c canvas, tile game.Tile) {
	// An open tile's grid line takes the top row and the left column.
	open := c.shifted(t.size%2, t.size%2)
	switch tile {
	case 0:
		t.drawFlat(c, t.OpenTile)
	case game.Covered:
		t.drawRaised(c)
	case game.Flagged:
		t.drawRaised(c)
		t.drawFlag(c)
	case game.Questioned:
		t.drawRaised(c)
		c.paint(t.numeral(questionMark).centred(), t.ink)
	case game.Mine:
		t.drawFlat(c, t.OpenTile)
		t.drawMine(open)
	case game.Exploded:
		t.drawFlat(c, t.blast)
		open.paint(t.burst(), t.flame)
		t.mineRim = t.mine
		t.drawMine(open)
	case game.WrongFlag:
		t.drawRaised(c)
		t.drawCrossedFlag(c)
	default:
		t.drawFlat(c, t.OpenTile)
		open.paint(t.numeral(int(tile)-1).centred(), t.Digits[tile])
	}
}

func (t tileSet) drawFlat(c canvas, ground color.RGBA) {
	c.fill(t.grid)
	c.paint(c.whole().moved(1, 1), ground)
}

func (t tileSet) drawRaised(c canvas) {
	c.fill(t.CoveredTile)
	c.bevel(t.bevel, t.Light, t.Shadow)
	if t.bevel > 2 {
		c.bevel(1, t.Light, t.seam)
	}
}

func (t tileSet) drawMine(c canvas) {
	reach := t.ball/2 + (t.ball+4)/6
	spikes := where(reach, func(x, y int) bool {
		long, short := max(abs(x), abs(y)), min(abs(x), abs(y))
		straight := short <= t.spike && long+short <= reach+t.spike/2
		diagonal := long-short <= (3*t.spike+1)/2 && long+short <= (7*reach+2)/5
		return straight || diagonal
	})
	ball := disc(t.ball)
	if t.mineRim != t.mine {
		c.paint(ball.with(spikes).grown(), t.mineRim)
	}
	c.paint(ball.with(spikes), t.mine)

	lit := t.ball / 8
	c.paint(disc(t.ball*2/3|1).moved(-lit, -lit), t.sheen)
	glint := (t.ball + 3) / 6
	c.paint(disc(t.ball/4+1-t.ball/24).moved(-glint+1-t.ball/20, -glint+1-t.ball/20), t.glint)
}

// burst is a star with a ray between each two of the mine's spikes.
func (t tileSet) burst() shape {
	reach := t.size / 2
	return where(reach-1, func(x, y int) bool {
		long, short := max(abs(x), abs(y)), min(abs(x), abs(y))
		// A ray runs along the slope 5/12, and narrows to its tip.
		along, across := 12*long+5*short, abs(5*long-12*short)
		return along+5*across/2 <= 14*reach+6
	})
}

func (t tileSet) drawFlag(c canvas) {
	top, foot := -t.part(13), t.part(13)
	pole, step := t.part(3), t.part(3)
	left := t.part(2)
	half, length := t.part(7), t.part(15)
	if t.size < 20 {
		top, foot, left = -4, 5, 1
	}

	cloth := where(length, func(x, y int) bool { return x < 0 && abs(y)*length <= (length+x)*half+length/2 })
	cloth = cloth.moved(left, top+half)
	c.paint(cloth, t.cloth)
	if t.size >= 24 {
		c.paint(cloth.without(cloth.moved(0, -t.part(2))), mix(t.cloth, t.black, 35))
		c.paint(cloth.without(cloth.moved(0, 1)), mix(t.cloth, t.white, 35))
	}

	wide, narrow := t.part(11), t.part(6)
	c.paint(block(left, top, pole, foot-top).with(
		block(-wide+pole, foot-step, 2*wide-pole+1, step),
		block(left+pole/2-narrow, foot-2*step, 2*narrow+pole%2, step),
	), t.ink)
}

// drawCrossedFlag fades the flag, so that the cross stands out.
func (t tileSet) drawCrossedFlag(c canvas) {
	c.inset(t.bevel).fill(t.CoveredTile)
	t.cloth = mix(t.cloth, t.CoveredTile, 35)
	t.drawFlag(c)
	even := 1 - t.size%2
	reach, width := t.size-2*t.bevel-1, t.part(2)
	cross := where(t.size/2, func(x, y int) bool {
		x, y = abs(2*x+even), abs(2*y+even)
		return abs(x-y) <= 2*width && x+y <= 2*reach-2*width
	})
	c.paintOutlined(cross, t.black, t.white)
}
