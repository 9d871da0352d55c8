package main

import (
	"maps"
	"slices"
	"testing"

	"mergekeep/cmd/mergekeep/internal/store"
	"mergekeep/sim"
	"mergekeep/sim/replay"
)

// A player's finished run of each mode, from the first release.
const (
	releaseSiege   = "player/replays/siege-1798208704230.mkreplay"
	releaseClassic = "player/replays/classic-1798203940230.mkreplay"
	releaseQuarry  = "player/replays/quarry-1798200129000.mkreplay"
)

func TestReleaseReplaysVerifyWithTheirHashes(t *testing.T) {
	for name, want := range map[string]struct {
		hash     string
		score    float64
		rankable bool
	}{
		releaseSiege:   {"d60089190f5f9d70", 1316, true},
		releaseClassic: {"cd9a89e34d66097b", 1440, true},
		releaseQuarry:  {"66bf6f2f1ad1ce00", 92036, true},
		"player/replays/kept/siege-1798196400000.mkreplay": {"ec4ae0ce0c2c74ca", 120, true},
		"player/save.mkreplay":                             {"568cde976947d831", 420, false},
		"replays/bot.mkreplay":                             {"70416863753b1c79", 960, false},
		"replays/custom-rules.mkreplay":                    {"b7c2288cbc64a674", 180, false},
	} {
		got := objectOf(t, outputOf(t, "verify", releaseFile(name), "--json"))
		if got["ok"] != true || got["hash"] != want.hash || got["score"] != want.score || got["rankable"] != want.rankable {
			t.Errorf("%s gives %v, want %+v", name, got, want)
		}
	}
}

func TestReleaseReplaysKeepEveryCommandRevealAndMark(t *testing.T) {
	for name, want := range map[string]struct {
		operations int
		prizes     map[string]int
	}{
		releaseSiege:   {14, map[string]int{"chest": 10, "medal": 5, "promotion": 4, "record": 1}},
		releaseClassic: {14, map[string]int{"chest": 17, "medal": 3, "promotion": 4}},
		releaseQuarry:  {8, map[string]int{"chest": 9}},
	} {
		r, err := store.ReadPlayable(releaseFile(name))
		if err != nil {
			t.Fatal(err)
		}
		for op := range uint8(want.operations) {
			if !slices.ContainsFunc(r.Actions, func(a replay.Action) bool { return a.Command.Op == op+1 }) {
				t.Errorf("%s has no command %d", name, op+1)
			}
		}
		if got := countPrizes(r.Track.Reveals); !maps.Equal(got, want.prizes) {
			t.Errorf("%s shows %v, want %v", name, got, want.prizes)
		}
		if !slices.Equal(r.Track.Marks, []sim.Tick{6500, 11000}) {
			t.Errorf("%s has the marks %v", name, r.Track.Marks)
		}
		tapped, auto, skipped := r.Track.Reveals[0], r.Track.Reveals[1], r.Track.Reveals[2]
		if !slices.Equal(tapped.Clicks, []replay.Millis{800, 2300, 3900, 7400}) || !auto.Auto || skipped.Skip == nil || *skipped.Skip != 1700 {
			t.Errorf("%s was watched as %+v, %+v and %+v", name, tapped.Viewing, auto.Viewing, skipped.Viewing)
		}
	}
}

func countPrizes(reveals []replay.Reveal) map[string]int {
	counts := map[string]int{}
	for _, shown := range reveals {
		switch {
		case shown.Medal != nil:
			counts["medal"]++
		case shown.Promotion != nil:
			counts["promotion"]++
		case shown.Record != nil:
			counts["record"]++
		default:
			counts["chest"] += len(shown.Chests)
		}
	}
	return counts
}
