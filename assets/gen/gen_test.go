package main

import (
	"bytes"
	"encoding/binary"
	"image/color"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"minesweeper/assets"
)

// Pixels are compared, not bytes: another Go release may compress differently.
func TestCommittedPicturesAreCurrent(t *testing.T) {
	for name, want := range pictures() {
		file, err := os.ReadFile(filepath.Join("..", name))
		if err != nil {
			t.Fatal(err)
		}
		got, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		if got.Bounds() != want.Rect {
			t.Fatalf("%s is %v, want %v: run `make assets`", name, got.Bounds(), want.Rect)
		}
		for p := range points(want.Rect) {
			if color.RGBAModel.Convert(got.At(p.X, p.Y)) != want.At(p.X, p.Y) {
				t.Fatalf("%s differs at %v: run `make assets`", name, p)
			}
		}
	}
}

// A sample may be one step off, because processors round floats differently.
func TestCommittedWAVsAreCurrent(t *testing.T) {
	const header = 44
	for name, sound := range sounds() {
		if filepath.Ext(name) != ".wav" {
			continue
		}
		want, err := sound.wav()
		if err != nil {
			t.Fatal(err)
		}
		got := assets.Sound(name)
		if len(got) != len(want) || !bytes.Equal(got[:header], want[:header]) {
			t.Fatalf("%s has another length or format: run `make assets`", name)
		}
		for i := header; i < len(want); i += 2 {
			if abs(int(int16(binary.LittleEndian.Uint16(got[i:])-binary.LittleEndian.Uint16(want[i:])))) > 1 {
				t.Fatalf("%s differs at byte %d: run `make assets`", name, i)
			}
		}
	}
}

// Each LAME encodes in its own way, so the MP3 is decoded and must come close.
func TestCommittedMP3IsCurrent(t *testing.T) {
	if _, err := exec.LookPath("lame"); err != nil {
		t.Skip("needs LAME")
	}
	pcm, err := exec.Command("lame", "--quiet", "--decode", "-t", filepath.Join("..", "start.mp3"), "-").Output()
	if err != nil {
		t.Fatal(err)
	}
	want := sounds()["start.mp3"]
	if len(pcm) != 2*len(want) {
		t.Fatalf("start.mp3 has %d samples, want %d: run `make assets`", len(pcm)/2, len(want))
	}
	got := make(samples, len(want))
	for i := range got {
		got[i] = float64(int16(binary.NativeEndian.Uint16(pcm[2*i:]))) / math.MaxInt16
	}
	if margin := want.loudness() - got.with(0, -1, want).loudness(); margin < 20 {
		t.Errorf("start.mp3's error is only %.1f dB under the sound: run `make assets`", margin)
	}
}

func TestSoundsAreShortAndSoftWithSilentEnds(t *testing.T) {
	for name, sound := range sounds() {
		if len(sound) > count(1.5) {
			t.Errorf("%s has %d samples, over 1.5 s", name, len(sound))
		}
		// Half scale leaves room for two at once.
		if peak := peak(sound); peak > 0.5 || peak < 0.1 {
			t.Errorf("%s peaks at %.2f, want 0.1 to 0.5", name, peak)
		}
		if ends := max(peak(sound[:4]), peak(sound[len(sound)-4:])); ends > 0.001 {
			t.Errorf("%s starts or stops at %.4f, which clicks", name, ends)
		}
	}
}

func peak(sound samples) float64 {
	var most float64
	for _, sample := range sound {
		most = max(most, math.Abs(sample))
	}
	return most
}
