package guess

import (
	"math"

	"minesweeper/internal/solver/odds"
)

// enoughLiving is the number of safe cells past which more are not examined.
const enoughLiving = 6

// A survey sums up the prospects of a weighed position.
type survey struct {
	// living and dead count the safe cells that can tell something, and the rest.
	living, dead int
	// enclosed counts the living safe cells with no neighbour in the interior.
	enclosed int
	// crowd is the fewest uncertain neighbours of a living safe cell.
	crowd int
	// noOpening estimates the chance that every living safe cell has a new mine beside it.
	noOpening float64
	// risks are those of the two safest living guesses, and promise is the best among them.
	risks   [2]float64
	promise float64
	// mines and even count the frontier cells with a risk of 1 and of one half.
	mines, even int
	// doubt is the sum of the variances of all cells.
	doubt        float64
	interior     int
	interiorRisk float64
}

func surveyOf(p *odds.Position, c *odds.Counter) survey {
	s := survey{noOpening: 1, risks: [2]float64{0.5, 0.5}, promise: 0.5}
	if s.interior, s.interiorRisk = c.Interior(); s.interior > 0 {
		s.doubt = float64(s.interior) * s.interiorRisk * (1 - s.interiorRisk)
		if s.interiorRisk == 0 {
			s.living = min(s.interior, enoughLiving)
		} else if s.interiorRisk < 0.5 {
			s.risks, s.promise = [2]float64{s.interiorRisk, s.interiorRisk}, 1-s.interiorRisk
		}
	}
	for _, cell := range p.SafeCells() {
		s.addSafe(p, c, cell)
	}
	for cell, risk := range c.Frontier() {
		s.doubt += risk * (1 - risk)
		switch {
		case risk == 0:
			s.addSafe(p, c, cell)
		case risk == 1:
			s.mines++
		case math.Abs(risk-0.5) < tolerance:
			s.even++
		case risk < s.risks[1]+tolerance && !c.Dead(cell):
			s.risks = [2]float64{min(risk, s.risks[0]), max(risk, s.risks[0])}
			s.promise = max(s.promise, (1-risk)*(1+clearWorth*clearChance(p, c, cell)))
		}
	}
	return s
}

func (s *survey) addSafe(p *odds.Position, c *odds.Counter, cell odds.Cell) {
	if s.living >= enoughLiving {
		return
	}
	if c.Dead(cell) {
		s.dead++
		return
	}
	crowd, enclosed := 0, true
	for near := range p.Around(cell) {
		if risk := c.Risk(near); 0 < risk && risk < 1 {
			crowd++
			enclosed = enclosed && !p.Interior(near)
		}
	}
	if s.living++; s.living == 1 || crowd < s.crowd {
		s.crowd = crowd
	}
	if enclosed {
		s.enclosed++
	}
	s.noOpening *= 1 - clearChance(p, c, cell)
}
