package app

func (h *help) rulesNotes() [][2]string {
	return [][2]string{
		{h.say("Goal", "目标"), h.say(
			"Open every tile that hides no mine. Flags are not needed.",
			"翻开所有不是雷的格子即可获胜，不必插旗。")},
		{h.say("Open", "翻开"), h.say(
			"Left-click. A number counts the mines in the eight tiles around it, and a blank opens its neighbours.",
			"点左键。数字表示周围八个格子里有几颗雷；空白格会自动翻开周围的格子。")},
		{h.say("Flag", "插旗"), h.say(
			"Right-click. A flagged tile cannot be opened.",
			"点右键。插了旗的格子不会被翻开。")},
		{h.say("Chord", "连开"), h.say(
			"On a number that has all its flags, this opens the rest: double-click, both buttons, the middle button, or one click if that is set.",
			"数字周围插满旗后，可一次翻开其余格子：双击、左右键齐按、按中键都可以，也可在设置中改为单击。")},
		{h.say("Cascade", "连锁"), h.say(
			"A newly opened number that has all its flags chords by itself. A wrong flag can therefore set off a mine.",
			"新翻开的数字若已插满旗，会自动连开，所以插错旗可能踩雷。")},
		{h.say("Scroll", "滚动"), h.say(
			"Use the wheel or the bars, or drag with the middle button.",
			"可用滚轮、滚动条，或按住中键拖动。")},
		{h.say("Rankings", "排行榜"), h.say(
			"More mines rank first, then less time. Hints, odds, undo, retry, or copying the board before the end make a game unranked.",
			"雷多者在前，其次比用时。用过提示、概率、撤销、重玩，或在结束前复制棋盘的对局不计排名。")},
	}
}

// pattern is a tip with a diagram. Its rows stand at the edge of a board.
type pattern struct {
	name, text string
	rows       []string
}

func (h *help) patterns() []pattern {
	return []pattern{
		{"1-1", h.say(
			"Start at a wall. The first 1 has its mine in one of two tiles. The second 1 touches both, so its third tile is safe.",
			"从边上看起：第一个 1 的雷必在两格之中，第二个 1 也挨着这两格，所以它的第三格是安全的。"),
			[]string{"HHSHH", "11111"}},
		{"1-2-1", h.say(
			"Each 1 allows the 2 only one mine on its side. So the mines lie beside the 1s, and the tile beside the 2 is safe.",
			"每个 1 只允许 2 在自己这一侧有一颗雷，所以雷正对着两个 1，正对着 2 的格子是安全的。"),
			[]string{"SFSFS", "11211"}},
		{"1-2-2-1", h.say(
			"Each 2 needs one mine that its 1 cannot see. So the mines lie beside the 2s, and the tiles beside the 1s are safe.",
			"每个 2 都需要一颗旁边的 1 碰不到的雷，所以雷正对着两个 2，正对着 1 的格子是安全的。"),
			[]string{"SFFS", "1221"}},
	}
}

func (h *help) tips() [][2]string {
	return [][2]string{
		{h.say("Count", "数雷"), h.say(
			"Near the end, read the mine counter. If the numbers already account for every mine left, all other tiles are safe.",
			"快结束时看看剩余雷数。如果已知的数字已经用完了所有的雷，其余格子就都是安全的。")},
		{h.say("Pace", "节奏"), h.say(
			"A steady pace beats bursts. Look for your next move while your hand makes this one, and finish one area before you leave it.",
			"匀速胜过忽快忽慢。手在点这一步时，眼睛就去找下一步；扫完一片再换地方。")},
		{h.say("Flags", "插旗"), h.say(
			"A flag costs a click. Place one when a chord will open two tiles or more, and leave the other mines bare.",
			"插旗也要花一次点击。连开能翻开两格以上时才插，其余的雷不必理会。")},
		{h.say("Guessing", "猜测"), h.say(
			"Guess only when nothing can be proved, and pick a low risk that will tell you something. A true coin toss never gets better, so take it at once.",
			"实在推不出来才猜，并挑风险低、又能带来新线索的格子。真正的二选一不会自己变好，不如早猜。")},
		{h.say("Calm", "心态"), h.say(
			"Do not watch the clock on a good run. After a loss, see the review: bad luck needs no cure, and a mistake is a pattern to learn.",
			"顺手的时候别看计时器。输了就看看复盘：运气不好不必介意，失误则是值得记住的定式。")},
	}
}

// markLegend explains the signs that markOf gives.
func (a *App) markLegend() []string {
	return []string{
		a.say("[X]\u00a0blunder", "[X]\u00a0失误"),
		a.say("[!]\u00a0needless\u00a0guess", "[!]\u00a0多余的猜测"),
		a.say("[?]\u00a0forced\u00a0guess", "[?]\u00a0不得不猜"),
		a.say("[F]\u00a0wrong\u00a0flag", "[F]\u00a0插错旗"),
		a.say("[z]\u00a0hesitation", "[z]\u00a0犹豫"),
	}
}
