package scene

import (
	"testing"
	"time"

	"mergekeep/assets/rules"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/screen"
	battle "mergekeep/scene/internal/screen/defense"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/board"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

var fireTwo = loot.Card{Attribute: kind.Fire, Star: 2}

func siegeOn(mapName string, rank int, banner loot.Card) screen.Run {
	return screen.Run{Mode: defense.Siege, Season: 2, Map: mapName, Rank: rank, Banner: banner, Seed: 4242}
}

func TestNothingLockedCanBeStartedOrRemembered(t *testing.T) {
	d, m := openMenu(t, testConfig(), screen.Setup{})
	for _, step := range [][2]ui.ID{
		{{Name: "map", N: 1}, {Name: "map"}}, {{Name: "rank", N: 2}, {Name: "rank", N: 1}}, {{Name: "banner-fire", N: 2}, {Name: "banner-none"}},
	} {
		d.click(step[0])
		d.press(gfx.KeyEnter)
		d.press('B') // with no coins
		if m.wantRoutes(t); d.ctx.Profile.LastChoice() != (profile.Choice{Rank: 1}) {
			t.Errorf("%v was remembered", step[0])
		}
		d.click(step[1])
		d.press(gfx.KeyEnter)
		m.wantRoutes(t, siegeOn("meadow", 1, loot.Card{}))
	}
}

func TestAMapIsBoughtInPlaceAndTheChoiceIsRemembered(t *testing.T) {
	config := testConfig()
	config.Profile.Coins, config.Profile.RanksCleared, config.Profile.Album = profile.Desert.Price()+5, 2, []loot.Card{fireTwo}
	d, m := openMenu(t, config, screen.Setup{})
	for _, key := range []gfx.Key{gfx.KeyTab, gfx.KeyEnter, 'B', gfx.KeyDown, gfx.KeyRight} {
		d.press(key)
	}
	d.click(ui.ID{Name: "keycap", N: int(gfx.KeyDown)})
	d.press(gfx.KeyEnter)
	m.wantRoutes(t, siegeOn("desert", 3, fireTwo))
	if m.stored.Coins != 5 {
		t.Errorf("%d coins are left", m.stored.Coins)
	}

	config.Profile = m.stored.Clone()
	d = newDriver(t, d.easel, config, screen.Setup{})
	d.press(gfx.KeyEnter)
	if got, want := d.Saved().Setup(), (defense.Setup{Map: "desert", Rank: 3, Banner: fireTwo}); got != want {
		t.Errorf("the next game began with %+v", got)
	}
	d.leave(1)
}

func TestTheFirstSeasonAndItsDailyAreStillOffered(t *testing.T) {
	d, m := openMenu(t, testConfig(), screen.Setup{})
	d.click(ui.Named("first-season"))
	d.press(gfx.KeyEnter)
	d.Restart(screen.Title{})
	d.frames(2)
	d.click(ui.Named("daily"))
	m.wantRoutes(t, screen.Run{Mode: defense.Siege, Season: 1, Seed: 4242}, screen.Run{Mode: defense.Siege, Season: 1, Seed: 19700101, Daily: true})
}

// giveUp ends the run that is showing, and waits for its summary.
func giveUp(d *driver) {
	d.top().(*battle.Screen).EndLongAgo()
	d.wait(1)
}

func TestASetupFromTheCommandLineLastsThroughContinueAndTryAgain(t *testing.T) {
	want := defense.Setup{Map: "snow", Rank: 7, Banner: fireTwo}
	d := newDriver(t, easeltest.Open(t), calmConfig(), siegeOn("snow", 7, fireTwo))
	d.leave(1)
	k := continued(t, d, d.Saved())
	if k.g.Rules.Setup != want || len(k.g.Relics) != 1 {
		t.Errorf("it continued with %+v and %d relics", k.g.Rules.Setup, len(k.g.Relics))
	}
	giveUp(k.driver)
	k.click(ui.Named("try-again"))
	k.press(gfx.KeyEnter)
	if saved := k.Saved(); saved == nil || saved.Setup() != want || k.ctx.Profile.LastChoice() != (profile.Choice{Rank: 1}) {
		t.Errorf("Try again began %+v, and the profile remembers %+v", saved, k.ctx.Profile.LastChoice())
	}
	k.leave(1)
}

func TestAfterAWinTryAgainOffersTheRankThatItOpened(t *testing.T) {
	k := newKeeper(t, easeltest.Open(t), calmConfig(), siegeOn("meadow", 1, loot.Card{}))
	k.g.Won = true
	giveUp(k.driver)
	k.click(ui.Named("try-again"))
	k.press(gfx.KeyEnter)
	if saved := k.Saved(); saved == nil || saved.Rank != 2 || k.store.profile.LastChoice().Rank != 2 {
		t.Errorf("Try again began %+v", saved)
	}
	k.leave(1)
}

// wallClock lets a test set the time.
type wallClock struct {
	screen.Host
	now time.Time
}

func (w *wallClock) UnixMillis() int64 { return w.now.UnixMilli() }

func TestTodaysRunTurnsAtMidnightUTCAndARunKeepsItsDay(t *testing.T) {
	const saturday, sunday = board.Day(20526), board.Day(20527) // 14 and 15 March 2026
	seoul, honolulu := time.FixedZone("KST", 9*60*60), time.FixedZone("HST", -10*60*60)
	var ranked []*replay.Replay
	config := calmConfig()
	config.Ranked = func(r *replay.Replay) { ranked = append(ranked, r) }
	d := newDriver(t, easeltest.Open(t), config, screen.Title{})
	clock := &wallClock{d.app, time.Date(2026, 3, 15, 8, 59, 59, 0, seoul)}
	d.ctx.Host = clock
	d.ctx.SetPar(20260314, 900)
	d.ctx.SetPar(20260315, 900)

	d.click(ui.Named("daily"))
	d.press(gfx.KeyEnter)
	d.wait(2)
	clock.now = time.Date(2026, 3, 14, 14, 0, 1, 0, honolulu) // two seconds later
	giveUp(d)
	if streak := d.ctx.Profile.Daily; !streak.Played(int64(saturday)) || streak.Played(int64(sunday)) {
		t.Errorf("the streak is %+v", streak)
	}
	d.click(ui.Named("try-again"))
	d.press(gfx.KeyEnter)
	d.wait(2)
	giveUp(d)
	defer d.leave(1)

	if p := d.ctx.Profile; len(ranked) != 2 || p.Daily.On(int64(sunday)) != 2 || len(p.Records) > 0 {
		t.Fatalf("%d runs were ranked, with the streak %+v and the records %v", len(ranked), p.Daily, p.Records)
	}
	for i, seed := range []uint64{20260314, 20260315} {
		run := ranked[i]
		if err := replay.Verify(t.Context(), run, rules.Carried); err != nil || run.Seed != seed || !run.Daily || !run.Twisted() {
			t.Errorf("run %d is %+v: %v", i, run.Summary, err)
		}
		q := board.QueryFor(run.Course())
		if rows := board.Local(d.Runs(), rules.Rankable, q); len(rows) > 0 {
			t.Errorf("the ordinary board has %v", rows)
		}
		q.Daily = saturday + board.Day(i)
		if rows := board.Local(d.Runs(), rules.Rankable, q); len(rows) != 1 || rows[0].File != run.ID() {
			t.Errorf("the board of %d has %v", seed, rows)
		}
	}
}

func TestParIsTheExpertsScore(t *testing.T) {
	const seed = 20260314
	set, err := rules.Of(defense.Siege)
	if err != nil {
		t.Fatal(err)
	}
	set.Defense.Castle.HP = 1 // so that the run is short
	if err := set.SetUp(defense.Setup{Rank: 10, Twists: [2]string{"stampede", "three_kings"}}); err != nil {
		t.Fatal(err)
	}
	var ctx screen.Context
	got, known := ctx.Par(set.Defense, seed)
	start := set.NewReplay(seed)
	want, err := bot.Record(bot.Expert, start, replay.Start(set.Rules(), start.Summary), replay.MaxTicks)
	for ; !known; got, known = ctx.Par(set.Defense, seed) {
		time.Sleep(time.Millisecond)
	}
	if err != nil || got != int64(want.Score) {
		t.Errorf("par is %d, and the expert scores %d (%v)", got, want.Score, err)
	}
}
