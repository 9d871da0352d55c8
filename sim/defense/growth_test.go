package defense_test

import (
	"testing"

	"mergekeep/sim"
	. "mergekeep/sim/defense" //nolint:revive // the tests read as commands
	"mergekeep/sim/kind"
)

func TestEverySourceOfPowerMultipliesTheOthers(t *testing.T) {
	a := lane(t, func(r *Rules) {
		r.Towers.StarFactor[1], r.Shop.OwnPower.Step, r.Shop.Power.Step = 1_500_000, 10, 25
		r.Shop.OwnSpeed.Step, r.Shop.Speed.Step = 25, 100
	})
	a.grant("glass_cannon")
	tower := Tower{TowerTag: TowerTag{Level: 3, Star: 2}, Power: 2, Speed: 1}
	tower.Equipment = [SlotCount]Item{{ID: 1, Kind: kind.Powder, Percent: 50}, {ID: 2, Kind: kind.Oil, Percent: 60}}
	stats := a.StatsWith(&tower, &Upgrades{Power: 4, Speed: 1})
	equal(t, "100 × 2.2² × 1.5 × 1.2 × 2 × 1.5 × 1.5", stats.Damage, 3919) // 2613.6 is rounded before the relic's share.
	equal(t, "a second over 1.25 × 2 × 1.6", stats.IntervalMicros, 250_000)
}

func TestAMergedTowerBeatsItsHalvesAndEverythingHasABound(t *testing.T) {
	r := seasonTwo(t, Setup{})
	g := New(r, 1)
	for attribute := range kind.Attribute(kind.AttributeCount) {
		tower := Tower{TowerTag: TowerTag{Attribute: attribute, Star: 1}}
		for tower.Level = 1; tower.Level < r.TopTowerLevel(); tower.Level++ {
			merged := tower
			merged.Level++
			equal(t, "it beats its halves", g.Stats(&merged).Damage > 2*g.Stats(&tower).Damage, true)
		}
		tower.Range, tower.OnField, tower.Pos = r.LastLevel(UpRange), true, g.Patches[0].Pos
		scope := Item{ID: 1, Kind: kind.Scope, Percent: r.Items.TopValue}
		tower.Equipment = [SlotCount]Item{scope, scope, scope}
		equal(t, "range within a quarter of the field", g.Stats(&tower).Range <= FieldWidth/4, true)
	}
	a := &arena{Game: g, t: t}
	a.refuses(Merge(a.GiveTower(99, 1, kind.Plain), a.GiveTower(99, 1, kind.Plain)), AtMaximum)
	tower := a.Bench[0].ID
	a.Gold, a.Bench[0].Time = 1e9, 1e9
	for u := range Upgrade(UpgradeCount) {
		buy := BuyOwn(tower, u, map[bool]Currency{true: Time}[u.IsOwn()], 1)
		if !r.Sells(u, buy.Currency) {
			a.refuses(buy, NotSold)
			continue
		}
		for steps := 0; steps < 20 && a.Check(buy) == Allowed; steps++ {
			a.do(buy)
		}
		a.refuses(buy, AtMaximum)
	}
	a.refuses(BuyOwn(tower, UpPower, Gold, 1), NotSold)
}

func TestASummonsPriceRisesWithEachOneAndWithItsLevel(t *testing.T) {
	a := lane(t, func(r *Rules) { r.Shop.Summon, r.Shop.SummonStep, r.Shop.SummonFactor = 10, sim.One/2, 3*sim.One })
	a.do(Summon(), Summon(), Summon(), Summon())
	equal(t, "gold after 10, 10, 11 and 11", a.Gold, 958)
	a.do(Buy(UpSummonLevel, 1))
	equal(t, "the next price, and a tower from before", [2]int64{a.SummonPrice(), int64(a.Bench[0].Level)}, [2]int64{36, 1})
}

func TestThePlacedTowerKeepsItsAttributeUnlessTheOtherIsAskedFor(t *testing.T) {
	for _, c := range []struct {
		merge      func(placed, spare ID) Command
		has, other kind.Attribute
		want       kind.Attribute
	}{
		{func(placed, spare ID) Command { return Merge(spare, placed) }, kind.Fire, kind.Ball, kind.Fire},
		{Merge, kind.Fire, kind.Ball, kind.Fire},
		{func(placed, spare ID) Command { return MergeForOther(spare, placed) }, kind.Ball, kind.Fire, kind.Fire},
		{func(placed, spare ID) Command { return Merge(spare, placed) }, kind.Plain, kind.Wall, kind.Wall},
		{func(placed, spare ID) Command { return MergeForOther(spare, placed) }, kind.Wall, kind.Plain, kind.Wall},
	} {
		a := lane(t)
		command := c.merge(a.beside(c.has, 1000), a.GiveTower(1, 1, c.other))
		preview := map[bool]func(ID, ID) MergePreview{false: a.PreviewMerge, true: a.PreviewMergeForOther}[command.On](command.ID, command.Target)
		a.do(command)
		equal(t, "attribute", a.Tower(command.Target).Attribute, c.want)
		equal(t, "the preview", preview.Result, *a.Tower(command.Target))
		equal(t, "a choice is offered", preview.OffersOther, c.has != kind.Plain && c.other != kind.Plain)
	}
}

func TestAMergeKeepsThePlacedTowersEquipmentAndItemsNeverGetWorse(t *testing.T) {
	a := lane(t, func(r *Rules) { r.Items.TopValue = 50 })
	placed, spare := a.beside(kind.Fire, 1000), a.GiveTower(1, 1, kind.Fire)
	kept, returned := a.GiveItem(kind.Oil, 48), a.GiveItem(kind.Oil, 10)
	a.do(Equip(kept, placed, AnySlot), Equip(returned, spare, AnySlot), Merge(spare, placed))
	equal(t, "worn, and in the inventory", [2]ID{a.Tower(placed).Equipment[0].ID, a.Items[0].ID}, [2]ID{kept, returned})
	low, high := a.Rules.ItemMergeRange(a.Items[0], a.Tower(placed).Equipment[0])
	equal(t, "a merge's range", [2]int{low, high}, [2]int{48, 50})
	a.refuses(MergeItems(returned, a.GiveItem(kind.Oil, 50)), AtMaximum)
}

func TestTimeSpendsItselfOnTheCheapestUpgradeAndASpringGivesMore(t *testing.T) {
	a := lane(t, func(r *Rules) {
		r.Towers.ReadyOrders = true
		r.Shop.OwnPower.Prices, r.Shop.OwnSpeed.Prices, r.Shop.OwnRange.Prices, r.Shop.Star.Prices = []int64{4, 20}, []int64{6}, nil, []int64{15}
		r.Maps[0].Patches = []PatchRules{{Kind: Spring, Radius: 50, Bonus: 150, Places: [][2]int{{1000, verge}}}}
	})
	dry, watered := a.beside(kind.Plain, 800), a.beside(kind.Plain, 1000)
	a.run(10 * second)
	for id, star := range map[ID]int{dry: 1, watered: 2} {
		tower := a.Tower(id)
		equal(t, "power, speed, star and Time", [4]int{tower.Power, tower.Speed, tower.Star, int(tower.Time)}, [4]int{1, 1, star, 0})
	}
}

func TestMergeAllAlsoRaisesPlacedTowersWhereNoAttributeIsLost(t *testing.T) {
	a := lane(t)
	fire, water := a.beside(kind.Fire, 800), a.beside(kind.Water, 1000)
	a.GiveTower(1, 1, kind.Bomb)
	a.refuses(MergeAll(), NothingToMerge)
	a.GiveTower(1, 1, kind.Fire)
	a.GiveTower(2, 1, kind.Plain)
	a.do(MergeAll())
	equal(t, "levels, and what is left", [3]int{a.Tower(fire).Level, a.Tower(water).Level, len(a.Bench)}, [3]int{3, 1, 1})
}
