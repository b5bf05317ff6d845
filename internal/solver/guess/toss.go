package guess

import (
	"image"
	"math"
	"slices"

	"minesweeper/internal/solver/odds"
)

const (
	// tolerance is the difference below which two probabilities are the same.
	tolerance = 1e-9
	// negligible is the chance below which a 50/50 is not worth counting.
	negligible = 0.004
)

// tosses holds a cell's chances of being part of a 50/50 that nothing can
// resolve. Such a layout is half lost already, so dying in it costs less.
type tosses struct {
	// pair and block are the chances of being a mine in a 50/50 of that shape.
	pair, block float64
	// seal is the chance of being a mine that hides a 50/50 from view.
	seal float64
	// forced means that the cell is a mine only in such a 50/50.
	forced bool
}

// A shape is a 50/50 whose mines lie on all of one side or all of the other.
// Only its seals could tell which, and they cannot if they are mines.
type shape struct {
	one, other, seals []image.Point
	// maxSeals is the most seals that may still be undecided.
	maxSeals int
}

// findTosses fills in every cell's chances.
func (g *Guesser) findTosses() {
	for _, s := range []shape{
		{[]image.Point{{0, 0}}, []image.Point{{1, 0}}, []image.Point{{-1, -1}, {2, 1}, {-1, 0}, {2, 0}, {-1, 1}, {2, -1}}, 3},
		{[]image.Point{{0, 0}}, []image.Point{{0, 1}}, []image.Point{{-1, -1}, {1, 2}, {0, -1}, {0, 2}, {1, -1}, {-1, 2}}, 3},
		{[]image.Point{{0, 0}, {1, 1}}, []image.Point{{1, 0}, {0, 1}}, []image.Point{{-1, -1}, {2, 2}, {2, -1}, {-1, 2}}, 2},
	} {
		for cell := range g.position.All(odds.Undecided) {
			g.findToss(&s, cell)
		}
	}
}

func (g *Guesser) findToss(s *shape, origin odds.Cell) {
	p := g.position
	var mineBuffer, safeBuffer [6]odds.Cell
	mines, safe := mineBuffer[:0], safeBuffer[:0]
	for i, at := range s.one {
		mines = append(mines, origin+p.Step(at.X, at.Y))
		safe = append(safe, origin+p.Step(s.other[i].X, s.other[i].Y))
		if p.State(mines[i]) != odds.Undecided || p.State(safe[i]) != odds.Undecided {
			return
		}
	}
	for _, at := range s.seals {
		seal := origin + p.Step(at.X, at.Y)
		if state := p.State(seal); state == odds.Undecided && len(mines) < len(s.one)+s.maxSeals {
			mines = append(mines, seal)
		} else if state != odds.Mine && state != odds.Border {
			return
		}
	}
	chance := g.chanceOf(mines, safe)
	for _, seal := range mines[len(s.one):] {
		g.tosses[seal].seal += chance
	}
	for _, cell := range append(safe, mines[:len(s.one)]...) {
		t := &g.tosses[cell]
		if len(s.one) == 1 {
			t.pair += chance
		} else {
			t.block += chance
		}
		t.forced = t.forced || chance > g.counter.Risk(cell)*(1-tolerance)
	}
}

// chanceOf returns the chance that some cells are mines and others safe. Cells
// far from any clue are taken to be independent.
func (g *Guesser) chanceOf(mines, safe []odds.Cell) float64 {
	product, most, onFrontier := 1.0, 1.0, 0
	for i, cell := range append(mines, safe...) {
		chance := g.counter.Risk(cell)
		if i >= len(mines) {
			chance = 1 - chance
		}
		product *= chance
		if !g.position.Interior(cell) {
			onFrontier++
			most = min(most, chance)
		}
	}
	if onFrontier <= 1 || most < negligible || g.steps < lookAheadSteps/2 {
		return product
	}
	g.trial.CopyFrom(g.position)
	for _, cell := range mines {
		g.trial.Decide(cell, odds.Mine)
	}
	for _, cell := range safe {
		g.trial.Decide(cell, odds.Safe)
	}
	if !g.count() {
		return 0
	}
	return g.trialCounter.Share(g.counter)
}

// A chain is cells linked by clues that each lack one mine in two of them, so
// that its mines lie on all the cells of one side or all of the other.
type chain struct {
	cells []odds.Cell
	// sides is 1 or -1 on the chains found so far, and 0 elsewhere.
	sides []int8
}

// findChains marks as forced the chains whose sides no cell can tell apart.
func (g *Guesser) findChains() {
	g.chain.sides = zeroed(g.chain.sides, g.position.Size())
	for cell, risk := range g.counter.Frontier() {
		if math.Abs(risk-0.5) > tolerance || g.chain.sides[cell] != 0 {
			continue
		}
		if g.chain.grow(g.position, cell); g.chain.hidden(g.position) {
			for _, link := range g.chain.cells {
				g.tosses[link].forced = true
			}
		}
	}
}

func (c *chain) grow(p *odds.Position, first odds.Cell) {
	c.cells, c.sides[first] = append(c.cells[:0], first), 1
	for next := 0; next < len(c.cells); next++ {
		link := c.cells[next]
		for _, step := range p.Steps() {
			clue := link + step
			if p.State(clue) != odds.Open || p.Lack(clue) != 1 || p.CountAround(clue) != 2 {
				continue
			}
			for other := range p.Around(clue) {
				if c.sides[other] == 0 {
					c.cells, c.sides[other] = append(c.cells, other), -c.sides[link]
				}
			}
		}
	}
}

// hidden reports whether the mine total, and every cell outside that could
// show a number, counts as many cells of one side as of the other.
func (c *chain) hidden(p *odds.Position) bool {
	total := 0
	for _, link := range c.cells {
		total += int(c.sides[link])
		for witness := range p.Around(link) {
			if slices.Contains(c.cells, witness) {
				continue
			}
			var seen int8
			for near := range p.Around(witness) {
				if slices.Contains(c.cells, near) {
					seen += c.sides[near]
				}
			}
			if seen != 0 {
				return false
			}
		}
	}
	return total == 0
}

// zeroed returns n zero values, in the given slice's memory if they fit.
func zeroed[T any](slice []T, n int) []T {
	slice = slices.Grow(slice[:0], n)[:n]
	clear(slice)
	return slice
}
