// Package desktop asks the operating system for the player's preferences, and reaches a player who has no terminal.
package desktop

import (
	"context"
	"strings"
	"time"
)

// patience is the longest that Read waits for the system.
const patience = 200 * time.Millisecond

// Preferences are the system's. What it does not tell in time is left zero.
type Preferences struct {
	ReducedMotion bool
	Language      string // a lower-case code, such as "ko"
}

// Read takes a fifth of a second at worst, and usually a few milliseconds.
func Read() Preferences {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	return read(ctx)
}

func read(ctx context.Context) Preferences {
	return Preferences{Language: languageOf(locale(ctx)), ReducedMotion: reducedMotion(ctx)}
}

// languageOf gives the "ko" of "ko_KR.UTF-8" or "ko-KR".
func languageOf(locale string) string {
	if end := strings.IndexAny(locale, "_-.@"); end >= 0 {
		locale = locale[:end]
	}
	if locale == "C" || locale == "POSIX" {
		return ""
	}
	return strings.ToLower(locale)
}
