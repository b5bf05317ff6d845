// Package review grades the moves of a game on what the player could see then.
package review

// Verdict is the grade of a move, named as in JSON and the history. It is empty
// for a move that is not graded.
type Verdict string

// The verdicts, from best to worst.
const (
	// Proved is a move that could not lose.
	Proved Verdict = "proved"
	// Forced is a guess made when no cell was provably safe.
	Forced Verdict = "forced"
	// Needless is a guess made while some cell was provably safe.
	Needless Verdict = "needless"
	// Blunder is a move onto a provable mine.
	Blunder Verdict = "blunder"
)
