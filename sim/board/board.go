// Package board is what a leaderboard is made of, whether it comes from the player's own runs or
// from a server.
package board

import (
	"strings"
	"unicode"

	"mergekeep/sim/mode"
	"mergekeep/sim/replay"
)

// The limits of a board.
const (
	Size    = 50 // rows
	MaxName = 32 // characters
)

// nameless is the English name of a player who has given none.
const nameless = "Keeper"

// Query chooses a board. With only its Mode set, it is that mode's first season.
type Query struct {
	Mode string
	// Daily, unless it is 0, keeps only the runs on that day's seed. In a season with maps, the day has
	// one board, whichever Map and Rank are asked for: that of the day's own setup.
	Daily Day
	// Season, Map and Rank are as in a mode.Course.
	Season int
	Map    string
	Rank   int
}

// QueryFor chooses a course's board for all time.
func QueryFor(c mode.Course) Query {
	return Query{Mode: c.Mode, Season: c.Season, Map: c.Map, Rank: c.Rank}
}

// Course is the one whose runs the board ranks.
func (q Query) Course() mode.Course { return mode.NewCourse(q.Mode, q.Season, q.Map, q.Rank) }

// Twisted reports whether the board is that of a day's own map, rank, banner and twists.
func (q Query) Twisted() bool { return q.Daily != 0 && q.Map != "" }

// Admits reports whether a run belongs on the board. It takes a twisted run's word that its setup is
// the day's, since the replay verifies only if that is so.
func (q Query) Admits(run replay.Summary) bool {
	if run.Twisted() != q.Twisted() || q.Daily != 0 && run.Seed != q.Daily.Seed() {
		return false
	}
	if q.Twisted() {
		q.Map, q.Rank = run.Map, run.Rank
	}
	return run.Course() == q.Course()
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
	// Replay is that of a Verified online row.
	Replay *replay.Replay
	// Nameless is true if the player gave no name, so that a screen can call them what its language does.
	Nameless bool
	// Newer is true if the row is Unproved because a later release made its replay.
	Newer bool
}

// Proof is what came of running a row's replay again.
type Proof uint8

// A row is Unproved if it has no replay, could not be checked in time, or has logic or rules that this
// release does not know.
const (
	Unproved Proof = iota
	Checking
	Verified
	Refuted
)

// IsBlank reports whether a nickname has nothing to show.
func IsBlank(name string) bool { return strings.TrimSpace(name) == "" }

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
		return nameless
	}
	return string(kept)
}
