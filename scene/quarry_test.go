package scene

import (
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/screen/theater"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim"
	"mergekeep/sim/board"
	"mergekeep/sim/bot"
	"mergekeep/sim/mode"
	"mergekeep/sim/quarry"
	"mergekeep/sim/replay"
)

var endless = mode.Course{Mode: quarry.Mode, Season: 2}

// quarrySave is a person's save at 35 s of Quarry, with two chests unopened.
func quarrySave(t *testing.T) *replay.Replay {
	t.Helper()
	set, err := rules.Of(quarry.Mode)
	if err != nil {
		t.Fatal(err)
	}
	expert, _ := bot.NewMason(bot.Expert, 1)
	expert.KeepChests = true
	start := set.NewReplay(1)
	start.Run = 5
	return expert.Record(start, quarry.New(set.Quarry, 1), 35*sim.TicksPerSecond)
}

func TestQuarryIsContinuedExactlyAndItsChestsPayTheProfile(t *testing.T) {
	config := calmConfig()
	config.Saved = quarrySave(t)
	m := newMason(t, easeltest.Open(t), config, screen.Continue{})
	if m.wait(2); m.g.Hash() != config.Saved.Hash || len(m.g.Chests) != 2 {
		t.Fatalf("it stands at tick %d with %d chests", m.g.Tick, len(m.g.Chests))
	}
	chest, stones := m.g.Chests[0].Chest, m.g.Tally.Stones
	m.press('P')
	m.press('E')
	if p := m.store.profile; m.top() == screen.Screen(m.run) || p.Coins != chest.Coins || p.Gems != chest.Gems || p.Opened != 1 {
		t.Fatalf("%T is showing, and %+v is stored for %+v", m.top(), p.Balance, chest)
	}
	m.Back()
	m.frames(2)
	if m.press(gfx.KeySpace); m.g.Tally.Stones != stones {
		t.Error("a Space too many, on the way out of the reveal, dropped a stone")
	}
	m.Restart(screen.Run{Mode: siegeRun.Mode, GivesUpSave: true}) // which gives this run up
	m.frames(1)
	if p := m.store.profile; len(p.Vault) != 1 || p.BestOn(endless) != int64(config.Saved.Score) || m.Runs()[0].Mode != quarry.Mode {
		t.Errorf("%d chests went to the Vault, and the best is %d", len(p.Vault), p.BestOn(endless))
	}
}

func TestADailyQuarryIsRankedProvedAndWatchedToItsEnd(t *testing.T) {
	const now = 1_773_500_000_000
	var ranked []*replay.Replay
	config := calmConfig()
	config.Ranked = func(r *replay.Replay) { ranked = append(ranked, r) }
	m := newMason(t, easeltest.Open(t), config, screen.DailyRun(screen.OfficialVenues(quarry.Mode)[0].Course, now))
	for !m.run.Ended() {
		m.press(gfx.KeySpace)
	}
	m.wait(3)
	m.click(ui.Named("watch"))
	if len(ranked) != 1 || ranked[0].Seed != 20260314 || ranked[0].Ending != replay.Over || m.Saved() != nil {
		t.Fatalf("%d runs were handed on", len(ranked))
	}
	if err := replay.Verify(t.Context(), ranked[0], rules.Carried); err != nil {
		t.Error(err)
	}
	if rows := board.Local(m.Runs(), rules.Rankable, board.QueryFor(endless)); len(rows) != 1 || rows[0].Score != int64(m.g.Points) {
		t.Errorf("the board has %+v, want %d points", rows, m.g.Points)
	}
	watching := m.top().(*theater.Screen)
	begun := watching.Game().Ended()
	if m.wait(3); begun || watching.Game().Hash() != m.g.Hash() {
		t.Error("the theater did not play it from its start to its end")
	}
}

func TestWatchingAMasonTakesNoKeysAndPaysNothing(t *testing.T) {
	easel := easeltest.Open(t)
	idle := newMason(t, easel, calmConfig(), screen.Run{Mode: quarry.Mode, Bot: bot.Idle})
	if idle.press(gfx.KeySpace); idle.g.Tally.Stones != 0 {
		t.Error("a key dropped the bot's stone")
	}
	m := newMason(t, easel, calmConfig(), screen.Run{Mode: quarry.Mode, Seed: 1, Bot: bot.Expert})
	m.wait(28)
	if m.run.Leave(); m.g.Lines < 10 || m.ctx.Profile.BestOn(endless) != 0 || m.ctx.Profile.Opened+int64(len(m.ctx.Profile.Vault)) != 0 {
		t.Errorf("%d rows left the profile %+v", m.g.Lines, m.ctx.Profile)
	}
}

// BenchmarkQuarry draws whole frames of the expert's play at 1280×720, and reads each back.
func BenchmarkQuarry(b *testing.B) {
	config := testConfig()
	config.Width, config.Height = 1280, 720
	m := newMason(b, easeltest.Open(b), config, screen.Run{Mode: quarry.Mode, Seed: 1, Bot: bot.Expert})
	m.wait(30)
	m.blind = false
	b.ReportAllocs()
	for b.Loop() {
		m.frames(1)
	}
}
