package render

import (
	"image"
	"strconv"

	"minesweeper/game"
	"minesweeper/internal/scene"
	"minesweeper/internal/sprite"
)

func (r *Renderer) drawGrid(grid scene.Grid) {
	clip := toRect(grid.Box, r.unit)
	r.check(r.target.SetClipRect(&clip))
	visible, side := grid.Visible(), grid.Tile.X*r.unit
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		for x := visible.Min.X; x < visible.Max.X; x++ {
			square, box := grid.Square(image.Pt(x, y)), grid.BoxOf(image.Pt(x, y))
			r.copy(r.atlas.opaque, sprite.Tile(square.Tile, side), box)
			if square.Risk > 0 {
				r.drawRisk(square, box)
			}
			// The cursor is the first mark, and goes on top.
			for mark := sprite.Guess; square.Marks != 0 && mark >= sprite.Cursor; mark-- {
				if square.Marks.Has(mark) {
					r.copy(r.atlas.blended, sprite.Overlay(mark, side), box)
				}
			}
		}
	}
	r.check(r.target.SetClipRect(nil))
}

// drawRisk writes a percentage on a dark label, in lettering unlike the board's numbers.
func (r *Renderer) drawRisk(square scene.Square, box image.Rectangle) {
	letter := sprite.SmallDigit('0').Size()
	scale := max((box.Dx()+6)/18, 1)
	text := strconv.Itoa(square.Risk)
	if (3*letter.X+1)*scale <= box.Dx()-4 {
		text += "%"
	}
	label := scene.Centred(image.Pt(len(text)*letter.X+1, letter.Y+1).Mul(scale), box)
	if square.Tile != game.Covered {
		label = label.Add(image.Pt(0, box.Max.Y-label.Max.Y))
	}
	r.fill(label, r.theme.Panel)
	ink := square.RiskInk(r.theme)
	r.check(r.atlas.blended.SetColorMod(ink.R, ink.G, ink.B))
	for index, digit := range text {
		corner := label.Min.Add(image.Pt(1+index*letter.X, 1).Mul(scale))
		r.copy(r.atlas.blended, sprite.SmallDigit(digit), image.Rectangle{Min: corner, Max: corner.Add(letter.Mul(scale))})
	}
	r.check(r.atlas.blended.SetColorMod(255, 255, 255))
}
