package defense_test

import (
	"testing"

	"mergekeep/sim"
	. "mergekeep/sim/defense" //nolint:revive // the tests read as commands
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
)

// twisted is the lane at the rank that has all the twists.
func twisted(t *testing.T, twists ...Twist) *arena {
	return lane(t, func(r *Rules) { r.Ranks, r.Setup.Rank, r.Castle.Mend = twists, 1+len(twists), sim.One })
}

func TestARankHasItsOwnTwistAndThoseBelow(t *testing.T) {
	a := twisted(t, Twist{HP: 50, Speed: 100, StartGold: 5}, Twist{HP: 100, Gold: 30, TowerLimit: -2, Relic: "anchor", SpellRate: 100})
	e := a.Enemy(a.walker(Rocketfin, 1000))
	equal(t, "HP, speed, gold and limit", [4]int{int(e.HP), int(e.Speed), int(a.Gold), a.TowerLimit()}, [4]int{3000, 2 * Px, 1005, 4})
	equal(t, "relic", a.Rules.Relic(a.Relics[0].Relic).ID, "anchor")
	e.HP, a.Spells.Recharge[Frost] = 1, 100
	a.volley(kind.Plain, 1000, 1)
	equal(t, "gold and recharge after 15 ticks", [2]int{int(a.Gold), int(a.Spells.Recharge[Frost])}, [2]int{1018, 80})
}

func TestThievesStealAndTheCastleMayNotMend(t *testing.T) {
	for twist, want := range map[Twist][2]int64{{Theft: 3 * sim.One}: {970, 995}, {NoMending: true}: {1000, 990}} {
		a := twisted(t, twist)
		a.walker(Rocketfin, 230)
		a.run(5 * second)
		equal(t, "gold and castle", [2]int64{a.Gold, a.Castle.HP}, want)
	}
}

func TestABossMayHaveAnEscortAndEveryFewMonstersAWard(t *testing.T) {
	a := twisted(t, Twist{Escort: 3, WardEvery: 2, WardHits: 4})
	a.Spawner, a.Rules.Campaign.HeadStart = Spawner{}, 0
	a.Campaign.Plans[0].Packs = [MaxPacks]Pack{{Species: Tusker, Count: 4}}
	a.run(a.Rules.Campaign.PackLength.Ticks() * 4 / 5)
	equal(t, "shields", [4]int{a.Enemies[0].Shield, a.Enemies[1].Shield, a.Enemies[2].Shield, a.Enemies[3].Shield}, [4]int{0, 4, 0, 4})
	a.await(EventBossSpawn)
	equal(t, "all that came", len(a.seen(EventSpawn)), 4+3)
}

func TestMonstersMaySprintHomeOrRegrow(t *testing.T) {
	a := twisted(t, Twist{Sprint: 100, Regrowth: 5 * sim.One})
	runner := a.SendMonster(Rocketfin, SprintStretch+95)
	a.Enemy(runner).HP = 500
	a.run(2 * second)
	equal(t, "column and HP", [2]int{a.column(runner), int(a.Enemy(runner).HP)}, [2]int{GateX + SprintStretch - 205, 600})
}

func TestBossesMayRageAtOnceAndChestsChange(t *testing.T) {
	a := twisted(t, Twist{BossesEnraged: true, FewerRelics: 1, LeastTier: kind.Legendary})
	boss := a.statue(Grond, 1000)
	a.volley(kind.Plain, 1000, 1)
	equal(t, "enraged", a.Enemy(boss).Enraged, true)
	a.Enemy(boss).HP = 1
	a.volley(kind.Plain, 1000, 1)
	equal(t, "offer and tier", [2]int{a.Chests[0].Offer.Count(), int(a.Chests[0].Chest.Tier)}, [2]int{2, int(kind.Legendary)})
}

func TestEachBannerStartsWithItsTowerAndARelicOfItsOwn(t *testing.T) {
	r, relics := seasonTwo(t, Setup{}), map[RelicID]bool{}
	plain := New(r, 1)
	equal(t, "the plain banner", len(plain.Bench)+len(plain.Relics), 0)
	for attribute := kind.Water; attribute < kind.AttributeCount; attribute++ {
		for star := 1; star <= loot.MaxCardStar; star++ {
			equal(t, "error", r.SetUp(Setup{Banner: loot.Card{Attribute: attribute, Star: star}}), nil)
			g := New(r, 1)
			equal(t, "tower", g.Bench[0].TowerTag, TowerTag{ID: 1, Attribute: attribute, Level: 2, Star: star})
			equal(t, "the relic's attribute", r.Relic(g.Relics[0].Relic).Attribute, attribute)
			relics[g.Relics[0].Relic] = true
		}
	}
	equal(t, "relics", len(relics), 28)
}

func TestTheDailyIsASetupThatTheRulesTakeWithTwoDifferentTwists(t *testing.T) {
	r, seen := seasonTwo(t, Setup{}), map[Setup]bool{}
	for day := range uint64(28) {
		setup := r.DailySetup(20270201 + day)
		equal(t, "error", r.SetUp(setup), nil)
		equal(t, "twists", len(r.ActiveTwists()), setup.Rank-1+2)
		seen[setup] = true
	}
	equal(t, "different days", len(seen), 28)
}
