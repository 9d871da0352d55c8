// Package replay records a run, stores it in a few kilobytes, and plays it again exactly.
//
// A [Replay] holds the rules, the seed and the commands, which decide the run; hashes, which prove
// it; and a [Track] of how it looked to the player. An unfinished replay is a save. The package
// knows a game only as a [Simulation].
package replay

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"mergekeep/sim"
	"mergekeep/sim/loot"
	"mergekeep/sim/profile"
)

// Extension ends the name of a replay's file.
const Extension = ".mkreplay"

// The limits of a replay. A Recorder stays within them, and Decode refuses whatever does not.
const (
	MaxBytes         = 16 << 20
	maxUnpackedBytes = 32 << 20
	MaxTicks         = sim.Tick(24 * 60 * 60 * sim.TicksPerSecond)
	maxActions       = 250_000

	maxPaces      = 100_000
	maxPrizes     = 20_000 // reveals, and the chests in them
	maxMarks      = 1000
	maxClicks     = 16 // in one reveal
	maxNameBytes  = 256
	maxRulesBytes = 256 << 10
)

// checkEvery is the interval between a replay's hashes.
const checkEvery sim.Tick = sim.TicksPerSecond

// Replay is a whole run. Once it has been made or decoded it never changes, so goroutines may share it.
type Replay struct {
	Summary
	// Rules is a complete rules file, which owes nothing to the built-in ones.
	Rules   []byte
	Actions []Action
	// Checks holds the low half of the state's hash at each whole second, before that tick's commands.
	Checks []uint32
	Track  Track
}

// Summary is what a list shows of a run. Its words are safe on screen and in a terminal.
type Summary struct {
	Mode string `json:"mode"`
	// Logic is the version of the mode's logic that the run was played under.
	Logic     int    `json:"logic"`
	RulesHash string `json:"rules_hash"`
	Seed      uint64 `json:"seed"`
	Daily     bool   `json:"daily,omitzero"`
	// Season is left out for a mode's first, so read it through SeasonNumber.
	Season int `json:"season,omitzero"`
	// Map and Rank are "" and 0 under rules that have no maps.
	Map  string `json:"map,omitzero"`
	Rank int    `json:"rank,omitzero"`
	// Banner is zero for the plain one. Only today's run has Twists.
	Banner loot.Card `json:"banner,omitzero"`
	Twists [2]string `json:"twists,omitzero"`

	Name string `json:"name,omitzero"`
	Bot  string `json:"bot,omitzero"`
	// Date is when the run began, in Unix milliseconds, or 0 if it was not played in real time.
	Date int64         `json:"date,omitzero"`
	Run  profile.RunID `json:"run,omitzero"`
	// Practice is a run that pays nothing to the profile.
	Practice bool           `json:"practice,omitzero"`
	Theme    profile.Theme  `json:"theme"`
	Outfit   profile.Outfit `json:"outfit,omitzero"`

	Ending Ending   `json:"ending"`
	Ticks  sim.Tick `json:"ticks"`
	Score  int      `json:"score"`
	Hash   sim.Hash `json:"hash"`
}

// Ending is why a replay stops where it does.
type Ending string

// The endings.
const (
	Unfinished Ending = "unfinished" // a save, or a bot's run that was stopped
	Over       Ending = "over"       // the simulation ended it
	Resigned   Ending = "resigned"   // the player did
)

// SeasonNumber is the season that the run was played in, from 1.
func (s Summary) SeasonNumber() int { return max(1, s.Season) }

// ID is the name that the run is stored under. It is safe as a file name.
func (s Summary) ID() string { return fmt.Sprintf("%s-%d", s.Mode, s.Run) }

// Stored is a run in the player's collection.
type Stored struct {
	Summary
	// File names it within the collection. It is Summary.ID unless the player renamed the file.
	File string
	// Kept runs are never pruned.
	Kept bool
}

// Action is a command that the simulation accepted.
type Action struct {
	Tick    sim.Tick
	Wall    Millis
	Command Command
}

// Command is an operation and its arguments, whose meanings belong to the simulation.
type Command struct {
	Op   uint8
	Args [10]int32
}

// HashRules gives the name by which a rules file is known: its SHA-256, in hexadecimal.
func HashRules(text []byte) string {
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:])
}
