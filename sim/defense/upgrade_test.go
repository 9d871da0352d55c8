package defense_test

import (
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"mergekeep/sim"
	. "mergekeep/sim/defense" //nolint:revive // the tests read as commands
	"mergekeep/sim/kind"
)

func TestUpgradesCostTheSumOfTheirStepsAllOrNothing(t *testing.T) {
	a := stage(t)
	a.Gold = 25*385 - 1 // 1² + … + 10² is 385
	equal(t, "x10", a.Quote(Buy(UpGlobalPower, 10)), Quote{Steps: 10, Price: 9625, Refusal: NotEnoughGold})
	a.refuses(Buy(UpGlobalPower, 10), NotEnoughGold)
	equal(t, "max", a.Quote(Buy(UpGlobalPower, Max)), Quote{Steps: 9, Price: 7125})
	a.do(Buy(UpGlobalPower, Max))
	equal(t, "max of none", a.Quote(Buy(UpGlobalPower, Max)), Quote{Level: 9, Steps: 1, Price: 2500, Refusal: NotEnoughGold})
	equal(t, "gold", a.Gold, 2499)
}

func TestEachUpgradeRaisesItsOwnLevel(t *testing.T) {
	a := stage(t)
	a.Gold = 1 << 50
	id := a.GiveTower(2, 1, kind.Plain)
	preview, previewTower := a.Upgrades, *a.Tower(id)
	for u := range UpStar {
		a.do(BuyOwn(id, u, Gold, int(u)+1))
		if u.IsOwn() {
			previewTower = previewTower.With(u, int(u)+1)
		} else {
			preview = preview.With(u, int(u)+1)
		}
	}
	want := Upgrades{SummonLevel: 2, Speed: 2, Power: 3, Range: 4, Castle: 5, TowerLimit: 6, CritChance: 7, CritDamage: 8}
	equal(t, "global", [2]Upgrades{a.Upgrades, preview}, [2]Upgrades{want, want})
	equal(t, "own", [3]int{previewTower.Speed, previewTower.Power, previewTower.Range}, [3]int{9, 10, 11})
	equal(t, "tower", *a.Tower(id), previewTower)
}

func TestTimeBuysOwnUpgradesAndStarsOneAtATime(t *testing.T) {
	a := stage(t)
	id := a.GiveTower(9, 1, kind.Plain)
	a.Tower(id).Time = 55 + 50 + 300 + 1800 + 8000
	a.do(BuyOwn(id, UpSpeed, Time, 10))
	for star := 2; star <= MaxStar; star++ {
		a.do(BuyOwn(id, UpStar, Time, Max))
		equal(t, "stars", a.seen(EventStar)[star-2].Tower.Star, star)
	}
	equal(t, "Time and gold", [2]int64{a.Tower(id).Time, a.Gold}, [2]int64{0, 3})
	a.refuses(BuyOwn(id, UpStar, Time, 1), AtMaximum)
	a.refuses(BuyOwn(id, UpPower, Time, 1), NotEnoughTime)
	a.refuses(BuyOwn(id, UpStar, Gold, 1), BadCommand)
	a.refuses(BuyOwn(id, UpCastle, Time, 1), BadCommand)
	a.refuses(BuyOwn(id, UpPower, Gold, 0), BadCommand)
}

func TestAPricePastTheLargestAmountIsOutOfReach(t *testing.T) {
	a := stage(t)
	a.Gold = sim.MaxAmount
	for _, u := range []Upgrade{UpTowerLimit, UpCritChance, UpCritDamage} {
		equal(t, "price", a.Quote(Buy(u, 100)).Price, OutOfReach)
		a.refuses(Buy(u, 100), PriceOutOfReach)
	}
	a.do(Buy(UpTowerLimit, Max))
	equal(t, "limit", a.TowerLimit(), 10+18)
}

func TestCriticalChanceStopsAtCertainty(t *testing.T) {
	a := stage(t)
	a.Gold, a.Rules.Towers.CritChance = 1000, 99
	a.do(Buy(UpCritChance, Max))
	a.refuses(Buy(UpCritChance, 1), AtMaximum)
	equal(t, "level", a.Upgrades.CritChance, 1)
}

func TestTheCastleUpgradeAddsHealthAndTheCastleRegainsOnePercent(t *testing.T) {
	a := stage(t)
	a.Gold, a.Castle.HP = 30, 100
	a.do(Buy(UpCastle, 1))
	equal(t, "upgraded", [2]int64{a.Castle.HP, a.Castle.MaxHP}, [2]int64{350, 1250})
	a.run(10 * second)
	equal(t, "after 10 s", a.Castle.HP, 350+10*12)
	a.run(100 * second)
	equal(t, "at most", a.Castle.HP, 1250)
}

func TestTheSummonPriceIsExactAtEveryLevel(t *testing.T) {
	r := stage(t).Rules
	power := func(base, exponent int64) *big.Int {
		return new(big.Int).Exp(big.NewInt(base), big.NewInt(exponent), nil)
	}
	rapid.Check(t, func(t *rapid.T) {
		level := rapid.IntRange(1, MaxLevel).Draw(t, "level")
		price, goal := r.SummonPrice(level), power(int64(level), 13)
		if power(price, 5).Cmp(goal) < 0 || power(price-1, 5).Cmp(goal) >= 0 {
			t.Errorf("%d is not the ceiling of %d^2.6", price, level)
		}
	})
}
