package noguess

import (
	"context"
	"math/bits"
)

// Repair rests on two facts about the rules.
//
// No step depends on a cell that it leaves undecided. So wherever logic sticks,
// undecided cells may change at will, and all steps so far still stand.
//
// A step that decides a single cell works whether or not that cell is a mine.
// So such a cell may change later on too, unless a step relied on its number.
//
// Mines are added and removed singly, in whichever direction brings the total
// back, which keeps them evenly spread.

// choices is how many places are compared before one is changed.
const choices = 8

// repair edits deals until logic clears one from the start with no edit.
func (d *dealer) repair(ctx context.Context) bool {
	repairs := min(max(maxRepairedCells/d.board.Cells(), minRepairs), maxRepairs)
	for done := 0; done < repairs && ctx.Err() == nil; done++ {
		if done%repairsPerDeal == 0 {
			d.shuffle()
		}
		if d.solve() {
			return true
		}
		(&mender{dealer: d}).finish()
	}
	return false
}

// mender carries one stuck solve to its end.
type mender struct {
	*dealer
	owed int // mines taken away, less mines added
	// The scans for a wall and for a cell behind one go on from here.
	wallScan, pocketScan int
}

func (m *mender) finish() {
	for !m.cleared() {
		if clue, ok := m.cheapestClue(); ok {
			for cells := m.misfits(clue); cells != 0; cells &= cells - 1 {
				m.change(m.neighbour(clue, cells))
			}
		} else if m.owed > 0 {
			m.change(m.scan(&m.pocketScan, func(s *square) bool { return s.state == undecided && !s.mine }))
		} else {
			m.breakWall()
		}
	}
	m.settleTotal()
}

// misfits returns the neighbours to change so that all are mines, if mines are
// owed, or else so that all are safe.
func (m *mender) misfits(clue int) window {
	if m.owed > 0 {
		return m.squares[clue].around.safe()
	}
	return m.squares[clue].around.mines()
}

// cheapestClue returns a stuck number with few misfits, unless mines wall off
// all that is undecided.
func (m *mender) cheapestClue() (best int, ok bool) {
	fewest := bits.OnesCount32(block)
	for seen := 0; seen < choices && fewest > 1 && len(m.mixed) > 0; {
		at, last := m.below(len(m.mixed)), len(m.mixed)-1
		clue := int(m.mixed[at])
		if m.squares[clue].around == 0 {
			m.mixed[at], m.mixed = m.mixed[last], m.mixed[:last]
			continue
		}
		if count := bits.OnesCount32(m.misfits(clue)); count < fewest {
			best, fewest, ok = clue, count, true
		}
		seen++
	}
	return best, ok
}

// change flips an undecided cell, and queues the numbers around it.
func (m *mender) change(cell int) {
	if m.flip(cell); m.squares[cell].mine {
		m.owed--
	} else {
		m.owed++
	}
	for near := block; near != 0; near &= near - 1 {
		m.recheck(m.neighbour(cell, near))
	}
}

// breakWall opens a flagged mine next to the undecided cells. If it finds none
// that was decided alone, it spoils a step, which the next repair will mend.
func (m *mender) breakWall() {
	var cell int
	for range choices {
		cell = m.scan(&m.wallScan, func(s *square) bool { return s.state == flagged && s.around != 0 })
		if m.squares[cell].marks&alone != 0 {
			break
		}
	}
	m.squares[cell] = square{state: open, around: m.squares[cell].around, idle: 1}
	m.owed++
	m.recheck(cell)
}

// scan returns the next cell that is wanted. There must be one.
func (m *mender) scan(from *int, wanted func(*square) bool) int {
	for {
		if *from++; *from == len(m.squares) {
			*from = 0
		}
		if wanted(&m.squares[*from]) {
			return *from
		}
	}
}

// settleTotal restores the mine total, by changing cells that no step depends
// on as far as there are any, and makes the result the dealer's deal.
func (m *mender) settleTotal() {
	var harmless, others []int32
	for _, cell := range m.allowed {
		switch s := m.squares[cell]; {
		case s.mine == (m.owed > 0):
		case s.marks&(alone|relied) == alone:
			harmless = append(harmless, cell)
		default:
			others = append(others, cell)
		}
	}
	count := max(m.owed, -m.owed)
	for _, cells := range [][]int32{harmless, others} {
		taken := min(count, len(cells))
		m.pick(cells, taken)
		for _, cell := range cells[:taken] {
			m.squares[cell].mine = m.owed > 0
		}
		count -= taken
	}

	laid := 0
	for at, cell := range m.allowed {
		if m.squares[cell].mine {
			m.allowed[at], m.allowed[laid] = m.allowed[laid], cell
			laid++
		}
	}
}
