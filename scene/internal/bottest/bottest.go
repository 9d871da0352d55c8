// Package bottest has a bot play a run for a test.
package bottest

import (
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/mode"
	"mergekeep/sim/replay"
)

// Record is RecordOn for a mode's first season, whose numbers never change.
func Record(t testing.TB, modeName, skill string, seed uint64, until sim.Tick) *replay.Replay {
	t.Helper()
	return RecordOn(t, mode.Course{Mode: modeName}, skill, seed, until)
}

// RecordOn gives a bot's run under a course's built-in rules, up to a tick.
func RecordOn(t testing.TB, course mode.Course, skill string, seed uint64, until sim.Tick) *replay.Replay {
	t.Helper()
	set, err := rules.OfSeason(course.Mode, course.SeasonNumber())
	if err == nil {
		err = set.SetUp(defense.Setup{Map: course.Map, Rank: course.Rank})
	}
	if err != nil {
		t.Fatal(err)
	}
	start := set.NewReplay(seed)
	r, err := bot.Record(skill, start, replay.Start(set.Rules(), start.Summary), until)
	if err != nil {
		t.Fatal(err)
	}
	return r
}
