package deal

import (
	"context"
	"errors"
	"fmt"
	"image"

	"minesweeper/game"
)

// ErrNoBoard reports that the search for a no-guess board found none.
var ErrNoBoard = errors.New("no board was found that logic alone can clear")

// First returns the layout for a game that starts by opening first. The same
// arguments give the same layout on every machine.
func (k Kind) First(_ context.Context, board game.Board, first image.Point, seed uint64) (*game.Layout, error) {
	switch k {
	case Safe:
		return game.DealSafe(board, first, seed)
	case Opening, Fair:
		return game.DealOpening(board, first, seed)
	case NoGuess:
		return nil, ErrNoBoard
	default:
		return nil, fmt.Errorf("unknown deal %q", k)
	}
}

// Before returns the Layout for the command that opens the cell: the first
// deal, a fair redraw, or nil if the mines stay where they are.
func (k Kind) Before(ctx context.Context, g *game.Game, cell image.Point, seed uint64) (*game.Layout, error) {
	if g.CanOpen(cell) && g.Layout() == nil {
		return k.First(ctx, g.Board(), cell, seed)
	}
	return nil, nil
}

// Slow reports, at no cost, whether [Kind.Before] would have to search, and so
// belongs off the event loop.
func (k Kind) Slow(g *game.Game, cell image.Point) bool {
	return k == NoGuess && g.CanOpen(cell) && g.Layout() == nil
}
