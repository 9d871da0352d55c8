//go:build !windows

package desktop

import (
	"mergekeep/cmd/mergekeep/internal/terminal"
)

// JoinConsole has nothing to do on this system.
func JoinConsole() {}

// Alert tells the player why the program has stopped.
func Alert(words string) { terminal.Warn(words) }
