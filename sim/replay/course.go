package replay

import (
	"mergekeep/sim/defense"
	"mergekeep/sim/mode"
)

// Course is the mode, season, map and rank that the run was played on.
func (s Summary) Course() mode.Course { return mode.NewCourse(s.Mode, s.Season, s.Map, s.Rank) }

// Twisted reports whether the run had a day's twists, as only today's run on a map does. Its score
// compares with those of that day alone.
func (s Summary) Twisted() bool { return s.Twists != [2]string{} }

// Setup is what entered the run beside its rules and seed.
func (s Summary) Setup() defense.Setup {
	return defense.Setup{Map: s.Map, Rank: s.Rank, Banner: s.Banner, Twists: s.Twists}
}
