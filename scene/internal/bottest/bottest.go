// Package bottest has a bot play a run for a test.
package bottest

import (
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/replay"
)

// Record gives a bot's run under a mode's built-in rules, up to a tick.
func Record(t testing.TB, mode, skill string, seed uint64, until sim.Tick) *replay.Replay {
	t.Helper()
	set, err := rules.Of(mode)
	if err != nil {
		t.Fatal(err)
	}
	start := set.NewReplay(seed)
	r, err := bot.Record(skill, start, set.NewGame(start), until)
	if err != nil {
		t.Fatal(err)
	}
	return r
}
