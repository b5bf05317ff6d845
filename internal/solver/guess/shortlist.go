package guess

import (
	"cmp"
	"math"
	"slices"

	"minesweeper/internal/solver/odds"
)

const (
	// maxFrontier and maxInterior bound the candidates of each kind.
	maxFrontier = 10
	maxInterior = 8
	// leastPromise is the share of the best promise that a candidate needs.
	leastPromise = 0.86
	// clearWorth is the worth of finding no new mine around a cell.
	clearWorth = 0.15
)

type candidate struct {
	cell odds.Cell
	// promise is a rough worth that needs no look-ahead.
	promise float64
}

// shortlist returns at least one candidate, the most promising first. A thorough
// list takes account of the 50/50s that may be forming.
func (g *Guesser) shortlist(thorough bool) []candidate {
	p, c := g.position, g.counter
	g.tosses = zeroed(g.tosses, p.Size())
	if c.Exact() {
		g.findChains()
		if thorough {
			g.findTosses()
		}
	}
	all, forced := g.candidates[:0], false
	for cell := range p.All(odds.Undecided) {
		if t := g.tosses[cell]; t.forced == forced || t.forced {
			if t.forced != forced {
				all, forced = all[:0], true
			}
			promise := (1-c.Risk(cell))*(1+clearWorth*clearChance(p, c, cell)) + t.pair + t.block + t.seal/2
			// Neighbours in the interior are mostly alike, and one of them is enough.
			if len(all) == 0 || promise != all[len(all)-1].promise || !p.Interior(cell) {
				all = append(all, candidate{cell, promise})
			}
		}
	}
	g.candidates = all
	slices.SortFunc(all, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.promise, a.promise), cmp.Compare(a.cell, b.cell))
	})
	if !c.Exact() {
		return all[:1]
	}
	list := g.thin(all, thorough)
	if thorough {
		g.now = surveyOf(p, c)
	}
	return list
}

// thin keeps the best few living candidates, or the first if all are dead.
func (g *Guesser) thin(all []candidate, thorough bool) []candidate {
	kept := all[:0]
	frontier, interior, lastInterior := 0, 0, 0.0
	for _, next := range all {
		if len(kept) > 0 && (!thorough || next.promise < leastPromise*kept[0].promise) {
			break
		}
		inside := g.position.Interior(next.cell)
		if inside && (interior == maxInterior || math.Abs(next.promise-lastInterior) < tolerance) ||
			!inside && frontier == maxFrontier || g.counter.Dead(next.cell) {
			continue
		}
		if kept = append(kept, next); inside {
			interior, lastInterior = interior+1, next.promise
		} else {
			frontier++
		}
	}
	return all[:max(1, len(kept))]
}

// clearChance estimates the chance that no uncertain neighbour is a mine.
func clearChance(p *odds.Position, c *odds.Counter, cell odds.Cell) float64 {
	chance := 1.0
	for near := range p.Around(cell) {
		if risk := c.Risk(near); risk < 1 {
			chance *= 1 - risk
		}
	}
	return chance
}
