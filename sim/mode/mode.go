// Package mode describes the ways to play. Code that treats modes differently asks the mode's
// descriptor, so a new mode is one more entry in [All].
//
//	if m, known := mode.Named(summary.Mode); known && m.ScoresSeconds {
//		showAsClock(summary.Score)
//	}
package mode

import (
	"cmp"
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
	// Since is the season that the mode came with, and has none before. It is 0 for a first season.
	Since int
	// VariantOf names the mode under which menus offer this one. It is "" for a mode that stands alone.
	VariantOf string
	// ScoresSeconds is true if a run's score is the time that it lasted.
	ScoresSeconds bool
	// Race is true if a run's score is a quarry.RaceScore. A mode that is neither scores points.
	Race bool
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
	{Name: quarry.Mode, Logic: quarry.Logic, Season: 2, BlankRules: blankQuarry},
	{Name: quarry.Sprint, Logic: quarry.Logic, Season: 2, Since: 2, VariantOf: quarry.Mode, Race: true, BlankRules: blankQuarry},
	{Name: quarry.Blitz, Logic: quarry.Logic, Season: 2, Since: 2, VariantOf: quarry.Mode, BlankRules: blankQuarry},
}

func blankDefense() Rules { return new(defense.Rules) }

func blankQuarry() Rules { return new(quarry.Rules) }

// FirstSeason is the oldest of the mode's seasons, and so of its versions of logic and of rules.
func (m Mode) FirstSeason() int { return max(1, m.Since) }

// Family names the mode under which menus offer one: itself, unless it is a variant.
func Family(name string) string {
	m, _ := Named(name)
	return cmp.Or(m.VariantOf, name)
}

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

// Choices lists the modes' names in words, as in "first, second or third".
func Choices() string {
	var names []string
	for _, m := range All {
		names = append(names, m.Name)
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " or " + names[last]
}
