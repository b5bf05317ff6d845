package hint_test

import (
	"slices"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/internal/hint"
	"minesweeper/internal/preset"
)

// BenchmarkHint times every hint of whole games on the big board, guesses included.
func BenchmarkHint(b *testing.B) {
	var views []game.View
	for seed := range uint64(20) {
		follow(b, preset.Big(), seed, func(view game.View, _ hint.Hint) { views = append(views, view) })
	}
	var took []time.Duration
	for b.Loop() {
		for _, view := range views {
			start := time.Now()
			if _, err := hint.Next(b.Context(), view); err != nil {
				b.Fatal(err)
			}
			took = append(took, time.Since(start))
		}
	}
	slices.Sort(took)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(views)), "positions")
	for unit, rank := range map[string]int{"median-ms": len(took) / 2, "p99-ms": len(took) * 99 / 100, "max-ms": len(took) - 1} {
		b.ReportMetric(took[rank].Seconds()*1000, unit)
	}
}
