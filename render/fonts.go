package render

import (
	"fmt"
	"image"
	"sync"

	"github.com/veandco/go-sdl2/sdl"
	"github.com/veandco/go-sdl2/ttf"
	"golang.org/x/image/font/gofont/gomono"
)

// fontHeight is the size at which Unifont, and each multiple of it, has no blur.
const fontHeight = 16

// fonts draws each letter once, in white, and keeps it.
type fonts struct {
	target           *sdl.Renderer
	unifont, chinese func() string
	open             map[face]*ttf.Font
	glyphs           map[letter]glyph
}

// face is a font file at a multiple of the usual size. No path means Go Mono.
type face struct {
	path  string
	scale int
}

type letter struct {
	code  rune
	scale int
}

// glyph has no texture for a letter that cannot be drawn.
type glyph struct {
	texture *sdl.Texture
	size    image.Point
}

func newFonts(target *sdl.Renderer, folders []string) (*fonts, error) {
	if err := ttf.Init(); err != nil {
		return nil, fmt.Errorf("cannot start SDL_ttf: %w", err)
	}
	return &fonts{
		target:  target,
		unifont: sync.OnceValue(func() string { return findUnifont(folders) }),
		chinese: sync.OnceValue(func() string { return findChineseFont(folders) }),
		open:    map[face]*ttf.Font{},
		glyphs:  map[letter]glyph{},
	}, nil
}

func (f *fonts) close() {
	for _, g := range f.glyphs {
		if g.texture != nil {
			_ = g.texture.Destroy() // It fails only if it is gone already.
		}
	}
	for _, font := range f.open {
		font.Close()
	}
	ttf.Quit()
}

func (f *fonts) glyph(l letter, wide bool) (glyph, error) {
	if g, drawn := f.glyphs[l]; drawn {
		return g, nil
	}
	font, err := f.fontFor(l.scale, wide)
	if err != nil {
		return glyph{}, err
	}
	var g glyph
	// Text of no width, such as an accent by itself, is an error to SDL_ttf.
	if surface, err := font.RenderUTF8Blended(string(l.code), sdl.Color{R: 255, G: 255, B: 255, A: 255}); err == nil {
		defer surface.Free()
		g.size = image.Pt(int(surface.W), int(surface.H))
		if g.texture, err = f.target.CreateTextureFromSurface(surface); err != nil {
			return glyph{}, err
		}
	}
	f.glyphs[l] = g
	return g, nil
}

// fontFor returns the first font that opens: Unifont, a Chinese one for a wide letter, or Go Mono.
func (f *fonts) fontFor(scale int, wide bool) (*ttf.Font, error) {
	finders := []func() string{f.unifont}
	if wide {
		finders = append(finders, f.chinese)
	}
	for _, find := range finders {
		if path := find(); path != "" {
			if font, err := f.font(face{path, scale}); err == nil {
				return font, nil
			}
		}
	}
	return f.font(face{scale: scale})
}

func (f *fonts) font(wanted face) (font *ttf.Font, err error) {
	if font, isOpen := f.open[wanted]; isOpen {
		return font, nil
	}
	if wanted.path != "" {
		font, err = ttf.OpenFont(wanted.path, fontHeight*wanted.scale)
	} else {
		font, err = openGoMono(wanted.scale)
	}
	if err == nil {
		f.open[wanted] = font
	}
	return font, err
}

// openGoMono picks the size at which a letter, 0.6 em wide, fills a column.
func openGoMono(scale int) (*ttf.Font, error) {
	// SDL reads the bytes lazily, which is safe as they are a package's variable.
	source, err := sdl.RWFromMem(gomono.TTF)
	if err != nil {
		return nil, err
	}
	return ttf.OpenFontRW(source, 1, fontHeight*scale*5/6)
}
