package board

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"mergekeep/sim/replay"
)

func TestTheDailySeedIsTheUTCDate(t *testing.T) {
	seoul := time.FixedZone("KST", 9*60*60)
	for moment, want := range map[time.Time]uint64{
		time.Date(2026, 3, 14, 8, 59, 59, 999e6, seoul): 20260313,
		time.Date(2026, 3, 14, 9, 0, 0, 0, seoul):       20260314,
		time.Date(2000, 2, 29, 0, 0, 0, 0, time.UTC):    20000229,
		time.Date(2100, 3, 1, 0, 0, 0, 0, time.UTC):     21000301,
	} {
		if got := DayOf(moment.UnixMilli()).Seed(); got != want {
			t.Errorf("%v: got %d, want %d", moment, got, want)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		millis := rapid.Int64Range(0, 1<<43).Draw(t, "millis")
		if got, want := DayOf(millis).Seed(), time.UnixMilli(millis).UTC().Format("20060102"); strconv.FormatUint(got, 10) != want {
			t.Fatalf("got %d, want %s", got, want)
		}
		if day := DayOf(millis); DayOfSeed(day.Seed()) != day {
			t.Fatalf("day %d comes back from its seed as %d", day, DayOfSeed(day.Seed()))
		}
	})
	for _, seed := range []uint64{0, 7, 19700100, 20260229, 20261301, 20260300, 20260432, 1<<64 - 1} {
		if day := DayOfSeed(seed); day != 0 {
			t.Errorf("%d is no date, and gives day %d", seed, day)
		}
	}
}

func TestATwistedRunIsOnItsDaysBoardAndNoOther(t *testing.T) {
	twists := [2]string{"gold_rush", "trolls"}
	run := func(file string, season int, mapName string, rank int, seed uint64, twists [2]string) replay.Stored {
		return replay.Stored{File: file, Summary: replay.Summary{Mode: "siege", Season: season, Map: mapName, Rank: rank, Seed: seed, Twists: twists}}
	}
	runs := []replay.Stored{
		run("today", 2, "desert", 2, 19700102, twists), run("tomorrow", 2, "desert", 2, 19700103, twists),
		run("same seed", 2, "desert", 2, 19700102, [2]string{}), run("rank 1", 2, "desert", 1, 5, [2]string{}),
		run("meadow", 2, "meadow", 2, 5, [2]string{}), run("season 1", 0, "", 0, 19700102, [2]string{}), run("season 3", 3, "desert", 2, 19700102, twists),
	}
	for q, want := range map[Query]string{
		{Mode: "siege", Season: 2, Map: "desert", Rank: 2}:           "same seed",
		{Mode: "siege", Season: 2, Map: "desert", Rank: 1}:           "rank 1",
		{Mode: "siege", Season: 2, Map: "meadow", Rank: 2}:           "meadow",
		{Mode: "siege", Season: 2, Map: "desert", Rank: 2, Daily: 1}: "today",
		{Mode: "siege", Season: 2, Map: "meadow", Rank: 1, Daily: 1}: "today",
		{Mode: "siege", Season: 2, Map: "meadow", Rank: 1, Daily: 2}: "tomorrow",
		{Mode: "siege", Daily: 1}:                                    "season 1",
		{Mode: "siege"}:                                              "season 1",
	} {
		if rows := Local(runs, func(replay.Summary) bool { return true }, q); len(rows) != 1 || rows[0].File != want {
			t.Errorf("%+v: got %+v, want only %q", q, rows, want)
		}
	}
}

func TestPrintable(t *testing.T) {
	for name, want := range map[string]string{
		"한별 O'Neil %s": "한별 O'Neil %s", "": "Keeper", " \n": "Keeper", strings.Repeat("뷁", 99): strings.Repeat("뷁", 32),
		"a\x1b[2J\r\nb": "a?[2J??b", "a\u202eb\u2028c": "a?b?c", "\u009b\xff\uE00D": "???",
	} {
		if got := Printable(name); got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}

func TestLocalRanksAModesRankableRuns(t *testing.T) {
	run := func(file, mode string, score int, date int64, seed uint64) replay.Stored {
		return replay.Stored{File: file, Summary: replay.Summary{Mode: mode, Score: score, Date: date, Seed: seed}}
	}
	runs := []replay.Stored{
		run("later", "siege", 60, 2, 19700102), run("earlier", "siege", 60, 1, 5), run("best", "siege", 61, 3, 5),
		run("unrankable", "siege", 99, 4, 19700102), run("classic", "classic", 70, 5, 5),
	}
	rankable := func(s replay.Summary) bool { return s.Score != 99 }
	for q, want := range map[Query]string{
		{Mode: "siege"}: "best earlier later", {Mode: "classic"}: "classic", {Mode: "siege", Daily: 1}: "later", {Mode: "siege", Daily: 2}: "",
	} {
		var files []string
		for _, row := range Local(runs, rankable, q) {
			files = append(files, row.File)
		}
		if got := strings.Join(files, " "); got != want {
			t.Errorf("%+v: got %q, want %q", q, got, want)
		}
	}
	if got := len(Local(slices.Repeat(runs, 30), rankable, Query{Mode: "siege"})); got != 50 {
		t.Errorf("a full board has %d rows", got)
	}
}
