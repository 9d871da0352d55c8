package ranking

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"mergekeep/assets/rules"
	"mergekeep/sim/board"
	"mergekeep/sim/defense"
	"mergekeep/sim/mode"
	"mergekeep/sim/replay"
)

// describe lists a board's rows as "name score", with a ✓ after each that is verified.
func describe(t *testing.T, c *Client, q board.Query) (rows []string, refuted int) {
	t.Helper()
	s, err := c.Board(t.Context(), q)
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range s.Rows {
		rows = append(rows, fmt.Sprint(r.Name, " ", r.Score, map[board.Proof]string{board.Verified: " ✓", board.Checking: " …"}[r.Proof]))
	}
	return rows, s.Refuted
}

func seasonOne(t *testing.T) rules.Set {
	t.Helper()
	set, err := rules.OfSeason(defense.Siege, 1)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestPagesOfFalseAndUnprovedRowsPushOutNoHonestOne(t *testing.T) {
	const junk, bare = pageSize + 30, pageSize + 10
	server, set := fullTable(), seasonOne(t)
	for i := range junk {
		server.rows = append(server.rows, row{"id": len(server.rows), "name": "junk", "survival_time": 1000 + 2*i, "mode": "siege", "seed": i, "replay": "YWJj"})
	}
	for i := range bare {
		server.rows = append(server.rows, row{"id": len(server.rows), "name": "bare", "survival_time": 1001 + 2*i, "mode": "siege"})
	}
	var want []string
	for seconds := 12; seconds > 0; seconds-- {
		server.rows = append(server.rows, rowOf(t, len(server.rows), idled(set, "honest", uint64(seconds), seconds)))
		want = append(want, fmt.Sprint("honest ", seconds, " ✓"))
	}
	for i := bare - 1; len(want) < board.Size; i-- {
		want = append(want, fmt.Sprint("bare ", 1001+2*i))
	}
	c := connect(t, server)
	c.surveyLimit = time.Hour
	got, refuted := describe(t, c, siege)
	if expect(t, got, want...); refuted != junk {
		t.Errorf("%d were refuted, want %d", refuted, junk)
	}
}

func TestCheckingStopsOnceTheBoardIsProved(t *testing.T) {
	server, set := fullTable(row{"id": 0, "name": "junk", "survival_time": 0, "mode": "siege", "seed": 1, "replay": "YWJj"}), seasonOne(t)
	for i := 1; i <= board.Size; i++ {
		server.rows = append(server.rows, rowOf(t, i, idled(set, "a", uint64(i), 1)))
	}
	c := connect(t, server)
	c.surveyLimit = time.Hour
	if got, refuted := describe(t, c, siege); len(got) != board.Size || got[board.Size-1] != "a 1 ✓" || refuted != 0 {
		t.Errorf("got %q, with %d refuted", got, refuted)
	}
}

func TestRowsThatTimeRanOutForStayUnproved(t *testing.T) {
	server := fullTable(rowOf(t, 1, played(t, "a", "siege", 2)))
	server.setMeddle(func(w http.ResponseWriter, r *http.Request, answer http.HandlerFunc) {
		if r.URL.Query().Get("select") == "replay" {
			answer = hang
		}
		answer(w, r)
	})
	c := connect(t, server)
	c.http.Timeout, c.surveyLimit = 0, time.Millisecond
	got, _ := describe(t, c, siege)
	expect(t, got, "a 2")
}

func TestTheSameCommandsCountOnceForWhoeverPostedFirst(t *testing.T) {
	set := seasonOne(t)
	summoning := func(name string, wall int64, ticks int) *replay.Replay {
		start := set.NewReplay(7)
		start.Name, start.Date = name, 1000
		recorder := replay.NewRecorder(start, replay.Start(set.Rules(), start.Summary))
		recorder.Pace(wall, 1)
		if err := recorder.Do(replay.FromDefense(defense.Summon())); err != nil {
			t.Fatal(err)
		}
		for range ticks {
			recorder.Step()
		}
		run := recorder.Snapshot()
		run.Ending = replay.Resigned
		return run
	}
	original, backdated := rowOf(t, 1, summoning("한별", 1000, 350)), rowOf(t, 2, summoning("thief", 1000, 350))
	original["created_at"], backdated["created_at"] = "2026-03-14T09:00:00Z", "2001-01-01T00:00:00Z"
	got, refuted := describe(t, connect(t, fullTable(
		backdated, original, rowOf(t, 3, summoning("retimed", 9000, 350)), rowOf(t, 4, summoning("shortened", 1000, 250)), rowOf(t, 5, idled(set, "other", 7, 3)),
	)), siege)
	if expect(t, got, "한별 3 ✓", "other 3 ✓"); refuted != 0 {
		t.Errorf("%d were refuted", refuted)
	}
}

func TestEachSeasonAndMapHasABoardOfItsOwnOnTheReleasedTable(t *testing.T) {
	server := fullTable()
	c := connect(t, server)
	courses := []mode.Course{{Mode: "siege"}, mode.NewCourse("siege", 2, "meadow", 1), mode.NewCourse("siege", 2, "desert", 1), mode.NewCourse("siege", 2, "snow", 1)}
	for i, course := range courses {
		set, err := rules.OfSeason(course.Mode, course.SeasonNumber())
		if err == nil {
			err = set.SetUp(defense.Setup{Map: course.Map})
		}
		if err != nil {
			t.Fatal(err)
		}
		score, err := scoreOf(idled(set, "a", 7, i+1))
		if err != nil {
			t.Fatal(err)
		}
		queue(t, score).mustFlush(t, c, "", 0)
	}
	var words []string
	for i, course := range courses {
		got, _ := describe(t, c, board.QueryFor(course))
		expect(t, got, fmt.Sprint("a ", i+1, " ✓"))
		words = append(words, fmt.Sprint(server.rows[i]["mode"]))
	}
	// Tables hold these words, so they never change. Only the first is one that the first release lists.
	expect(t, words, "siege", "siegebmeadowa", "siegebdeserta", "siegebsnowa")

	server.rows[2]["mode"] = words[1] // a desert run, posted on the meadow's board
	got, refuted := describe(t, c, board.QueryFor(courses[1]))
	if expect(t, got, "a 2 ✓"); refuted != 1 {
		t.Errorf("%d were refuted", refuted)
	}
	got, _ = describe(t, c, board.QueryFor(mode.NewCourse("siege", 2, "meadow", 2)))
	expect(t, got)
}

func TestABlankNicknameIsPostedAsOlderGamesExpectAndShownAsKeeper(t *testing.T) {
	server := fullTable()
	c := connect(t, server)
	for seed, name := range []string{"", "Anonymous"} {
		score, err := scoreOf(idled(seasonOne(t), name, uint64(seed), 2))
		if err != nil {
			t.Fatal(err)
		}
		queue(t, score).mustFlush(t, c, "", 0)
	}
	expect(t, server.held(), "Anonymous 2", "Anonymous 2")
	got, _ := describe(t, c, siege)
	expect(t, got, "Keeper 2 ✓", "Anonymous 2 ✓")
}
