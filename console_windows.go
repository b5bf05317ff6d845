package main

import (
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/sys/windows"
)

// useParentConsole connects the standard files to the console that the program
// was started from, if any. The exe is linked to open no console of its own.
func useParentConsole() {
	// Cobra would otherwise refuse to run after a double-click in Explorer.
	cobra.MousetrapHelpText = ""

	// What is open before attaching was redirected, and stays so.
	hasIn, hasOut, hasErr := isOpen(os.Stdin), isOpen(os.Stdout), isOpen(os.Stderr)
	const parentProcess = uintptr(^uint32(0))
	attachConsole := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")
	if attached, _, _ := attachConsole.Call(parentProcess); attached == 0 {
		return
	}
	if !hasIn {
		reopen(&os.Stdin, "CONIN$")
	}
	if !hasOut {
		reopen(&os.Stdout, "CONOUT$")
	}
	if !hasErr {
		reopen(&os.Stderr, "CONOUT$")
	}
}

// isOpen reports whether a standard file leads anywhere.
func isOpen(file *os.File) bool {
	kind, err := windows.GetFileType(windows.Handle(file.Fd()))
	return err == nil && kind != windows.FILE_TYPE_UNKNOWN
}

func reopen(file **os.File, device string) {
	if console, err := os.OpenFile(device, os.O_RDWR, 0); err == nil {
		*file = console
	}
}
