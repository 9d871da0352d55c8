// Package mode describes the ways to play. Code that treats modes differently asks the mode's
// descriptor, so a new mode is one more entry in [All].
//
//	if m, known := mode.Named(summary.Mode); known && m.ScoresSeconds {
//		showAsClock(summary.Score)
//	}
package mode

import (
	"fmt"
	"strings"

	"mergekeep/sim/defense"
	"mergekeep/sim/quarry"
)

// Mode is one way to play.
type Mode struct {
	// Name is how rules files, replays, leaderboards and flags name the mode.
	Name string
	// Logic is the newest version of the mode's behaviour that this release can play.
	Logic int
	// Season is the newest of the mode's official rule sets, which count from 1.
	Season int
	// ScoresSeconds is true if a run's score is the time that it lasted, and false for points.
	ScoresSeconds bool
	// BlankRules gives empty rules of the game that plays the mode, for a rules file to fill.
	BlankRules func() Rules
}

// Rules is the rules of one of the games: a *defense.Rules or a *quarry.Rules.
type Rules interface {
	// Logic is the version of the game's behaviour that a new run under these rules has.
	Logic() int
}

// All lists the modes, the default first.
var All = []Mode{
	{Name: defense.Siege, Logic: defense.Logic, Season: 2, ScoresSeconds: true, BlankRules: blankDefense},
	{Name: defense.Classic, Logic: 1, Season: 1, ScoresSeconds: true, BlankRules: blankDefense},
	{Name: quarry.Mode, Logic: quarry.Logic, Season: 1, BlankRules: func() Rules { return new(quarry.Rules) }},
}

func blankDefense() Rules { return new(defense.Rules) }

// Named finds a mode by its exact name. One that is not known may be a later release's.
func Named(name string) (m Mode, known bool) {
	for _, m := range All {
		if m.Name == name {
			return m, true
		}
	}
	return Mode{}, false
}

// Parse finds the mode that a person has typed, in any case. Its error lists the modes.
func Parse(typed string) (Mode, error) {
	m, known := Named(strings.ToLower(typed))
	if !known {
		return Mode{}, fmt.Errorf("unknown mode %q: use %s", typed, Choices())
	}
	return m, nil
}

// Choices lists the modes' names in words, as in "siege, classic or quarry".
func Choices() string {
	var names []string
	for _, m := range All {
		names = append(names, m.Name)
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " or " + names[last]
}
