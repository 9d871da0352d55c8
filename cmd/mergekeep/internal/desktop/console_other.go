//go:build !windows

package desktop

import (
	"fmt"
	"os"
)

// JoinConsole has nothing to do on this system.
func JoinConsole() {}

// Alert tells the player why the program has stopped.
func Alert(words string) { fmt.Fprintln(os.Stderr, "mergekeep:", words) }
