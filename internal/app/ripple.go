package app

import (
	"image"
	"time"

	"minesweeper/game"
)

const (
	frameTime    = 16 * time.Millisecond
	ringTime     = 28 * time.Millisecond
	longestSwell = 300 * time.Millisecond
)

// ripple shows a spread ring by ring. The game itself is never held back.
type ripple struct {
	board game.Board
	// showAt holds, by cell, when it is first drawn open.
	showAt []time.Duration
	until  time.Duration
}

func (r *ripple) start(board game.Board, rings [][]image.Point, now time.Duration) {
	if len(rings) < 2 {
		return
	}
	if r.showAt == nil {
		r.board, r.showAt = board, make([]time.Duration, board.Cells())
	}
	step := min(ringTime, longestSwell/time.Duration(len(rings)))
	for index, ring := range rings {
		at := now + step*time.Duration(index)
		r.until = max(r.until, at)
		for _, cell := range ring {
			r.showAt[board.Index(cell)] = at
		}
	}
}

func (r *ripple) moving(now time.Duration) bool { return now < r.until }

func (r *ripple) hides(cell image.Point, now time.Duration) bool {
	return r.moving(now) && now < r.showAt[r.board.Index(cell)]
}
