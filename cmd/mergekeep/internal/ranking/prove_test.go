package ranking

import (
	"encoding/base64"
	"strings"
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/sim"
	"mergekeep/sim/board"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/quarry"
	"mergekeep/sim/replay"
)

// played is a run in which the player does nothing for some seconds, and resigns.
func played(t *testing.T, name, mode string, seconds int, tamper ...func(*defense.Rules)) *replay.Replay {
	t.Helper()
	set, err := rules.OfSeason(mode, 1)
	if err != nil {
		t.Fatal(err)
	}
	for _, change := range tamper {
		change(set.Defense)
	}
	return idled(set, name, 7, seconds)
}

func idled(set rules.Set, name string, seed uint64, seconds int) *replay.Replay {
	start := set.NewReplay(seed)
	start.Name = name
	recorder := replay.NewRecorder(start, replay.Start(set.Rules(), start.Summary))
	for range seconds * sim.TicksPerSecond {
		recorder.Step()
	}
	run := recorder.Snapshot()
	run.Ending = replay.Resigned
	return run
}

func rowOf(t *testing.T, id int, run *replay.Replay) row {
	t.Helper()
	s, err := scoreOf(run)
	if err != nil {
		t.Fatal(err)
	}
	return row{"id": id, "name": s.Name, "survival_time": s.Score, "mode": s.Mode, "seed": s.Seed, "replay": base64.StdEncoding.EncodeToString(s.Replay)}
}

func TestOnlyAnOfficialReplayThatBearsOutItsRowIsVerified(t *testing.T) {
	same := func(*replay.Replay) {}
	for name, test := range map[string]struct {
		alter  func(*replay.Replay)
		column string
		value  any
		want   board.Proof
	}{
		"honest":                       {same, "id", 1, board.Verified},
		"a higher score":               {same, "survival_time", 6, board.Refuted},
		"another seed":                 {same, "seed", 8, board.Refuted},
		"another's replay":             {same, "name", "thief", board.Refuted},
		"not base64":                   {same, "replay", "!", board.Refuted},
		"not a replay":                 {same, "replay", "YWJj", board.Refuted},
		"no replay":                    {same, "replay", nil, board.Unproved},
		"from the web game":            {same, "seed", nil, board.Unproved},
		"another mode":                 {func(r *replay.Replay) { *r = *played(t, "한별", "classic", 5) }, "mode", "siege", board.Refuted},
		"a forged score":               {func(r *replay.Replay) { r.Score = 999 }, "id", 1, board.Refuted},
		"a forged seed":                {func(r *replay.Replay) { r.Seed++ }, "id", 1, board.Refuted},
		"a bot's":                      {func(r *replay.Replay) { r.Bot = "expert" }, "id", 1, board.Refuted},
		"unfinished":                   {func(r *replay.Replay) { r.Ending = replay.Unfinished }, "id", 1, board.Refuted},
		"newer logic":                  {func(r *replay.Replay) { r.Logic = 99 }, "id", 1, board.Unproved},
		"newer, in a row that differs": {func(r *replay.Replay) { r.Logic = 99 }, "name", "other", board.Unproved},
		"unofficial rules": {func(r *replay.Replay) {
			*r = *played(t, "한별", "siege", 5, func(set *defense.Rules) { set.Castle.HP *= 2 })
		}, "id", 1, board.Unproved},
	} {
		run := played(t, "한별", "siege", 5)
		test.alter(run)
		held := rowOf(t, 1, run)
		held[test.column] = test.value
		s, err := connect(t, fullTable(held)).Board(t.Context(), siege)
		if err != nil || len(s.Rows)+s.Refuted != 1 {
			t.Fatalf("%s: %+v, %v", name, s, err)
		}
		got := board.Row{Proof: board.Refuted}
		if s.Refuted == 0 {
			got = s.Rows[0]
		}
		if got.Proof != test.want || got.Newer != strings.HasPrefix(name, "newer") || (got.Replay != nil) != (test.want == board.Verified) {
			t.Errorf("%s: got %+v, want the verdict %d", name, got, test.want)
		}
	}
}

func TestAQuarryRowIsProvedByItsPoints(t *testing.T) {
	set, err := rules.OfSeason(quarry.Mode, 1)
	if err != nil {
		t.Fatal(err)
	}
	start := set.NewReplay(7)
	run, err := bot.Record(bot.Expert, start, replay.Start(set.Rules(), start.Summary), 30*sim.TicksPerSecond)
	if err != nil {
		t.Fatal(err)
	}
	run.Name, run.Ending = "한별", replay.Resigned
	forged := rowOf(t, 2, run)
	forged["survival_time"] = run.Score + 1
	held := fullTable(rowOf(t, 1, run), forged, rowOf(t, 3, played(t, "Pip", "siege", 5)))
	s, err := connect(t, held).Board(t.Context(), board.Query{Mode: quarry.Mode})
	if err != nil || len(s.Rows) != 1 || s.Refuted != 1 || s.Rows[0].Proof != board.Verified || s.Rows[0].Score != int64(run.Score) {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestTheOnlineSprintBoardLeadsWithTheShortestProvedTime(t *testing.T) {
	sprint := func(name string, seed uint64) *replay.Replay {
		set, err := rules.Of(quarry.Sprint)
		if err != nil {
			t.Fatal(err)
		}
		start := set.NewReplay(seed)
		run, err := bot.Record(bot.Expert, start, replay.Start(set.Rules(), start.Summary), replay.MaxTicks)
		if err != nil {
			t.Fatal(err)
		}
		run.Name = name
		return run
	}
	slow, fast := sprint("slow", 2), sprint("fast", 1) // 54.93 s and 52.67 s
	shaved := rowOf(t, 3, sprint("shaved", 3))
	shaved["survival_time"] = quarry.RaceScore(30 * sim.TicksPerSecond)
	s, err := connect(t, fullTable(rowOf(t, 1, slow), rowOf(t, 2, fast), shaved)).Board(t.Context(), board.QueryFor(fast.Course()))
	if err != nil || len(s.Rows) != 2 || s.Refuted != 1 || s.Rows[0].Name != "fast" || s.Rows[0].Proof != board.Verified || s.Rows[1].Score != 8_640_000-5493 {
		t.Errorf("got %+v, %v", s, err)
	}
}
