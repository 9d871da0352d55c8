package rules

import (
	"mergekeep/sim/defense"
	"mergekeep/sim/mode"
)

// Course is the one that a run under the rules is played on, as they are set up now.
func (s Set) Course() mode.Course {
	if s.Defense == nil || !s.Defense.HasRoads() {
		return mode.NewCourse(s.Mode(), s.Season(), "", 0)
	}
	return mode.NewCourse(s.Mode(), s.Season(), s.Defense.Map().Name, max(1, s.Defense.Setup.Rank))
}

// On is SetUp on a copy, for rules that a run or a screen may be using.
func (s Set) On(setup defense.Setup) (Set, error) {
	if s.Defense != nil {
		s.Defense = new(*s.Defense)
	}
	return s, s.SetUp(setup)
}
