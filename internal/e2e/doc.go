// Package e2e tests and measures the real binary: in a window under Xvfb, driven
// by xdotool, and in a terminal under tmux.
package e2e
