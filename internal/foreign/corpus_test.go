package foreign

import (
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/internal/metrics"
	"minesweeper/internal/replay"
	"minesweeper/internal/replay/replaytest"
)

// corpus holds real games by real players. It is not part of the repository.
const corpus = "../../../shared/data/replays"

// corpusTable returns the rows of a table of expected values, by column name.
func corpusTable(t *testing.T, name string) (rows []map[string]string) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(corpus, name))
	if err != nil {
		t.Skip(err)
	}
	reader := csv.NewReader(strings.NewReader(string(data)))
	reader.Comma = '\t'
	records := replaytest.Must(reader.ReadAll())
	for _, record := range records[1:] {
		row := map[string]string{}
		for i, column := range records[0] {
			row[column] = record[i]
		}
		if row["width"] != "1" { // smaller than any board of ours
			rows = append(rows, row)
		}
	}
	return rows
}

func readCorpus(t *testing.T, name string) *replay.Replay {
	t.Helper()
	r, err := ReadFile(filepath.Join(corpus, name))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestCorpus(t *testing.T) {
	for _, row := range append(corpusTable(t, "expected.tsv"), corpusTable(t, "expected_extra.tsv")...) {
		t.Run(row["file"], func(t *testing.T) {
			r := readCorpus(t, row["file"])
			m := replaytest.Must(metrics.Of(r))
			for column, got := range map[string]any{
				"format": r.Format, "width": r.Board.Width, "height": r.Board.Height, "mines": r.Board.Mines,
				"result":  map[game.Status]string{game.Won: "won", game.Lost: "lost"}[m.Status],
				"time_ms": m.Time.Milliseconds(), "3bv": m.BBBV, "openings": m.Openings, "islands": m.Islands,
				"left": m.Clicks.Left, "right": m.Clicks.Right, "double": m.Clicks.Double,
				"left_eff": m.Effective.Left, "right_eff": m.Effective.Right, "double_eff": m.Effective.Double,
				"zini": m.ZiNi, "hzini": m.HumanZiNi,
			} {
				if want := row[column]; want != "" && fmt.Sprint(got) != want {
					t.Errorf("%s is %v, want %s", column, got, want)
				}
			}
			if want, err := strconv.ParseFloat(row["path"], 64); err == nil && math.Abs(m.Path-want) > 0.001 {
				t.Errorf("path is %.3f, want %.3f", m.Path, want)
			}
		})
	}
}
