package rules

import (
	"bytes"
	"errors"
	"fmt"

	"mergekeep/assets/tomlfile"
	"mergekeep/sim/defense"
	"mergekeep/sim/mode"
	"mergekeep/sim/replay"
)

// NewReplay gives the replay of a run that has yet to begin, for a replay.Recorder. It carries the
// rules in full.
func (s Set) NewReplay(seed uint64) *replay.Replay {
	text := complete(s)
	run := replay.Summary{Mode: s.Mode(), Logic: s.Rules().Logic(), RulesHash: replay.HashRules(text), Seed: seed, Ending: replay.Unfinished}
	course := s.Course()
	run.Season, run.Map, run.Rank = course.Season, course.Map, course.Rank
	if s.Defense != nil {
		run.Banner, run.Twists = s.Defense.Setup.Banner, s.Defense.Setup.Twists
	}
	return &replay.Replay{Rules: text, Summary: run}
}

// NewReplay is [Set.NewReplay] for Siege and Classic.
func NewReplay(rules *defense.Rules, seed uint64) *replay.Replay {
	return Set{Defense: rules}.NewReplay(seed)
}

// Carried reads the rules in a replay, for replay.Play and replay.Verify. It takes nothing from the
// built-in rules, so a change of balance leaves old replays as they were.
func Carried(r *replay.Replay) (mode.Rules, error) {
	const name = "its rules"
	m, err := mode.Parse(r.Mode)
	if err != nil {
		return nil, err
	}
	file, err := tomlfile.Parse(name, r.Rules)
	if err != nil {
		return nil, err
	}
	if version, _ := file.Top("version").(int64); version > FormatVersion {
		return nil, replay.ErrNewer
	}
	if file.Top("mode") != r.Mode {
		return nil, fmt.Errorf("its rules are not those of %s", r.Mode)
	}
	set, err := decodeOnto(setOf(m.BlankRules()), file)
	if err != nil {
		return nil, err
	}
	// A key that was left out is now a zero, and writing it out holds that zero against its range.
	if text := complete(set); !bytes.Equal(text, r.Rules) {
		if set, err = decodeAlone(m, name, text); err != nil {
			return nil, err
		}
	}
	if set.Season() != r.SeasonNumber() || set.Rules().Logic() != r.Logic {
		return nil, errors.New("its rules are not those of its season and logic")
	}
	if err := set.SetUp(r.Setup()); err != nil {
		return nil, err
	}
	// The board that a run goes on is read from its summary, which must therefore leave nothing to a default.
	if set.Course() != r.Course() {
		return nil, errors.New("it does not name its map and rank")
	}
	if r.Twisted() && r.Setup() != set.Defense.DailySetup(r.Seed) {
		return nil, errors.New("it has twists, and is not the daily run of its seed")
	}
	return set.Rules(), nil
}
