// Package guess chooses the cell to open when none is safe.
//
// A small ending is searched to the end. Otherwise a 50/50 that nothing can
// resolve goes first. Otherwise the guesser tries each number that a promising
// cell could show, and a small fitted [Model] judges the positions that result.
package guess

import (
	"math"

	"minesweeper/internal/solver/endgame"
	"minesweeper/internal/solver/odds"
)

// The bounds on one guess.
const (
	endgameLayouts = 3000
	endgameSteps   = 1_000_000
	endgameWidth   = 4
	lookAheadSteps = 1_500_000
	slack          = 0.02
)

// Guesser keeps its memory between calls. The zero Guesser is ready for use.
//
// Its methods take a position in which some cell is undecided and none is
// certain, and the counter that [odds.Counter.Deduce] has left for it.
type Guesser struct {
	position *odds.Position
	counter  *odds.Counter
	// trial and trialCounter hold the position with something supposed.
	trial        odds.Position
	trialCounter odds.Counter
	steps        int

	region odds.Region
	search endgame.Search
	model  *Model

	tosses     []tosses
	chain      chain
	candidates []candidate
	outcome    Outcome
	now        survey
}

// Choose returns the guess most likely to win the game.
func (g *Guesser) Choose(p *odds.Position, c *odds.Counter) odds.Cell {
	if cell, _, ok := g.Ending(p, c, endgameLayouts); ok {
		return cell
	}
	if g.model == nil {
		g.model = Fitted()
	}
	candidates := g.shortlist(true)
	best, bestScore, ceiling := candidates[0].cell, math.Inf(-1), 0.0
	if len(candidates) == 1 {
		return best
	}
	for _, candidate := range candidates {
		// Outcomes not yet tried are unlikely to beat the best seen by much.
		score, untried := 0.0, 1-c.Risk(candidate.cell)
		hopeless := func() bool { return score+untried*(ceiling+slack) < bestScore }
		if hopeless() || g.steps < 0 {
			continue
		}
		for outcome := range g.tryNumbers(candidate.cell) {
			value := g.model.Value(&outcome.Features)
			score, untried, ceiling = score+outcome.Chance*value, untried-outcome.Chance, max(ceiling, value)
			if hopeless() {
				break
			}
		}
		if score > bestScore {
			best, bestScore = candidate.cell, score
		}
	}
	return g.safer(best)
}

// Ending searches the whole ending, or else a region that is sealed off from the
// rest, if it has at most so many layouts. Only for the whole ending is win, the
// chance of winning the game, above zero.
func (g *Guesser) Ending(p *odds.Position, c *odds.Counter, layouts int) (cell odds.Cell, win float64, ok bool) {
	g.position, g.counter, g.steps = p, c, lookAheadSteps
	if !c.Exact() {
		return 0, 0, false
	}
	whole := false
	if !c.ListSealed(&g.region, layouts) {
		if whole = c.ListAll(&g.region, layouts); !whole {
			return 0, 0, false
		}
	}
	index, wins, ok := g.search.Best(g.region.Near, g.region.Layouts, endgame.Limits{Steps: endgameSteps, Width: endgameWidth})
	if whole {
		win = float64(wins) / float64(len(g.region.Layouts))
	}
	return g.region.Cells[index], win, ok
}

// safer returns a living cell that is safe whenever this one is, and less risky,
// if there is one. Opening it first can only help.
func (g *Guesser) safer(cell odds.Cell) odds.Cell {
	g.trial.CopyFrom(g.position)
	g.trial.Decide(cell, odds.Safe)
	if g.steps < 0 || !g.count() {
		return cell
	}
	g.trialCounter.Weigh()
	for other, risk := range g.counter.Frontier() {
		if risk < g.counter.Risk(cell)-tolerance && g.trialCounter.Risk(other) == 0 && !g.counter.Dead(other) {
			cell = other
		}
	}
	return cell
}

// count counts the trial position, and reports whether it has any layout.
func (g *Guesser) count() bool {
	err := g.trialCounter.Count(&g.trial, g.counter)
	g.steps -= 2 * g.trialCounter.Work()
	return err == nil
}
