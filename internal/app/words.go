package app

import (
	"fmt"
	"time"

	"minesweeper/game"
	"minesweeper/internal/deal"
	"minesweeper/internal/preset"
)

// minutes returns a time as m:ss.
func minutes(d time.Duration) string {
	seconds := int(d / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// boardName names a board by its size.
func (a *App) boardName(board game.Board) string {
	switch preset.Sized(board.Width, board.Height) {
	case preset.Small():
		return a.say("Easy", "简单")
	case preset.Middle():
		return a.say("Medium", "中等")
	case preset.Big():
		return a.say("Hard", "困难")
	default:
		return fmt.Sprintf("%dx%d", board.Width, board.Height)
	}
}

func (a *App) mineCount(mines int) string {
	if mines == 1 {
		return a.say("1 mine", "1颗雷")
	}
	return a.sayf("%d mines", "%d颗雷", mines)
}

func (a *App) dealName(kind deal.Kind) string {
	switch kind {
	case deal.Opening:
		return a.say("Opening", "空白开局")
	case deal.NoGuess:
		return a.say("No-guess", "无猜")
	case deal.Fair:
		return a.say("Fair", "公平")
	default:
		return a.say("Safe", "标准")
	}
}

func (a *App) dealPromise(kind deal.Kind) string {
	switch kind {
	case deal.Opening:
		return a.say("The first click opens an area.", "第一下必定翻开一片空白。")
	case deal.NoGuess:
		return a.say("Logic alone clears the board.", "只靠推理就能扫完，无需猜测。")
	case deal.Fair:
		return a.say("A guess you cannot avoid is safe.", "不得不猜的时候，一定不会踩雷。")
	default:
		return a.say("The first click is never a mine.", "第一下不会踩雷。")
	}
}
