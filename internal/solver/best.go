package solver

import (
	"context"
	"errors"
	"image"

	"minesweeper/game"
	"minesweeper/internal/solver/odds"
)

// ErrNoMove means that every covered cell is a mine.
var ErrNoMove = errors.New("no cell is left to open")

// BestMove returns a safe cell if there is one, and else the guess most likely
// to win the game, which need not be the safest. Risk is its odds of being a
// mine. The same view always gives the same cell.
func BestMove(ctx context.Context, view game.View) (cell image.Point, risk float64, err error) {
	return new(Solver).BestMove(ctx, view)
}

// BestMove is the function [BestMove] in the solver's own memory.
func (s *Solver) BestMove(ctx context.Context, view game.View) (cell image.Point, risk float64, err error) {
	if _, err := s.Analyse(view); err != nil {
		return cell, 0, err
	}
	if len(s.analysis.Safe) > 0 {
		return s.analysis.Safe[0], 0, ctx.Err()
	}
	risk = 1
	for c := range s.position.All(odds.Undecided) {
		if r := s.counter.Risk(c); r < risk {
			cell, risk = s.position.Point(c), r
		}
	}
	if risk == 1 {
		return cell, 0, ErrNoMove
	}
	return cell, risk, ctx.Err()
}
