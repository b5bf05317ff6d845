package guess

import (
	"iter"
	"math"

	"minesweeper/internal/solver/odds"
)

// An Outcome is one number that a guess may show.
type Outcome struct {
	Chance   float64
	Features Features
}

// Features describe an outcome to the [Model]. Each is about 0 to 1.
type Features [FeatureCount]float32

// The features, in the order of the model's weights.
const (
	// What the outcome proves.
	stuck = iota
	oneSafeCell
	fewSafeCells
	noOpening
	safeCellsOnFrontier
	safeCellCrowd
	deadSafeCells
	minesProved
	surprise
	// What the next guess would be.
	nextRisk
	secondRisk
	nextPromise
	stuckRisk
	stuckSecondRisk
	stuckPromise
	// How the frontier changes.
	doubtAdded
	evenCellsAdded
	interiorUsed
	interiorRiskAdded
	// The cell guessed.
	ownRisk
	inInterior
	onEdge
	inCorner
	undecidedAround
	lackAround
	pairToss
	blockToss
	sealToss
	// The position before.
	leastRisk
	interiorRisk
	interiorLeft
	nearTheEnd

	// FeatureCount is the number of features.
	FeatureCount
)

// tryNumbers yields the outcomes of opening a cell. Each is good until the next.
func (g *Guesser) tryNumbers(cell odds.Cell) iter.Seq[*Outcome] {
	return func(yield func(*Outcome) bool) {
		outcome := &g.outcome
		g.describeGuess(&outcome.Features, cell)
		low, high := g.counter.Span(cell)
		untried := 1 - g.counter.Risk(cell)
		for number := low; number <= high && untried > rare; number++ {
			g.trial.CopyFrom(g.position)
			g.trial.Reveal(cell, number)
			if !g.count() {
				continue
			}
			outcome.Chance = g.trialCounter.Share(g.counter)
			// The rare high numbers that are left count as this one.
			if untried -= outcome.Chance; untried <= rare {
				outcome.Chance += untried
			}
			g.trialCounter.Weigh()
			g.describeOutcome(outcome, number-low)
			if !yield(outcome) {
				return
			}
		}
	}
}

// rare is the chance below which outcomes are not worth a count.
const rare = 0.004

func (g *Guesser) describeGuess(f *Features, cell odds.Cell) {
	p, t := g.position, g.tosses[cell]
	borders := 0
	for _, step := range p.Steps() {
		if p.State(cell+step) == odds.Border {
			borders++
		}
	}
	f[ownRisk] = float32(4 * g.counter.Risk(cell))
	f[inInterior], f[onEdge], f[inCorner] = flag(p.Interior(cell)), flag(borders == 3), flag(borders > 3)
	f[undecidedAround] = float32(p.CountAround(cell)) / 8
	safety := 1 - g.counter.Risk(cell)
	f[pairToss], f[blockToss], f[sealToss] = float32(10*t.pair/safety), float32(10*t.block/safety), float32(10*t.seal/safety)
	f[leastRisk] = float32(4 * g.now.risks[0])
	f[interiorRisk] = float32(4 * g.now.interiorRisk)
	f[interiorLeft] = float32(math.Sqrt(min(float64(g.now.interior), 480) / 480))
	f[nearTheEnd] = float32(8 / max(math.Log(g.counter.Layouts()), 6))
}

func (g *Guesser) describeOutcome(outcome *Outcome, extraMines int) {
	f, now, next := &outcome.Features, &g.now, surveyOf(&g.trial, &g.trialCounter)
	f[stuck], f[oneSafeCell] = flag(next.living == 0), flag(next.living == 1)
	f[fewSafeCells] = 1 / float32(1+next.living)
	f[noOpening] = float32(next.noOpening)
	f[safeCellsOnFrontier] = float32(min(next.enclosed, 2)) / 2
	f[safeCellCrowd] = float32(next.crowd) / 8
	f[deadSafeCells] = float32(min(next.dead, 3)) / 3
	f[minesProved] = float32(min(g.position.MinesLeft()-g.trial.MinesLeft()+next.mines, 5)) / 5
	f[surprise] = float32(-math.Log(max(outcome.Chance, rare)) / 3)
	f[lackAround] = float32(extraMines) / 4
	f[nextRisk], f[secondRisk], f[nextPromise] = float32(4*next.risks[0]), float32(4*next.risks[1]), float32(4*(1-next.promise))
	f[stuckRisk], f[stuckSecondRisk], f[stuckPromise] = f[stuck]*f[nextRisk], f[stuck]*f[secondRisk], f[stuck]*f[nextPromise]
	f[doubtAdded] = squash(next.doubt - now.doubt)
	f[evenCellsAdded] = squash(float64(next.even-now.even) / 4)
	f[interiorUsed] = float32(now.interior-next.interior) / 8
	f[interiorRiskAdded] = squash(20 * (next.interiorRisk - now.interiorRisk))
}

func flag(set bool) float32 {
	if set {
		return 1
	}
	return 0
}

// squash maps any number to between -1 and 1.
func squash(x float64) float32 { return float32(x / (1 + math.Abs(x))) }
