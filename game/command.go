package game

import (
	"image"
	"time"
)

// Action is the kind of a [Command].
type Action uint8

const (
	// Open uncovers a cell.
	Open Action = iota
	// Flag steps a covered cell to its next mark.
	Flag
	// Chord opens the neighbours of a number that has as many flags around it.
	Chord
	// Wait only lets time pass, so that the time limit can end the game.
	Wait
)

// Command is one move.
type Command struct {
	Action Action
	Cell   image.Point
	// At is read from any clock that stands still during pauses. Only
	// differences matter.
	At time.Duration
	// Layout, on an Open, is laid just before the cell opens. The first Open of
	// a game made by [New] needs one. On a later Open it redraws the mines, and
	// must agree with every number shown.
	Layout *Layout
}

// Change is what a command did. The zero Change means nothing.
type Change struct {
	// Rings holds the cells uncovered, exploded mines included. The first ring
	// is those the command aimed at; each next one is a step of the spread.
	Rings [][]image.Point
	// Marked reports that a flag or question mark came or went.
	Marked bool
}

// Marks says whether, and where, question marks join the cycle of [Flag].
type Marks uint8

const (
	// MarksOff cycles covered, flag.
	MarksOff Marks = iota
	// MarksAfterFlag cycles covered, flag, question mark.
	MarksAfterFlag
	// MarksBeforeFlag cycles covered, question mark, flag. Here a question mark
	// also guards its cell from a direct Open.
	MarksBeforeFlag
)

// next returns the tile that follows a covered or marked one.
func (m Marks) next(tile Tile) Tile {
	switch {
	case tile == Covered && m == MarksBeforeFlag, tile == Flagged && m == MarksAfterFlag:
		return Questioned
	case tile == Covered, tile == Questioned && m == MarksBeforeFlag:
		return Flagged
	default:
		return Covered
	}
}

// Rules are the choices that change what commands do.
type Rules struct {
	// Cascade makes a newly opened number spread when its flags are all placed.
	Cascade bool
	Marks   Marks
	// Untimed lifts the limit of 100 minutes on boards of up to 500 cells.
	Untimed bool
}

// Status is how a game stands.
type Status uint8

const (
	// Ready is a game in which nothing is open yet. Its clock has not started.
	Ready Status = iota
	// Playing is a game whose clock runs.
	Playing
	// Won is a game with every safe cell open.
	Won
	// Lost is a game in which a mine went off.
	Lost
	// TimedOut is a game lost to the time limit.
	TimedOut
)

// Over reports whether the game has ended.
func (s Status) Over() bool { return s >= Won }
