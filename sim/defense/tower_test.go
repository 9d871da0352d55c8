package defense_test

import (
	"testing"

	. "mergekeep/sim/defense" //nolint:revive // the tests read as commands
	"mergekeep/sim/kind"
)

func TestASummonCostsItsPriceAndHasTheSummonLevel(t *testing.T) {
	a := stage(t)
	a.do(Summon(), Summon(), Summon())
	a.refuses(Summon(), NotEnoughGold)
	a.Gold = 5 + 7
	a.do(Buy(UpSummonLevel, 1), Summon())
	equal(t, "gold", a.Gold, 0)
	equal(t, "levels", [2]int{a.Bench[0].Level, a.Bench[3].Level}, [2]int{1, 2})
	equal(t, "event", a.seen(EventSummon)[3].Tower, a.Bench[3].TowerTag)
}

func TestSummonsKeepTheirOdds(t *testing.T) {
	const summons = 100_000
	a := stage(t)
	a.Gold = summons
	var stars [MaxStar + 1]int
	var attributes [kind.AttributeCount]int
	for range summons {
		equal(t, "refusal", a.Apply(Summon()), nil)
		stars[a.Bench[0].Star]++
		attributes[a.Bench[0].Attribute]++
		a.Bench = a.Bench[:0]
	}
	for star, perMille := range []int{0, 899, 90, 10, 1, 0} {
		about(t, "stars", stars[star], summons, perMille)
	}
	about(t, "plain", attributes[kind.Plain], summons, 600)
	for _, count := range attributes[kind.Water:] {
		about(t, "an attribute", count, summons, 57)
	}
}

func TestTenTowersStandOnTheFieldPlusOnePerUpgrade(t *testing.T) {
	a := stage(t)
	for range 10 {
		a.post(1, kind.Plain, 500)
	}
	extra := a.GiveTower(1, 1, kind.Plain)
	a.refuses(Place(extra, 500, 300), FieldFull)
	a.do(Place(a.Field[0].ID, 0, 0)) // moving needs no free place
	a.Gold = 10
	a.do(Buy(UpTowerLimit, 1), Place(extra, FieldWidth, FieldHeight))
	equal(t, "towers", len(a.Field), 11)
}

func TestATowerMovesReturnsAndIsDiscarded(t *testing.T) {
	a := stage(t)
	id := a.post(1, kind.Fire, 500)
	a.refuses(Place(id, FieldWidth+1, 0), OffField)
	a.refuses(Place(id, 0, -1), OffField)
	a.do(Equip(a.GiveItem(kind.Oil, 9), id, AnySlot), Place(id, 700, 100))
	move := a.seen(EventMove)[0]
	equal(t, "move", [2]Point{move.Was.Pos, move.Pos}, [2]Point{At(500, GateY), At(700, 100)})

	a.do(Return(id))
	equal(t, "field and bench", [2]int{len(a.Field), len(a.Bench)}, [2]int{0, 1})
	equal(t, "kept item", a.Tower(id).Equipment[0].Percent, 9)
	a.refuses(Return(id), NotOnField)

	a.do(Discard(id))
	equal(t, "returned item", a.Items[0].Percent, 9)
	a.refuses(Discard(id), NoSuchTower)
}

func TestTimeComesFromSecondsOnTheFieldAndKills(t *testing.T) {
	a := stage(t)
	placed, benched := a.post(100, kind.Plain, 500), a.GiveTower(1, 1, kind.Plain)
	a.dummy(7, 600)
	a.run(5 * second)
	equal(t, "placed", a.Tower(placed).Time, 5+7)
	equal(t, "benched", a.Tower(benched).Time, 0)
	equal(t, "kills", a.Tower(placed).Kills, 1)
	equal(t, "dealt", a.Tower(placed).Dealt, 4900)
}

func TestAutoSpendBuysWithTimeAloneUntilSwitchedOff(t *testing.T) {
	a := stage(t)
	id := a.post(1, kind.Plain, 500)
	a.do(SetAutoSpend(id, true))
	a.run(600 * second)
	tower := *a.Tower(id)
	triangle := func(n int) int64 { return int64(n * (n + 1) / 2) }
	equal(t, "stars", tower.Star, 2)
	equal(t, "Time spent and left", triangle(tower.Speed)+triangle(tower.Power)+triangle(tower.Range)+50+tower.Time, 600)
	equal(t, "gold", a.Gold, 3)
	if tower.Speed < 6 || tower.Speed > 7 || tower.Power < 10 || tower.Range < 3 || !a.seen(EventStar)[0].Auto {
		t.Errorf("it bought %+v", tower)
	}
	a.do(SetAutoSpend(id, false))
	a.run(400 * second)
	equal(t, "Time saved", a.Tower(id).Time, tower.Time+400)
}

func TestAFullBenchRefusesMoreTowers(t *testing.T) {
	a := stage(t)
	placed := a.post(1, kind.Plain, 500)
	for range MaxBench {
		a.GiveTower(1, 1, kind.Plain)
	}
	a.refuses(Summon(), BenchFull)
	a.refuses(Return(placed), BenchFull)
	a.do(MergeAll())
	equal(t, "towers left of 1000, which is 1111101000 in binary", len(a.Bench), 6)
}
