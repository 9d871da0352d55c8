//go:build unix

package ranking

import (
	"fmt"
	"strings"
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/sim/board"
	"mergekeep/sim/defense"
	"mergekeep/sim/replay"
)

const someDay = board.Day(20526) // 14 March 2026

// oneRunForEachBoard gives runs that are as alike as can be, and the board that each alone belongs on.
func oneRunForEachBoard(t *testing.T) map[board.Query]*replay.Replay {
	first, err := rules.OfSeason(defense.Siege, 1)
	second, otherErr := rules.OfSeason(defense.Siege, 2)
	if err != nil || otherErr != nil {
		t.Fatal(err, otherErr)
	}
	run := func(name string, day board.Day, setup defense.Setup) *replay.Replay {
		set, err := second.On(setup)
		if err != nil {
			t.Fatal(err)
		}
		return idled(set, name, day.Seed(), 1)
	}
	on := func(mapName string, rank int, day board.Day) board.Query {
		return board.Query{Mode: defense.Siege, Season: 2, Map: mapName, Rank: rank, Daily: day}
	}
	today := second.Defense.DailySetup(someDay.Seed())
	otherMap := map[bool]string{true: "desert", false: "snow"}[today.Map == "snow"]
	return map[board.Query]*replay.Replay{
		on("meadow", 1, someDay):              run("today", someDay, today),
		on("meadow", 1, someDay+1):            run("tomorrow", someDay+1, second.Defense.DailySetup((someDay + 1).Seed())),
		on(today.Map, today.Rank, 0):          run("untwisted", someDay, defense.Setup{Map: today.Map, Rank: today.Rank, Banner: today.Banner}),
		on(today.Map, 10, 0):                  run("top rank", someDay, defense.Setup{Map: today.Map, Rank: 10}),
		on(otherMap, today.Rank, 0):           run("other map", someDay, defense.Setup{Map: otherMap, Rank: today.Rank}),
		{Mode: defense.Siege, Daily: someDay}: idled(first, "season 1", someDay.Seed(), 1),
	}
}

func TestBoardsDoNotMixOnPostgreSQL(t *testing.T) {
	c, runs := startCluster(t), oneRunForEachBoard(t)
	c.expect(t, "postgres", "create role anon; create role authenticated;"+releasedSQL, "")
	for _, run := range runs {
		score, err := scoreOf(run)
		if err != nil {
			t.Fatal(err)
		}
		c.expect(t, "postgres", asAnon+posting(t, score), "")
	}
	for q, run := range runs {
		where := "true"
		for column, filter := range listing(q) {
			if value, isFilter := strings.CutPrefix(filter[0], "eq."); isFilter {
				where += fmt.Sprintf(" and %s = '%s'", column, value)
			}
		}
		c.expect(t, "postgres", asAnon+"select name from rankings where "+where, run.Name)
	}
}

func TestARowOnAnotherBoardThanItsReplaysIsLeftOut(t *testing.T) {
	runs := oneRunForEachBoard(t)
	for q, own := range runs {
		server := fullTable()
		for _, run := range runs {
			misplaced := rowOf(t, len(server.rows)+1, run)
			misplaced["mode"], misplaced["seed"] = boardWord(q.Course(), q.Twisted()), own.Seed
			server.rows = append(server.rows, misplaced)
		}
		got, err := connect(t, server).Board(t.Context(), q)
		if err != nil || len(got.Rows) != 1 || got.Rows[0].Name != own.Name || got.Rows[0].Proof != board.Verified || got.Refuted != len(runs)-1 {
			t.Errorf("%+v: got %+v, %v; want only %q", q, got, err, own.Name)
		}
	}
}

func TestTwistsWithAnotherBannerThanTheDaysDoNotRank(t *testing.T) {
	set, err := rules.OfSeason(defense.Siege, 2)
	if err != nil {
		t.Fatal(err)
	}
	setup := set.Defense.DailySetup(someDay.Seed())
	setup.Banner.Star = setup.Banner.Star%4 + 1
	if err := set.SetUp(setup); err != nil {
		t.Fatal(err)
	}
	q := board.QueryFor(set.Course())
	q.Daily = someDay
	got, err := connect(t, fullTable(rowOf(t, 1, idled(set, "picky", someDay.Seed(), 1)))).Board(t.Context(), q)
	if err != nil || len(got.Rows) > 0 || got.Refuted != 1 {
		t.Errorf("got %+v, %v", got, err)
	}
}
