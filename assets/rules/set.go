package rules

import (
	"mergekeep/sim/defense"
	"mergekeep/sim/mode"
	"mergekeep/sim/quarry"
)

// Set is the rules of one mode, in the field of the game that plays it. The zero Set is no rules.
type Set struct {
	Defense *defense.Rules
	Quarry  *quarry.Rules
}

func setOf(rules mode.Rules) (s Set) {
	s.Defense, _ = rules.(*defense.Rules)
	s.Quarry, _ = rules.(*quarry.Rules)
	return s
}

// Rules gives whichever field is set.
func (s Set) Rules() mode.Rules {
	if s.Quarry != nil {
		return s.Quarry
	}
	return s.Defense
}

// heading points to the two keys that every rules file begins with.
func (s Set) heading() (modeName *string, version *int) {
	switch {
	case s.Defense != nil:
		return &s.Defense.Mode, &s.Defense.Version
	case s.Quarry != nil:
		return &s.Quarry.Mode, &s.Quarry.Version
	}
	return new(string), new(int)
}

// Mode is the mode that the rules are for, or "" if there are none.
func (s Set) Mode() string { return s.format().mode }

// Season is the season whose mechanics the rules have, whatever their numbers. Each season of a
// mode has come with the version of the rules format that has its number.
func (s Set) Season() int { return s.format().version }

func (s Set) format() format {
	modeName, version := s.heading()
	return format{*modeName, max(1, *version)}
}

// tidyHeading spells the mode as the game does. It also replaces a version that the mode has no
// season for, so that equal rules have equal hashes.
func (s Set) tidyHeading() error {
	modeName, version := s.heading()
	m, err := mode.Parse(*modeName)
	*modeName, *version = m.Name, nearestSeason(m, *version)
	return err
}

// SetUp chooses the map and rank of the runs that are then started under the rules. It refuses
// what they lack, and the zero Setup is every mode's default.
func (s Set) SetUp(setup defense.Setup) error {
	if s.Defense == nil {
		return new(defense.Rules).SetUp(setup)
	}
	return s.Defense.SetUp(setup)
}
