//go:build !windows

package main

// useParentConsole has nothing to do: only Windows starts a program without its parent's terminal.
func useParentConsole() {}
