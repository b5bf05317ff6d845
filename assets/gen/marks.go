package main

import "minesweeper/internal/sprite"

// drawMark outlines every mark in black, so that it shows on any tile.
func (t tileSet) drawMark(c canvas, mark sprite.Mark) {
	switch mark {
	case sprite.Cursor:
		frame := c.inset(1).whole().without(c.inset(1 + t.part(3)).whole())
		c.paintOutlined(frame, t.cursor, t.black)
	case sprite.Clue:
		c.paintOutlined(t.brackets(c), t.Highlight, t.black)
	case sprite.Start:
		reach := t.part(10)
		play := where(reach, func(x, y int) bool { return x > -reach*3/4 && 3*abs(y) <= 2*(reach-x)-reach/3 })
		c.paintOutlined(play.centred(), t.start, t.black)
	case sprite.Safe:
		c.paintOutlined(t.tick(), t.Good, t.black)
	case sprite.Danger:
		t.drawWarning(c)
	case sprite.Guess:
		reach := t.size/2 - 2
		c.paintOutlined(where(reach, func(x, y int) bool { return abs(x)+abs(y) <= reach }), t.Warn, t.black)
		c.paint(t.smallQuestionMark().centred(), t.black)
	}
}

// brackets are four corners, which leave a number readable.
func (t tileSet) brackets(c canvas) shape {
	corners := shape{}
	area := c.inset(1).whole()
	edge := area.bounds()
	for p := range area {
		x, y := min(p.X-edge.Min.X, edge.Max.X-1-p.X), min(p.Y-edge.Min.Y, edge.Max.Y-1-p.Y)
		if max(x, y) < t.part(12) && min(x, y) < t.part(4) {
			corners[p] = true
		}
	}
	return corners
}

func (t tileSet) tick() shape {
	short, long, thickness := t.part(8), t.part(16), t.part(8)
	return where(t.size, func(x, y int) bool {
		height := -y - abs(x)
		return height >= 0 && height < thickness && x-y <= 2*long && -x-y <= 2*short
	}).centred()
}

// drawWarning draws an exclamation mark in a triangle.
func (t tileSet) drawWarning(c canvas) {
	reach := t.part(13)
	triangle := where(reach, func(x, y int) bool { return 2*abs(x) <= y+reach+1 })
	c.paintOutlined(triangle, t.Bad, t.black)
	width := 2*t.spike + 1
	dot := reach - t.part(2) - width + 1
	top := -t.part(4)
	c.paint(block(-t.spike, top, width, dot-t.part(2)-top).with(block(-t.spike, dot, width, width)), t.black)
}

func (t tileSet) smallQuestionMark() shape {
	switch {
	case t.size < 24:
		return smallDigits.glyph(len(sprite.SmallDigitRunes))
	case t.size < 40:
		return digits10.glyph(questionMark)
	}
	return digits15.glyph(questionMark)
}
