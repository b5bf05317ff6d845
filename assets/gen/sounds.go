package main

// MIDI notes. All come from one pentatonic scale, so sounds that overlap agree.
const (
	c2, c3, g3     = 36, 48, 55
	c4, e4, g4     = 60, 64, 67
	c5, d5, e5, g5 = 72, 74, 76, 79
	a5, c6         = 81, 84
)

// sounds returns every sound by file name. The more often one is heard, the
// shorter and quieter it is.
func sounds() map[string]samples {
	return map[string]samples{
		"click.wav":      triangle().slide(g5, c5, 0.05).at(-27),
		"rightClick.wav": square().play(0.035, 0.06, d5, a5).at(-27),
		"search.wav":     triangle().play(0.035, 0.11, c5, e5, g5, a5, c6).at(-25),
		"boom.wav":       rumble(0.8).with(0, 0.6, triangle().slide(c3, c2, 0.5)).at(-18),
		"win.wav":        fanfare().at(-20),
		"start.mp3":      reveille().at(-23),
	}
}

func fanfare() samples {
	const beat = 0.09
	return square().play(beat, 0.2, g4, c5, e5, g5).
		with(5*beat, 1, square().play(beat, 0.18, e5, g5)).
		with(7*beat, 1, square().play(0, 0.7, c6)).
		with(7*beat, 0.45, triangle().play(0, 0.7, e5, g5)).
		with(0, 0.8, triangle().play(3*beat, 0.35, c4, g3)).
		with(7*beat, 0.8, triangle().play(0, 0.7, c4))
}

// reveille ends in silence, because some MP3 decoders drop the last frame.
func reveille() samples {
	const beat = 0.075
	return square().play(beat, 0.14, c4, e4, g4).
		with(3*beat, 1, square().play(0, 0.3, c5)).
		with(3*beat, 0.5, triangle().play(0, 0.3, c4)).
		with(0.6, 0, nil)
}
