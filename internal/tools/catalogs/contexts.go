package main

// noteOnContext returns what a translator must know of every message in a context.
func noteOnContext(context string) string {
	return map[string]string{
		"board":            "the name of a standard board: 9x9, 16x16 or 30x16.",
		"chapter":          "the title of a group of lessons. At most 26 columns.",
		"command":          "printed by a command. Leave --flags, their values and signs such as (@) as they are.",
		"count":            "a count of mines, flags or tiles in a hint. If the word would have to change with gender or case, write the digit.",
		"deal":             "a deal is a way of laying the mines. A one-word name has at most 12 columns.",
		"decimal point":    "a point or a comma, as in 3.62.",
		"edge":             "a side of the board. The five entries of this context share about 28 columns in a terminal.",
		"figure":           "the name of a statistic, as short as can be, or the tooltip that explains it.",
		"help":             "part of --help. Leave commands, --flags, their values and names such as FILE as they are. A word in `back quotes` names the flag's value. Break long texts at 80 columns.",
		"hint title":       "the heading of a hint.",
		"list":             "what stands between two items of a list.",
		"loss":             "why a game was lost. Each %s is a percentage, such as \"25%\" or \"about 25%\". A name has at most 18 columns.",
		"mines in a group": "how many mines some tiles hold. It is written on one tile, so keep it very short.",
		"mode":             "a variant of the rules, by which other Minesweeper programs label their replays.",
		"moment":           "a key moment of a review: a title, or in lower case the line below it. %s is a percentage or a time.",
		"month":            "a short name, as it stands after the day in a date.",
		"month heading":    "a full name, as it stands over a calendar.",
		"pattern":          "the name of a pattern. %s is its numbers, such as 1-2-1.",
		"range":            "it stands before a field for one end of a range. At most 5 columns.",
		"weekday":          "the heading of a calendar's column. At most 4 columns.",
	}[context]
}
