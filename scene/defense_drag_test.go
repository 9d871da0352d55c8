package scene

import (
	"testing"

	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

var (
	binRegion   = ui.Named("bin")
	shelfRegion = ui.Named("shelf")
)

func (k *keeper) wantStanding(id defense.ID, x, y int) {
	k.t.Helper()
	const slack = 2 // field pixels
	tower := k.g.Tower(id)
	gotX, gotY := tower.Pos.Pixel()
	if !tower.OnField || max(gotX-x, x-gotX, gotY-y, y-gotY) > slack {
		k.t.Errorf("the tower is at %d,%d (placed: %v), want %d,%d", gotX, gotY, tower.OnField, x, y)
	}
}

func TestTowersGoWhereTheyAreDragged(t *testing.T) {
	easel := easeltest.Open(t)
	for _, c := range []struct {
		width, height int
		scale         float32
	}{{480, 270, 1}, {480, 270, 2}, {195, 422, 1}, {195, 422, 0.8}} {
		config := calmConfig()
		config.Width, config.Height, config.Settings.UIScale = c.width, c.height, c.scale
		k := newKeeper(t, easel, config, siegeRun)
		tower := k.benched(1, kind.Plain)
		k.drag(k.at(towerRegion(tower)), ground(&k.ctx, 600, 200))
		k.wantStanding(tower, 600, 200)
		k.drag(k.at(towerRegion(tower)), ground(&k.ctx, 1400, 650))
		k.wantStanding(tower, 1400, 650)
		k.dragOnto(towerRegion(tower), shelfRegion)
		if len(k.g.Bench) != 1 {
			t.Fatalf("%v: the tower did not return to the bench", c)
		}
		k.dragOnto(towerRegion(tower), binRegion)
		if k.g.Tower(tower) != nil {
			t.Errorf("%v: the tower was not discarded", c)
		}
	}
}

func TestTowersMergeBetweenBenchAndField(t *testing.T) {
	k := siegeKeeper(t)
	for _, c := range [][2]bool{{false, false}, {false, true}, {true, false}, {true, true}} {
		k.g.Field, k.g.Bench = nil, nil
		give := func(onField bool, attribute kind.Attribute, x int) defense.ID {
			if onField {
				return k.placed(2, attribute, x, 380)
			}
			return k.benched(2, attribute)
		}
		dragged, target := give(c[0], kind.Fire, 500), give(c[1], kind.Water, 900)
		k.dragOnto(towerRegion(dragged), towerRegion(target))
		if got := k.g.Tower(target); k.g.Tower(dragged) != nil || got.Level != 3 || got.Attribute != kind.Fire || got.OnField != c[1] {
			t.Errorf("placed %v: the result is %+v", c, got.TowerTag)
		}
	}
}

func TestUnequalTowersAreRefusedUnlessTheFieldIsFull(t *testing.T) {
	k := siegeKeeper(t)
	standing, spare := k.placed(1, kind.Plain, 500, 600), k.benched(2, kind.Plain)
	k.dragOnto(towerRegion(spare), towerRegion(standing))
	k.wantSaid("Only towers of the same level merge")

	for i := range 9 {
		k.placed(3, kind.Plain, 300+150*i, 100)
	}
	k.drag(k.at(towerRegion(spare)), ground(&k.ctx, 1500, 600))
	k.wantSaid("The field is full: merge, or raise the limit")
	k.dragOnto(towerRegion(spare), towerRegion(standing))
	k.wantStanding(spare, 500, 600)
	if k.g.Tower(standing).OnField {
		t.Error("the replaced tower is still on the field")
	}
}

func TestRightClickShuttlesATower(t *testing.T) {
	k := siegeKeeper(t)
	tower := k.benched(1, kind.Plain)
	for _, placed := range []bool{true, false} {
		k.in.Cursor, k.in.Right.Pressed = k.at(towerRegion(tower)), true
		k.frames(2)
		if k.g.Tower(tower).OnField != placed {
			t.Errorf("placed = %v after a right click", !placed)
		}
	}
}

func TestADragMayComeToNothing(t *testing.T) {
	k := siegeKeeper(t)
	for name, interrupt := range map[string]func(tower defense.ID){
		"outside the window": func(defense.ID) { k.mouse(gfx.V(-40, 900), true) },
		"Escape":             func(defense.ID) { k.press(gfx.KeyEscape) },
		"a right click":      func(defense.ID) { k.in.Right.Pressed = true },
		"merged meanwhile":   func(defense.ID) { k.press('A') },
		"a lost release":     func(defense.ID) { k.in.Left.Down = false },
	} {
		k.g.Bench = nil
		k.benched(1, kind.Plain)
		tower := k.benched(1, kind.Plain)
		k.mouse(k.at(towerRegion(tower)), true)
		k.mouse(ground(&k.ctx, 900, 380), true)
		interrupt(tower)
		k.frames(1)
		k.mouse(k.in.Cursor, false)
		if len(k.g.Field) != 0 || k.run.Said() != "" || k.ticksIn(0.1) == 0 {
			t.Errorf("%s: %d placed, said %q, or the run is paused", name, len(k.g.Field), k.run.Said())
		}
	}
}

func TestItemsGoWhereTheyAreDragged(t *testing.T) {
	k := siegeKeeper(t)
	tower, other := k.placed(1, kind.Plain, 400, 200), k.placed(1, kind.Plain, 400, 600)
	oil, moreOil, scope := k.stocked(kind.Oil, 20), k.stocked(kind.Oil, 30), k.stocked(kind.Scope, 10)
	wantWorn := func(by, item defense.ID, slot int) {
		t.Helper()
		if got := k.g.Tower(by).Equipment[slot].ID; got != item {
			t.Fatalf("slot %d holds item %d, want %d", slot, got, item)
		}
	}
	k.press(gfx.KeyTab)
	k.dragOnto(itemRegion(scope), itemRegion(oil))
	k.wantSaid("Only items of the same kind merge")
	k.dragOnto(itemRegion(moreOil), itemRegion(oil))
	if merged, _ := k.g.Item(oil); len(k.g.Items) != 2 || merged.Percent < 20 || merged.Percent > 50 {
		t.Fatalf("20%% and 30%% merged into %v", k.g.Items)
	}
	k.dragOnto(itemRegion(oil), towerRegion(tower))
	wantWorn(tower, oil, 0)
	k.dragOnto(itemRegion(scope), towerRegion(tower))
	k.wantSaid("That tower has no free slot")
	k.dragOnto(itemRegion(k.stocked(kind.Oil, 5)), towerRegion(tower))
	if len(k.g.Items) != 1 {
		t.Errorf("an item dropped on a tower that wears its kind did not merge: %v", k.g.Items)
	}

	k.inspect(tower)
	second := ui.ID{Name: "slot", N: 1}
	k.dragOnto(itemRegion(scope), second)
	k.wantSaid("Upgrade this tower to open that slot")
	k.dragOnto(itemRegion(scope), itemRegion(oil))
	wantWorn(tower, scope, 0)
	k.g.Tower(tower).Power = 10
	k.dragOnto(itemRegion(scope), second)
	wantWorn(tower, scope, 1)
	k.dragOnto(itemRegion(scope), towerRegion(other))
	wantWorn(other, scope, 0)
	k.click(itemRegion(oil))
	wantWorn(tower, oil, 0)
	k.click(itemRegion(oil))
	wantWorn(tower, 0, 0)
	k.click(itemRegion(oil))
	k.dragOnto(itemRegion(oil), shelfRegion)
	wantWorn(tower, 0, 0)
	k.dragOnto(itemRegion(oil), binRegion)
	if len(k.g.Items) != 0 {
		t.Errorf("the inventory still holds %v", k.g.Items)
	}
}

func TestAnItemReachesABenchedTowerByItsTab(t *testing.T) {
	k := siegeKeeper(t)
	tower, item := k.benched(1, kind.Plain), k.stocked(kind.Powder, 20)
	k.press(gfx.KeyTab)
	k.mouse(k.at(itemRegion(item)), true)
	k.mouse(k.at(ui.ID{Name: "tab"}), true)
	k.mouse(k.at(towerRegion(tower)), true)
	k.mouse(k.in.Cursor, false)
	if k.g.Tower(tower).Equipment[0].ID != item {
		t.Error("the tower does not wear the item")
	}
}

func TestBenchOf500(t *testing.T) {
	k := siegeKeeper(t)
	for i := range 499 {
		k.g.LastID++
		k.g.Bench = append(k.g.Bench, defense.Tower{TowerTag: defense.TowerTag{ID: k.g.LastID, Level: 2 + i%2, Star: 1}})
	}
	lowest := k.benched(1, kind.Plain)
	onShow := 0
	for _, tower := range k.g.Bench {
		if _, shown := k.ctx.Find(towerRegion(tower.ID)); shown {
			onShow++
		}
	}
	if onShow != 18 || k.shows(towerRegion(lowest)) {
		t.Errorf("%d cards are drawn, want the best two rows of nine", onShow)
	}
	k.in.Cursor, k.in.Wheel = k.at(shelfRegion), gfx.V(0, -500)
	k.wait(1)
	if !k.shows(towerRegion(lowest)) {
		t.Error("the wheel does not reach the last card")
	}
	k.click(ui.Named("sort"))
	k.click(ui.Named("sort"))
	k.wait(1)
	k.click(binRegion)
	k.click(towerRegion(lowest)) // now the newest, and so the first
	if len(k.g.Bench) != 499 || k.g.Tower(lowest) != nil {
		t.Errorf("%d towers are left after discarding the newest", len(k.g.Bench))
	}
	// 250 of level 2 and 249 of level 3 are worth 374 of level 3, and 374 has six ones in binary.
	k.click(ui.Named("merge-all"))
	if len(k.g.Bench) != 6 {
		t.Errorf("merge all left %d towers, want 6", len(k.g.Bench))
	}
}

func TestMergeAllPairsOnlyItemsThatGainOnAverage(t *testing.T) {
	k := siegeKeeper(t)
	best, poor := k.stocked(kind.Oil, 40), k.stocked(kind.Oil, 10)
	k.stocked(kind.Scope, 30)
	k.stocked(kind.Scope, 20)
	k.press(gfx.KeyTab)
	k.press('A')
	if items := k.g.Items; len(items) != 3 || items[0].ID != best || items[1].ID != poor {
		t.Errorf("got %v, want both oils and one scope", items)
	}
}
