package game

import "image"

// Tile is what a player sees on a cell. The values 0 to 8 are open cells
// showing that number.
type Tile uint8

// The tiles that are not numbers. The last three appear only after a loss.
const (
	Covered Tile = iota + 9
	Flagged
	Questioned
	Mine
	Exploded
	WrongFlag
)

// tileSymbols is indexed by Tile. The text format has no sign for a wrong flag.
const tileSymbols = "012345678HF?*XF"

// IsOpen reports whether the tile is a number, 0 included.
func (t Tile) IsOpen() bool { return t < Covered }

// View is a position as the player sees it. It holds no hidden mines.
type View struct {
	Board Board
	// Tiles has one entry per cell, in the order of [Board.Index].
	Tiles []Tile
}

// At returns the tile on a cell, which must be on the board.
func (v View) At(cell image.Point) Tile { return v.Tiles[v.Board.Index(cell)] }

// String returns the position as text: a WxHxM line, then rows of digits,
// 'H' covered, 'F' flagged, '?' questioned, '*' mine and 'X' exploded mine.
func (v View) String() string {
	return v.Board.draw(func(index int) byte { return tileSymbols[v.Tiles[index]] })
}
