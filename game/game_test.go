package game_test

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"minesweeper/game"
)

// drawn reads a layout from rows of '*' and '.' separated by spaces.
func drawn(t testing.TB, picture string) *game.Layout {
	t.Helper()
	rows := strings.Fields(picture)
	var mines []image.Point
	for y, row := range rows {
		for x, symbol := range row {
			if symbol == '*' {
				mines = append(mines, image.Pt(x, y))
			}
		}
	}
	layout, err := game.NewLayout(len(rows[0]), len(rows), mines)
	if err != nil {
		t.Fatal(err)
	}
	return layout
}

// play applies moves such as "o12 f00 c11": open, flag or chord, then x and y.
func play(t *testing.T, g *game.Game, moves string) (last game.Change) {
	t.Helper()
	for _, move := range strings.Fields(moves) {
		action := game.Action(strings.IndexByte("ofc", move[0]))
		var err error
		if last, err = g.Apply(game.Command{Action: action, Cell: image.Pt(int(move[1]-'0'), int(move[2]-'0'))}); err != nil {
			t.Fatal(err)
		}
	}
	return last
}

func shown(g *game.Game) string { return strings.Join(strings.Fields(g.View().String())[1:], " ") }

func TestRules(t *testing.T) {
	plain, cascade := game.Rules{}, game.Rules{Cascade: true}
	after, before := game.Rules{Marks: game.MarksAfterFlag}, game.Rules{Marks: game.MarksBeforeFlag}
	const corners = "...* .... *..."
	tests := []struct {
		name          string
		rules         game.Rules
		layout, moves string
		want          string
		status        game.Status
	}{
		{"a number opens alone", plain, corners, "o11", "HHHH H1HH HHHH", game.Playing},
		{"a zero spreads", plain, corners, "o00", "001H 111H HHHH", game.Playing},
		{"a spread leaves flags", plain, corners, "f10 o00", "0FHH 11HH HHHH", game.Playing},
		{"a zero chords", plain, corners, "f10 o00 f10 c00", "001H 111H HHHH", game.Playing},
		{"a flag blocks an open", plain, corners, "f30 o30", "HHHF HHHH HHHH", game.Ready},
		{"a win needs no flags", plain, corners, "o00 o32", "001H 1111 H100", game.Won},
		{"a finished game ignores moves", plain, corners, "o00 o32 o30 f02", "001H 1111 H100", game.Won},
		{"a loss shows unflagged mines", plain, "*.* ... *..", "f20 f11 o00", "XHF HFH *HH", game.Lost},
		{"a chord opens the rest", plain, "*.. ... ..*", "o10 f00 c10", "F10 121 HHH", game.Playing},
		{"too few flags", plain, corners, "o11 c11", "HHHH H1HH HHHH", game.Playing},
		{"too many flags", plain, corners, "o11 f00 f02 c11", "FHHH H1HH FHHH", game.Playing},
		{"a covered cell does not chord", plain, corners, "c00", "HHHH HHHH HHHH", game.Ready},
		{"a wrong chord still opens safe cells", plain, "*. ..", "o11 f10 c11", "XF 11", game.Lost},
		{"a cascade runs through flagged numbers", cascade, "*.. ... ..*", "f00 o10", "F10 121 01H", game.Won},
		{"no cascade when it is off", plain, "*.. ... ..*", "f00 o10", "F1H HHH HHH", game.Playing},
		{"a wrong flag cascades into a mine", cascade, "*. ..", "f10 o11", "XF 11", game.Lost},
		{"a flag does not set off old numbers", cascade, "*. ..", "o11 f00", "FH H1", game.Playing},
		{"after-flag cycle", after, corners, "f00 f10 f10 f20 f20 f20", "F?HH HHHH HHHH", game.Ready},
		{"before-flag cycle", before, corners, "f00 f10 f10 f20 f20 f20", "?FHH HHHH HHHH", game.Ready},
		{"after-flag marks open", after, corners, "f11 f11 o11", "HHHH H1HH HHHH", game.Playing},
		{"before-flag marks resist", before, corners, "f11 o11", "HHHH H?HH HHHH", game.Ready},
		{"a spread opens marks", before, corners, "f11 o00", "001H 111H HHHH", game.Playing},
		{"a mark is no flag", before, corners, "o11 f02 c11", "HHHH H1HH ?HHH", game.Playing},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := game.NewOn(drawn(t, test.layout), test.rules)
			play(t, g, test.moves)
			if shown(g) != test.want || g.Status() != test.status {
				t.Errorf("got %q, status %d; want %q, status %d", shown(g), g.Status(), test.want, test.status)
			}
		})
	}
}

func TestWrongFlagsShowAfterALoss(t *testing.T) {
	g := game.NewOn(drawn(t, "*.* ..."), game.Rules{})
	play(t, g, "f10 f20 o00")
	if g.Tile(image.Pt(1, 0)) != game.WrongFlag || g.Tile(image.Pt(2, 0)) != game.Flagged {
		t.Errorf("tiles are %v", g.View().Tiles)
	}
}

func TestRingsGrowOutwards(t *testing.T) {
	change := play(t, game.NewOn(drawn(t, "....* ....."), game.Rules{}), "o00")
	want := "[[(0,0)] [(1,0) (0,1) (1,1)] [(2,0) (2,1)] [(3,0) (3,1)]]"
	if got := fmt.Sprint(change.Rings); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestMarksBeforeTheDeal(t *testing.T) {
	for cascade, want := range map[bool]int{true: 0, false: 1} {
		g, _ := game.New(game.Board{Width: 3, Height: 3, Mines: 1}, game.Rules{Cascade: cascade})
		if play(t, g, "f00"); g.Flags() != want {
			t.Errorf("cascade %v: %d flags, want %d", cascade, g.Flags(), want)
		}
	}
}

func TestRefusedCommandsChangeNothing(t *testing.T) {
	g, _ := game.New(game.Board{Width: 3, Height: 2, Mines: 1}, game.Rules{})
	refuse := func(command game.Command, cause string) {
		t.Helper()
		before := shown(g)
		if _, err := g.Apply(command); err == nil || !strings.Contains(err.Error(), cause) || shown(g) != before {
			t.Errorf("want %q and no change; got %v and %s", cause, err, shown(g))
		}
	}
	refuse(game.Command{}, "must bring a layout")
	refuse(game.Command{Cell: image.Pt(3, 0)}, "off the 3x2 board")
	refuse(game.Command{Action: 9}, "unknown action")
	refuse(game.Command{Layout: drawn(t, ".* ..")}, "does not fit")
	if _, err := g.Apply(game.Command{Layout: drawn(t, ".*. ...")}); err != nil {
		t.Fatal(err)
	}
	refuse(game.Command{Cell: image.Pt(1, 0), Layout: drawn(t, "..* ...")}, "contradicts the 1 at 0,0")
	if _, err := g.Apply(game.Command{Cell: image.Pt(1, 0), Layout: drawn(t, "... .*.")}); err != nil || shown(g) != "11H HHH" {
		t.Errorf("a redraw that fits gave %v and %s", err, shown(g))
	}
}

func TestClock(t *testing.T) {
	const start, limit = time.Hour, 100 * time.Minute
	small, large := "*.. ...", strings.Repeat("*"+strings.Repeat(".", 166)+" ", 3)
	tests := []struct {
		layout  string
		rules   game.Rules
		wait    time.Duration
		status  game.Status
		elapsed time.Duration
	}{
		{small, game.Rules{}, limit - 1, game.Playing, 2 * limit},
		{small, game.Rules{}, limit + time.Second, game.TimedOut, limit},
		{small, game.Rules{Untimed: true}, limit, game.Playing, 2 * limit},
		{large, game.Rules{}, limit, game.Playing, 2 * limit},
	}
	for i, test := range tests {
		g := game.NewOn(drawn(t, test.layout), test.rules)
		if g.Elapsed(start) != 0 {
			t.Error("the clock ran before the first open")
		}
		_, _ = g.Apply(game.Command{Cell: image.Pt(1, 0), At: start})
		_, _ = g.Apply(game.Command{Action: game.Wait, At: start + test.wait})
		if got := g.Elapsed(start + 2*limit); g.Status() != test.status || got != test.elapsed {
			t.Errorf("case %d: status %d after %v", i, g.Status(), got)
		}
	}
}

func TestCloneIsIndependent(t *testing.T) {
	g := game.NewOn(drawn(t, "*. .."), game.Rules{})
	if play(t, g.Clone(), "o00"); shown(g) != "HH HH" || g.Status() != game.Ready {
		t.Errorf("the original became %s", shown(g))
	}
}

func Example() {
	board := game.Board{Width: 5, Height: 3, Mines: 2}
	first := image.Pt(0, 0)
	layout, _ := game.DealOpening(board, first, 1)
	g, _ := game.New(board, game.Rules{Cascade: true})
	_, _ = g.Apply(game.Command{Action: game.Open, Cell: first, Layout: layout})
	fmt.Print(g.View())
	// Output:
	// 5x3x2
	// 001HH
	// 012HH
	// 01HHH
}

func BenchmarkOpenWholeBoard255(b *testing.B) {
	layout, _ := game.NewLayout(255, 255, []image.Point{{}})
	for b.Loop() {
		g := game.NewOn(layout, game.Rules{Cascade: true})
		if _, err := g.Apply(game.Command{Cell: image.Pt(127, 127)}); err != nil || g.Status() != game.Won {
			b.Fatal("the click did not open the whole board")
		}
	}
}
