// Package board is what a leaderboard is made of, whether it comes from the player's own runs or
// from a server.
package board

import (
	"strings"
	"unicode"

	"mergekeep/sim/replay"
)

// The limits of a board.
const (
	Size    = 50 // rows
	MaxName = 32 // characters
)

// anonymous is the name of a player who has given none.
const anonymous = "Anonymous"

// Query chooses a board.
type Query struct {
	Mode string
	// Daily, unless it is 0, keeps only the runs on that day's seed.
	Daily Day
}

// Row is one ranked run.
type Row struct {
	// Name has been through Printable.
	Name  string
	Score int64
	// UnixMillis is when it was played or posted, or 0 if that is not known.
	UnixMillis int64
	Proof      Proof
	// File names the stored run of a local row.
	File string
	// Replay is that of a Verified row.
	Replay *replay.Replay
}

// Proof is what came of running a row's replay again.
type Proof uint8

// A row is Unproved if it has no replay, is too far down to be checked, or has logic or rules that this
// release does not know.
const (
	Unproved Proof = iota
	Checking
	Verified
	Refuted
)

// Printable makes anyone's name safe to show: one line of MaxName characters at most, with nothing
// that could drive a terminal, turn the text's direction or pass for one of the game's icons.
func Printable(name string) string {
	var kept []rune
	for _, r := range strings.TrimSpace(name) {
		if len(kept) == MaxName {
			break
		}
		if unicode.In(r, unicode.Cc, unicode.Co, unicode.Zl, unicode.Zp, unicode.Bidi_Control) || r == unicode.ReplacementChar {
			r = '?'
		}
		kept = append(kept, r)
	}
	if len(kept) == 0 {
		return anonymous
	}
	return string(kept)
}
