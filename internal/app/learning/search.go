package learning

import (
	"context"
	"errors"
	"slices"
	"time"

	"minesweeper/internal/analysis/stats"
	"minesweeper/internal/learn/mistakes"
	"minesweeper/internal/store"
)

// searchHistory looks for mistakes in the games that have not been searched yet, the latest first.
func (f *fixing) searchHistory() {
	sh, player := f.shell, f.shell.Settings().Player
	sh.Jobs.Start(&f.search, func(context.Context) func() {
		games := latestGames(sh.Store, player)
		return func() {
			games = slices.DeleteFunc(games, func(g stats.Game) bool { return f.book.HasSearched(g.Finished) })
			f.searchFrom(games, 0)
		}
	})
}

// latestGames returns a player's latest games, the latest first. It trims the list as it
// reads, since the history may be very long. Bad lines are ignored: the records report those.
func latestGames(data *store.Store, player string) (games []stats.Game) {
	trim := func() {
		slices.SortStableFunc(games, func(a, b stats.Game) int { return b.Finished.Compare(a.Finished) })
		games = games[:min(len(games), mistakes.Most)]
	}
	_ = data.EachGame(func(g stats.Game) {
		if g.MayBeOf(player) {
			games = append(games, g)
		}
		if len(games) == 2*mistakes.Most {
			trim()
		}
	})
	trim()
	return games
}

// searchFrom works in batches that grow, so that the first mistake shows at once, the
// book is seldom written, and leaving the screen loses little work. They hold 1, 2, 4,
// 8 games and so on, up to 100.
func (f *fixing) searchFrom(games []stats.Game, done int) {
	const largestBatch = 100
	if done == len(games) {
		f.searching = false
		return
	}
	sh := f.shell
	batch := games[done:min(done+min(done+1, largestBatch), len(games))]
	f.searched = float64(done) / float64(len(games))
	sh.Jobs.Start(&f.search, func(ctx context.Context) func() {
		found, ends, problems := mistakesOf(ctx, sh.Store, batch)
		return func() {
			sh.Report(problems...)
			f.change(func(book *mistakes.Book) {
				book.Add(found...)
				book.NoteSearched(ends...)
			})
			f.bookGrew()
			f.searchFrom(games, done+len(batch))
		}
	})
}

// mistakesOf also returns when each game ended. A replay that cannot be read is reported, and not tried again.
func mistakesOf(ctx context.Context, data *store.Store, games []stats.Game) (found []mistakes.Mistake, ends []time.Time, problems []error) {
	for _, g := range games {
		if ctx.Err() != nil {
			break
		}
		r, err := data.Replay(g)
		if err == nil {
			var more []mistakes.Mistake
			more, err = mistakes.Find(ctx, r)
			found = append(found, more...)
		}
		if err != nil && !errors.Is(err, store.ErrReplayGone) {
			problems = append(problems, err)
		}
		ends = append(ends, g.Finished)
	}
	return found, ends, problems
}
