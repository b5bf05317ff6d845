// Minesweeper is a retro Minesweeper for the desktop and the terminal.
package main

import (
	"context"
	"os"

	"minesweeper/internal/cli"
)

const version = "1.0.0"

func main() {
	useParentConsole()
	program := cli.Program{Version: version, In: os.Stdin, Out: os.Stdout, Err: os.Stderr}
	os.Exit(program.Run(context.Background(), os.Args[1:]))
}
