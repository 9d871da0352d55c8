package scene

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"mergekeep/scene/internal/bottest"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim"
	"mergekeep/sim/board"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

// scriptedServer notes what it is asked for, and answers as the test says.
type scriptedServer struct {
	asked    []board.Query
	standing board.Standing
}

func (s *scriptedServer) Refresh(q board.Query) {
	s.asked, s.standing = append(s.asked, q), board.Standing{Loading: true}
}
func (s *scriptedServer) Standing() board.Standing { return s.standing }

func scoreRow(i int) ui.ID { return ui.ID{Name: "row", N: i} }

// chooseBoard clicks the second label of one of the screen's switches.
func chooseBoard(d *driver, name string) {
	d.t.Helper()
	d.click(ui.ID{Name: name, N: 1})
	settleMenu(d)
}

func TestEachLocalScoreOpensItsReplay(t *testing.T) {
	d, m := openMenu(t, testConfig(), screen.Scores{Mode: defense.Classic})
	for i, s := range []replay.Summary{
		{Mode: defense.Siege, Score: 5}, {Mode: defense.Siege, Score: 9}, {Mode: defense.Siege, Score: 12, Bot: "expert"},
		{Mode: defense.Classic, Score: 7}, {Mode: defense.Siege, Score: 2},
	} {
		run := bottest.RecordOn(t, screen.OfficialVenues(s.Mode)[0].Course, bot.Idle, uint64(i), sim.Tick(s.Score*sim.TicksPerSecond))
		run.Run, run.Ending, run.Bot = profile.RunID(i), replay.Resigned, s.Bot
		if s.Score == 2 {
			run.Score = 99
		}
		d.ctx.StoreRun(run)
	}
	d.press(gfx.KeyTab)
	d.press(gfx.KeyTab) // past Quarry, to Siege
	settleMenu(d)
	d.click(scoreRow(0))
	d.click(scoreRow(1))
	d.click(ui.ID{Name: "podium", N: 1})
	m.wantRoutes(t, screen.Theater{File: "siege-1"}, screen.Theater{File: "siege-0"}, screen.Theater{File: "siege-0"})
	if _, shown := d.ctx.Find(scoreRow(2)); shown {
		t.Error("a bot's run, another mode's or a false one is on the board")
	}
}

func TestEachMapAndSeasonHasABoardOfItsOwn(t *testing.T) {
	d, m := openMenu(t, testConfig(), screen.Scores{})
	venues := screen.OfficialVenues(defense.Siege)
	for i, v := range venues {
		run := bottest.RecordOn(t, v.Course, bot.Idle, 1, sim.TicksPerSecond)
		run.Run, run.Ending, run.Bot = profile.RunID(i), replay.Resigned, ""
		d.ctx.StoreRun(run)
	}
	for i := 3; i >= 0; i-- { // season 1, and then the three maps
		d.click(ui.ID{Name: "venue", N: i})
		settleMenu(d)
		settleMenu(d)
		d.click(scoreRow(0))
		m.wantRoutes(t, screen.Theater{File: fmt.Sprint("siege-", i)})
		if _, shown := d.ctx.Find(scoreRow(1)); shown {
			t.Errorf("the board of %+v has another's run", venues[i].Course)
		}
	}
}

func TestTodaysBoardStartsTodaysRun(t *testing.T) {
	d, m := openMenu(t, testConfig(), screen.Scores{Mode: defense.Classic})
	d.click(ui.Named("play"))
	chooseBoard(d, "period")
	d.click(ui.Named("play"))
	m.wantRoutes(t, screen.Run{Mode: defense.Classic, Seed: 4242}, screen.Run{Mode: defense.Classic, Seed: 19700101, Daily: true})
}

func TestTheScoresScreenChoosesTheRank(t *testing.T) {
	config, server := testConfig(), &scriptedServer{}
	config.Online = server
	d, m := openMenu(t, config, screen.Scores{})
	d.ctx.Host = &wallClock{m, time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)}
	chooseBoard(d, "source")
	d.click(ui.ID{Name: "rank", N: 6})
	d.press(gfx.KeyLeft)
	d.click(ui.Named("play"))
	chooseBoard(d, "period")
	d.click(ui.Named("play"))
	m.wantRoutes(t, screen.Setup{Show: defense.Setup{Map: "meadow", Rank: 6}}, screen.Daily{})
	today := server.asked[3]
	d.press(gfx.KeyDown) // Only the day's own map has a board for today.
	if next := server.asked[len(server.asked)-1]; !today.Twisted() || next.Twisted() || next.Map == today.Map {
		t.Errorf("asked for %+v after %+v", next, today)
	}
	var ranks []int
	for _, q := range server.asked[:3] {
		ranks = append(ranks, q.Rank)
	}
	if !slices.Equal(ranks, []int{1, 7, 6}) {
		t.Errorf("asked for %v", server.asked)
	}
}

func TestWithNoServerTheOnlineTabLeadsBackToThePlayersOwnBoard(t *testing.T) {
	d, _ := openMenu(t, testConfig(), screen.Scores{})
	chooseBoard(d, "source")
	d.click(ui.Named("mine"))
	d.frames(1)
	if _, stays := d.ctx.Find(ui.Named("mine")); stays {
		t.Error("the online tab still shows")
	}
}

func TestTheOnlineBoardIsFetchedOnlyWhenAskedFor(t *testing.T) {
	config, server := testConfig(), &scriptedServer{}
	config.Online = server
	d, m := openMenu(t, config, screen.Scores{})
	if len(server.asked) > 0 {
		t.Errorf("the local board asked for %v", server.asked)
	}
	chooseBoard(d, "source")
	for _, fault := range []board.Fault{
		board.ClassicOnly, board.Unreachable, board.TimedOut, board.WrongKey, board.Forbidden,
		board.Paused, board.ReadOnly, board.NoTable, board.Rejected, board.BadReply, board.ServerDown,
	} {
		server.standing = board.Standing{Fault: fault, Waiting: 1}
		settleMenu(d)
	}
	settleMenu(d)
	d.click(ui.Named("retry"))
	if siege := (board.Query{Mode: defense.Siege, Season: 2, Map: "meadow", Rank: 1}); !slices.Equal(server.asked, []board.Query{siege, siege}) {
		t.Errorf("asked for %v", server.asked)
	}

	proved := &replay.Replay{Summary: replay.Summary{Score: 9}}
	server.standing = board.Standing{Refuted: 1, Rows: []board.Row{
		{Name: strings.Repeat("%s뷁", 10), Score: 1<<31 - 1}, {Name: "Keeper", Nameless: true, Proof: board.Checking}, {Name: "c", Proof: board.Verified, Replay: proved},
	}}
	d.frames(1)
	settleMenu(d)
	for i := range 3 {
		d.click(scoreRow(i))
	}
	m.wantRoutes(t, screen.Theater{Replay: proved})
	if len(d.ctx.Missing) > 0 {
		t.Errorf("missing words or glyphs: %v", d.ctx.Missing)
	}
}
