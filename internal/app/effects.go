package app

// Effect is something that only the front end can do: one of the types below.
type Effect interface{ effect() }

// Sound plays a file of package assets.
type Sound string

// Copy puts text on the clipboard.
type Copy string

// Request is an effect that needs no detail.
type Request int

// The requests.
const (
	// Quit ends the front end's loop.
	Quit Request = iota
	// Paste asks for the clipboard, as an input.Pasted.
	Paste
	// FullScreen goes into full screen, or out of it.
	FullScreen
	// Refit gives up a size that the player dragged the window to.
	Refit
)

const (
	soundStart  Sound = "start.mp3"
	soundClick  Sound = "click.wav"
	soundMark   Sound = "rightClick.wav"
	soundSpread Sound = "search.wav"
	soundLoss   Sound = "boom.wav"
	soundWin    Sound = "win.wav"
)

func (Sound) effect()   {}
func (Copy) effect()    {}
func (Request) effect() {}

// Effects returns the effects since the last call.
func (a *App) Effects() []Effect {
	effects := a.effects
	a.effects = nil
	return effects
}

func (a *App) emit(effect Effect) { a.effects = append(a.effects, effect) }

func (a *App) sound(sound Sound) {
	if !a.settings.Muted {
		a.emit(sound)
	}
}
