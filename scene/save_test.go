package scene

import (
	"slices"
	"strings"
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/screen"
	battle "mergekeep/scene/internal/screen/defense"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/replay"
)

// chestWaiting is a person's save at 70 s of Siege, with the first boss's chest unopened.
func chestWaiting(t *testing.T) *replay.Replay {
	t.Helper()
	first, err := rules.OfSeason(defense.Siege, 1)
	if err != nil {
		t.Fatal(err)
	}
	siege := first.Defense
	expert, _ := bot.New(bot.Expert, 1)
	expert.KeepChests = true
	start := rules.NewReplay(siege, 1)
	start.Run = 5
	return expert.Record(start, defense.New(siege, 1), 70*sim.TicksPerSecond)
}

// continued starts the game again from a save's file, and resumes it.
func continued(t *testing.T, d *driver, saved *replay.Replay) *keeper {
	t.Helper()
	file, err := replay.Encode(saved)
	if err != nil {
		t.Fatal(err)
	}
	config := calmConfig()
	if config.Saved, err = replay.Decode(file); err != nil {
		t.Fatal(err)
	}
	config.Profile = d.ctx.Profile.Clone()
	d = newDriver(t, d.easel, config, screen.Continue{})
	run, ok := d.top().(*battle.Screen)
	if !ok {
		t.Fatalf("%T is showing, with %q", d.top(), d.notices.Waiting())
	}
	return &keeper{d, run, run.Game()}
}

func newTitle(t *testing.T, saved *replay.Replay) *driver {
	t.Helper()
	config := calmConfig()
	config.Saved = saved
	return newDriver(t, easeltest.Open(t), config, screen.Title{})
}

func TestARunSavesItselfAndIsContinuedExactly(t *testing.T) {
	k := siegeKeeper(t)
	for _, key := range "SSADF" {
		k.press(gfx.Key(key))
	}
	k.wait(6)
	if behind := k.g.Tick - k.Saved().Ticks; behind > 2*2*sim.TicksPerSecond {
		t.Errorf("after 6 s at 2× the save is %d ticks behind", behind)
	}
	k.press('P')
	k.wait(0.25)
	k.click(ui.Named("leave"))
	if len(k.Runs()) > 0 || k.ctx.Profile.Best(defense.Siege) > 0 {
		t.Error("leaving ended the run")
	}
	var speeds []int
	for _, pace := range k.Saved().Track.Paces {
		speeds = append(speeds, pace.Speed)
	}
	if speeds = slices.Compact(speeds); !slices.Equal(speeds, []int{1, 2, 0}) {
		t.Errorf("the track has the speeds %v", speeds)
	}
	again := continued(t, k.driver, k.Saved())
	if again.ticksIn(0.5) != 0 || again.g.Hash() != k.g.Hash() || len(again.g.Field) != 1 {
		t.Errorf("it was left at tick %d with hash %v, and stands at %d with %v", k.g.Tick, k.g.Hash(), again.g.Tick, again.g.Hash())
	}
}

func TestAnOlderSavePaysNoChestTwiceAndTheTrackKeepsTheReveal(t *testing.T) {
	older := chestWaiting(t)
	d := newTitle(t, nil)
	var gems int64
	for attempt := range 2 {
		k := continued(t, d, older)
		gems = k.g.Chests[0].Chest.Gems
		k.press('C')
		k.wait(0.5)
		k.press(gfx.KeySpace)
		k.press(gfx.KeyEscape)
		k.leave(2) // the window closes on the reveal
		shown := k.Saved().Track.Reveals
		if len(shown) != 1 || shown[0].Tick != older.Ticks || len(shown[0].Clicks) != 1 || shown[0].Skip == nil || shown[0].Chests[0].NewCard != (attempt == 0) {
			t.Fatalf("attempt %d left the reveals %+v", attempt, shown)
		}
		d = k.driver
	}
	if p := d.store.profile; p.Opened != 1 || p.Gems != gems {
		t.Errorf("%d chests and %d gems were paid, want 1 and %d", p.Opened, p.Gems, gems)
	}
}

func TestANewRunGivesUpTheSavedOneButABotsDoesNot(t *testing.T) {
	saved := chestWaiting(t)
	d := newTitle(t, saved)
	d.Restart(screen.Run{Mode: defense.Classic, Bot: bot.Novice})
	d.wait(6)
	d.Restart(screen.Title{})
	if d.frames(1); d.Saved() != saved || len(d.Runs()) != 1 || rules.Rankable(d.Runs()[0].Summary) {
		t.Fatalf("a bot's run left %v", d.Runs())
	}
	d.Restart(screen.Run{Mode: defense.Classic, Daily: true})
	d.frames(2)
	settleMenu(d)
	d.click(ui.Named("give-up"))
	old, p := d.Runs()[0], d.store.profile
	if old.Score != 70 || !rules.Rankable(old.Summary) || p.Best(defense.Siege) != 70 || len(p.Vault) != 1 || !d.Saved().Daily {
		t.Errorf("the saved run became %+v, with %d chests in the Vault", old, len(p.Vault))
	}
}

func TestNoWayIntoANewRunGivesUpTheSavedOneWithoutAsking(t *testing.T) {
	saved, easel := chestWaiting(t), easeltest.Open(t)
	for name, way := range map[string]struct {
		first  screen.Route
		button string
	}{
		"the title":        {screen.Title{Mode: defense.Classic}, "play"},
		"today's run":      {screen.Title{Mode: defense.Classic}, "daily"},
		"the set-up":       {screen.Setup{}, "start"},
		"today's Siege":    {screen.Daily{}, "start"},
		"an empty board":   {screen.Scores{Mode: defense.Classic}, "play"},
		"the command line": {first: quarryRun},
	} {
		config := calmConfig()
		config.Saved = saved
		d := newDriver(t, easel, config, way.first)
		if way.button != "" {
			settleMenu(d)
			d.click(ui.Named(way.button))
		}
		d.click(ui.Named("give-up")) // too soon to be an answer
		settleMenu(d)
		if shown := screenNames(d.stack); !strings.HasSuffix(shown, "giveup") || d.Saved() != saved {
			t.Fatalf("%s led to %s", name, shown)
		}
		if way.button == "" {
			d.press(gfx.KeyEnter)
			if run, ok := d.top().(*battle.Screen); !ok || run.Game().Hash() != saved.Hash {
				t.Errorf("%s: Enter led to %T, and not to the saved run", name, d.top())
			}
		} else if d.press(gfx.KeyEscape); len(d.stack) != 1 || d.Saved() != saved {
			t.Errorf("%s: Escape led to %s", name, screenNames(d.stack))
		}
		if len(d.Runs()) > 0 {
			t.Errorf("%s gave the run up", name)
		}
		d.leave(len(d.stack))
	}
}

func TestASaveThatDoesNotRerunIsKeptAndTheGameGoesOn(t *testing.T) {
	saved := chestWaiting(t)
	saved.Checks[3]++
	d := newTitle(t, saved)
	d.Restart(screen.Continue{})
	d.frames(2)
	if _, playing := d.top().(*battle.Screen); playing || d.Saved() != nil || !d.Runs()[0].Kept || len(d.notices.Waiting()) != 1 {
		t.Errorf("%T is showing, with %q and %v", d.top(), d.notices.Waiting(), d.Runs())
	}
}

func TestAFinishedRunIsHandedOnProvedAndWatched(t *testing.T) {
	var ranked []*replay.Replay
	config := calmConfig()
	config.Settings.Nickname, config.Ranked = "한별", func(r *replay.Replay) { ranked = append(ranked, r) }
	k := newKeeper(t, easeltest.Open(t), config, siegeRun)
	for _, key := range "SDFF" {
		k.press(gfx.Key(key))
	}
	for !k.run.Ended() {
		k.wait(1)
	}
	k.wait(4)
	k.click(ui.Named("watch"))
	if len(ranked) != 1 || ranked[0].Ending != replay.Over || ranked[0].Name != "한별" || k.Saved() != nil || k.watched().Over {
		t.Fatalf("%d runs were handed on", len(ranked))
	}
	if err := replay.Verify(t.Context(), ranked[0], rules.Carried); err != nil {
		t.Error(err)
	}
}
