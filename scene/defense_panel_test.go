package scene

import (
	"testing"

	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

var timeTab = ui.ID{Name: "currency", N: int(defense.Time)}

func TestOnlyAPlacedTowersPanelPausesCombat(t *testing.T) {
	k := siegeKeeper(t)
	standing, spare := k.placed(1, kind.Plain, 500, 380), k.benched(2, kind.Plain)
	k.inspect(standing)
	k.click(ui.Named("summon"))
	if ticks := k.ticksIn(0.5); ticks != 0 || len(k.g.Bench) != 2 {
		t.Errorf("under a placed tower's panel %d ticks ran and the bench has %d towers, want 0 and 2", ticks, len(k.g.Bench))
	}
	k.press(gfx.KeyEscape)
	k.press('U')
	if k.ticksIn(0.5) == 0 || !k.shows(buyRegion(defense.UpCastle)) {
		t.Error("the upgrade panel paused the run, or did not open")
	}
	k.press('U')
	k.inspect(spare)
	if k.ticksIn(0.5) == 0 || !k.shows(ui.Named("priority")) {
		t.Error("a benched tower's panel paused the run, or did not open")
	}
	k.clickAt(ground(&k.ctx, 800, 150))
	k.wantStanding(spare, 800, 150)
}

func TestNextTowerVisitsEachAndThenResumes(t *testing.T) {
	k := siegeKeeper(t)
	k.placed(1, kind.Plain, 400, 200)
	k.placed(1, kind.Plain, 400, 600)
	for range 2 {
		k.press('N')
		k.press('Q')
	}
	k.press('N')
	if k.g.Field[0].Power != 1 || k.g.Field[1].Power != 1 || k.ticksIn(0.1) == 0 {
		t.Errorf("the field is %+v, or the run is still paused", k.g.Field)
	}
}

func TestTowerPanel(t *testing.T) {
	k := siegeKeeper(t)
	id := k.placed(2, kind.Fire, 500, 380)
	k.inspect(id)
	tower := k.g.Tower(id)
	k.g.Gold, tower.Time = 4000, 120

	k.click(buyRegion(defense.UpRange)) // 5 × 2
	k.press('X')
	k.press('Q') // 5 × 2 × (1² + … + 10²)
	k.click(timeTab)
	k.click(ui.ID{Name: "buy-time", N: int(defense.UpSpeed)}) // 1 + … + 7, after which it is at its cap
	k.click(ui.ID{Name: "buy-time", N: int(defense.UpStar)})  // 50
	if tower.Range != 1 || tower.Power != 10 || tower.Speed != 7 || tower.Star != 2 || k.g.Gold != 4000-10-3850 || tower.Time != 120-28-50 {
		t.Errorf("got %+v with %d gold", *tower, k.g.Gold)
	}
	k.click(ui.Named("amount"))
	k.click(ui.Named("amount"))
	k.click(ui.ID{Name: "buy-time", N: int(defense.UpRange)}) // 2 + … + 8
	k.click(ui.ID{Name: "buy-time", N: int(defense.UpRange)})
	k.wantSaid("This tower hasn't enough Time")
	k.click(ui.Named("priority"))
	k.press('T')
	if tower.Range != 8 || tower.Time != 7 || tower.Priority != defense.Oldest || !tower.AutoSpend {
		t.Errorf("got %+v", *tower)
	}

	k.press('B')
	if k.g.Tower(id).OnField || k.shows(ui.Named("priority")) {
		t.Error("the tower stayed on the field, or its panel stayed open")
	}
	k.inspect(id)
	k.press(gfx.KeyDelete)
	if k.g.Tower(id) == nil {
		t.Fatal("one press discarded the tower")
	}
	k.press(gfx.KeyDelete)
	if k.g.Tower(id) != nil {
		t.Error("two presses did not discard the tower")
	}
}

func TestUpgradePanelSellsAllEight(t *testing.T) {
	k := siegeKeeper(t)
	k.g.Gold = 5 + 3*25 + 30 + 10 + 8 + 7
	k.click(ui.Named("upgrades"))
	k.wait(0.25)
	for upgrade := range defense.UpSpeed {
		k.click(buyRegion(upgrade))
	}
	want := defense.Upgrades{SummonLevel: 2, Speed: 1, Power: 1, Range: 1, Castle: 1, TowerLimit: 1, CritChance: 1, CritDamage: 1}
	if k.g.Upgrades != want || k.g.Gold != 0 {
		t.Errorf("got %+v with %d gold left", k.g.Upgrades, k.g.Gold)
	}
	k.g.Gold = sim.MaxAmount
	k.press('X')
	k.press('X')
	k.click(buyRegion(defense.UpTowerLimit))
	k.wantSaid("That price is out of reach")
}

func TestIdleTimeIsFlaggedAndCanBeSpentForAll(t *testing.T) {
	k := siegeKeeper(t)
	rich, poor := k.placed(1, kind.Plain, 500, 380), k.placed(1, kind.Plain, 900, 380)
	k.g.Tower(rich).Time = 50
	flag := func(id defense.ID) ui.ID { return ui.ID{Name: "idle-time", N: int(id)} }
	if k.shows(flag(poor)) {
		t.Error("a tower without Time is flagged")
	}
	for i, step := range []struct {
		act        func()
		rich, poor bool
	}{
		{func() { k.click(flag(rich)) }, true, false},
		{func() { k.press('T') }, true, true},
		{func() { k.press('T') }, false, false},
	} {
		step.act()
		if a, b := k.g.Tower(rich).AutoSpend, k.g.Tower(poor).AutoSpend; a != step.rich || b != step.poor {
			t.Errorf("step %d: auto-spend is %v and %v", i, a, b)
		}
	}
}

func TestAnUpgradeTakesNoGoldPastItsCap(t *testing.T) {
	k := newKeeper(t, easeltest.Open(t), calmConfig(), screen.Run{Mode: defense.Classic})
	id := k.placed(1, kind.Plain, 500, 380)
	k.inspect(id)
	k.g.Gold = 1_000_000
	k.press('X')
	k.press('X')
	// Each step takes 120 ms off a second, down to 250 ms. Those seven steps cost 5 × (1² + … + 7²).
	for range 2 {
		k.press('W')
		if speed := k.g.Tower(id).Speed; speed != 7 || k.g.Gold != 1_000_000-5*140 {
			t.Fatalf("buying a hundred steps gave %d, and left %d gold", speed, k.g.Gold)
		}
	}
	k.wantSaid("That is at its cap: more would change nothing")

	k.press('U')
	k.g.Upgrades.Speed, k.g.Gold = 100, sim.MaxAmount
	k.press('W')
	if k.g.Upgrades.Speed != 100 {
		t.Errorf("the global speed rose to %d", k.g.Upgrades.Speed)
	}
}

func TestNoPanelHidesWhatItIsAbout(t *testing.T) {
	easel := easeltest.Open(t)
	for _, size := range [][2]int{{480, 270}, {195, 422}} {
		config := calmConfig()
		config.Width, config.Height = size[0], size[1]
		k := newKeeper(t, easel, config, screen.Run{Mode: defense.Classic})
		covers := func(cover ui.ID, at gfx.Vec2) bool {
			area, shown := k.ctx.Find(cover)
			if !shown {
				t.Fatalf("%v does not show", cover)
			}
			return area.Contains(at)
		}
		for x := 250; x < defense.FieldWidth; x += 300 {
			k.g.Field = nil
			tower := towerRegion(k.placed(1, kind.Plain, x, 380))
			k.press('N')
			if covers(screen.SheetID, k.at(tower)) {
				t.Errorf("%v: the panel of the tower at x = %d covers it", size, x)
			}
			k.press('U')
			k.press('P')
			if covers(screen.SheetID, k.at(tower)) || covers(ui.Named("pause-bar"), k.at(tower)) {
				t.Errorf("%v: the upgrades or the pause menu cover the field at x = %d", size, x)
			}
			k.press('P')
		}
	}
}
