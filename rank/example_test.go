package rank_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"minesweeper/rank"
)

func Example() {
	file := strings.NewReader("10 1:05\n12 2:30\n99 0:1\n")
	table, warnings, err := rank.Read(file, 9, 9)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(warnings[0])
	fmt.Println("place", table.Add(rank.Entry{Mines: 10, Seconds: 42}))
	if _, err := table.WriteTo(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// line 3: "99 0:1": a 9x9 board ranks with 8 to 40 mines
	// place 2
	// 12 2:30
	// 10 0:42
	// 10 1:5
}
