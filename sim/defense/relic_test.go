package defense_test

import (
	"slices"
	"testing"

	"mergekeep/sim"
	. "mergekeep/sim/defense" //nolint:revive // the tests read as commands
	"mergekeep/sim/kind"
)

// doomed stands a monster with 1 HP in column 1000, and healthy ones in the other columns.
func (a *arena) doomed(others ...int) []ID {
	a.Enemy(a.statue(Rocketfin, 1000)).HP = 1
	return a.statues(others...)
}

func (a *arena) statsOf(attribute kind.Attribute) Stats {
	return a.Stats(a.Tower(a.beside(attribute, 400+200*len(a.Field))))
}

func (a *arena) marked(has func(*Enemy, sim.Tick) bool, ids []ID, want ...bool) {
	a.t.Helper()
	for i, id := range ids {
		equal(a.t, "marked", has(a.Enemy(id), a.Tick), want[i])
	}
}

// attributeRelics has a scene for each, on the lane. The figures are worked out from the relic's text.
var attributeRelics = map[string]func(*arena){
	"rain_barrel": func(a *arena) {
		a.Rules.Attributes.Water.Spread = 100
		crowd := a.statues(1000, 1165, 1175)
		a.volley(kind.Water, 1000, 1)
		a.run(290)
		a.marked((*Enemy).Slowed, crowd, true, true, false)
	},
	"undertow": func(a *arena) {
		crowd := a.statues(1000, 1100)
		a.volley(kind.Water, 900, 4)
		equal(a.t, "columns", [2]int{a.column(crowd[0]), a.column(crowd[1])}, [2]int{1070, 1100})
	},
	"storm_pearl": func(a *arena) {
		target := a.statues(1000)
		a.volley(kind.Water, 1000, 1)
		a.volley(kind.Plain, 1000, 1)
		a.expectLost(target, 100+145)
	},
	"tidal_crown": func(a *arena) {
		crowd := a.doomed(1090, 1110)
		a.volley(kind.Water, 1000, 1)
		a.expectLost(crowd, 70, 0)
		a.marked((*Enemy).Slowed, crowd, true, false)
	},
	"ember_jar": func(a *arena) {
		crowd := a.doomed(1050, 1100, 1150)
		a.volley(kind.Fire, 1000, 1)
		a.run(4 * second)
		a.expectLost(crowd, 3*35, 3*35, 0)
	},
	"bellows": func(a *arena) {
		target := a.statues(1000)
		a.volley(kind.Fire, 1000, 1)
		a.run(20 * second)
		a.expectLost(target, 100+9*20)
	},
	"slag_tongs": func(a *arena) {
		a.Rules.Monsters.Pincher.Armour.Hit = 50 * sim.One
		crab := a.statue(Pincher, 1000)
		a.volley(kind.Fire, 1000, 1)
		a.volley(kind.Plain, 1000, 1)
		a.expectLost([]ID{crab}, 50+125)
	},
	"phoenix_feather": func(a *arena) {
		crowd := a.doomed(1090, 1110)
		a.volley(kind.Fire, 1000, 1)
		a.run(4 * second)
		a.expectLost(crowd, 70+3*15, 0)
	},
	"long_fuse": func(a *arena) {
		crowd := a.statues(1000, 1135, 1145)
		a.volley(kind.Bomb, 1000, 1)
		a.expectLost(crowd, 100, 100, 0)
	},
	"cluster_shell": func(a *arena) {
		crowd := a.statues(1000, 1150, 1170, 1190, 1210)
		a.volley(kind.Bomb, 1000, 1)
		a.expectLost(crowd, 100, 45, 45, 45, 0)
	},
	"thunder_drum": func(a *arena) {
		crowd := a.statues(1000, 1105, 1115)
		a.volley(kind.Bomb, 1000, 2)
		a.marked((*Enemy).Stunned, crowd, false, false, false)
		a.volley(kind.Bomb, 1000, 1)
		a.marked((*Enemy).Stunned, crowd, true, true, false)
	},
	"powder_keg": func(a *arena) {
		crowd := a.doomed(1120, 1140)
		a.volley(kind.Bomb, 1000, 1)
		a.expectLost(crowd, 200, 0)
	},
	"rubber_band": func(a *arena) {
		crowd := a.statues(1000, 1100, 1150)
		a.volley(kind.Ball, 1000, 4)
		a.expectLost(crowd, 400, 200, 0)
	},
	"metronome": func(a *arena) {
		a.Enemy(a.statue(Rocketfin, 1000)).HP = 1_000_000
		a.Spells.Recharge[Frost] = 100 * second
		a.volley(kind.Ball, 1000, 24)
		equal(a.t, "recharged beyond the time that passed", 100*second-a.Spells.Recharge[Frost]-a.Tick/10*10, 2*second)
	},
	"jester_hat": func(a *arena) {
		crowd := a.statues(1000, 1100, 1150)
		a.volley(kind.Ball, 1000, 1)
		a.expectLost(crowd, 100, 100, 0)
	},
	"comet_ball": func(a *arena) {
		equal(a.t, "critical chance", a.statsOf(kind.Ball).CritChance, 15)
		a.Rules.Towers.CritChance = 100
		crowd := a.statues(1000, 1020, 1040, 1060, 1080, 1100, 1120)
		a.volley(kind.Ball, 1000, 1)
		a.expectLost(crowd, 200, 150, 150, 150, 150, 150, 0)
	},
	"whetstone": func(a *arena) {
		target := a.statues(1000)
		a.volley(kind.Power, 1000, 2)
		a.expectLost(target, 350+100)
	},
	"headsman_axe": func(a *arena) {
		target := a.statues(1000)
		a.volley(kind.Power, 1000, 6)
		a.expectLost(target, 600)
		a.volley(kind.Power, 1000, 1)
		a.expectLost(target, -1)
		boss := a.statue(Vexwing, 1000)
		a.Enemy(boss).HP = 200
		a.volley(kind.Power, 1000, 1)
		a.expectLost([]ID{boss}, 900)
	},
	"war_horn": func(a *arena) {
		for _, id := range a.statues(1000, 1010, 1020, 1030) {
			a.Enemy(id).HP = 1
		}
		a.beside(kind.Power, 1000)
		a.run(second / 2)
		equal(a.t, "kills in half a second", a.Tally.Kills, 4)
	},
	"titan_gauntlet": func(a *arena) {
		crowd := a.statues(1000, 1110, 1130)
		a.volley(kind.Power, 1000, 1)
		a.expectLost(crowd, 155, 55, 0)
	},
	"anchor": func(a *arena) {
		target := a.statues(1000)
		a.volley(kind.Wall, 1000, 1)
		a.volley(kind.Plain, 1000, 1)
		a.expectLost(target, 100+140)
	},
	"mason_trowel": func(a *arena) {
		a.Enemy(a.statue(Rocketfin, 1000)).HP = 1_000_000
		a.volley(kind.Wall, 1000, 10)
		equal(a.t, "castle", [2]int64{a.Castle.HP, a.Castle.MaxHP}, [2]int64{1008, 1008})
		a.volley(kind.Wall, 1000, 600)
		equal(a.t, "at its bound", a.Castle.MaxHP, 1400)
	},
	"quake_stone": func(a *arena) {
		crowd := a.statues(1000, 1100, 1120)
		a.volley(kind.Wall, 1000, 1)
		a.expectLost(crowd, 150, 50, 0)
		a.marked((*Enemy).Stunned, crowd, true, true, false)
	},
	"gorgon_mask": func(a *arena) {
		crowd := a.doomed(1050, 1100, 1150, 1190)
		a.volley(kind.Wall, 1000, 1)
		a.expectLost(crowd, 80, 80, 80, 0)
		a.marked((*Enemy).Stunned, crowd, true, true, true, false)
	},
	"leech_jar": func(a *arena) {
		a.Castle.HP = 500
		for _, attribute := range []kind.Attribute{kind.Plain, kind.Blood} {
			a.doomed()
			a.volley(attribute, 1000, 1)
		}
		equal(a.t, "castle", a.Castle.HP, 504)
	},
	"bat_cloak": func(a *arena) {
		a.Castle.HP = 900
		equal(a.t, "interval", a.statsOf(kind.Blood).IntervalMicros, 454_545)
		a.Castle.HP = 899
		equal(a.t, "interval when hurt", a.statsOf(kind.Blood).IntervalMicros, 1_000_000)
	},
	"crimson_chalice": func(a *arena) {
		for kills := 1; kills <= 160; kills++ {
			a.doomed()
			if a.volley(kind.Blood, 1000, 1); kills == 7 {
				equal(a.t, "after seven kills", [2]int64{a.statsOf(kind.Blood).Damage, a.statsOf(kind.Fire).Damage}, [2]int64{107, 100})
				a.do(Discard(a.Field[0].ID), Discard(a.Field[1].ID))
			}
		}
		equal(a.t, "at its bound", a.statsOf(kind.Blood).Damage, 250)
	},
	"vampire_fang": func(a *arena) {
		crowd := a.statues(1000, 1050, 1100, 1150, 1200)
		a.volley(kind.Blood, 1000, 1)
		a.expectLost(crowd, 100, 90, 90, 90, 0)
	},
}

var generalRelics = map[string]func(*arena){
	"lucky_clover": func(a *arena) { equal(a.t, "chance", a.statsOf(kind.Plain).CritChance, 12) },
	"war_drum":     func(a *arena) { equal(a.t, "interval", a.statsOf(kind.Plain).IntervalMicros, 909_090) },
	"spyglass": func(a *arena) {
		a.Rules.Towers.TopRange = 300
		crowd := a.statues(1380, 1390) // 386 and 396 pixels from the tower
		a.Enemy(crowd[0]).HP = 1
		a.beside(kind.Plain, 1000)
		a.run(3 * second)
		a.expectLost(crowd, -1, 0)
	},
	"hourglass": func(a *arena) {
		tower := a.beside(kind.Plain, 1000)
		a.run(10 * second)
		equal(a.t, "Time", a.Tower(tower).Time, 20)
	},
	"piggy_bank": func(a *arena) {
		a.Gold = 200
		a.walker(Rocketfin, 230)
		a.await(EventCastleHit)
		equal(a.t, "after a strike", a.Gold, 192)
		a.Spawner = Spawner{}
		a.await(EventWaveStart)
		equal(a.t, "after a wave, and the relic's sum", [2]int64{a.Gold, a.Relics[0].Gold}, [2]int64{288, 88})
	},
	"merchant_scales": func(a *arena) {
		for range 12 {
			a.do(Summon())
		}
		equal(a.t, "towers", len(a.Bench), 14)
	},
	"spiked_gate": func(a *arena) {
		a.do(Place(a.GiveTower(2, 1, kind.Plain), 1800, verge))
		crowd := a.statues(470, 490)
		a.walker(Rocketfin, 230)
		a.await(EventCastleHit)
		a.expectLost(crowd, 220, 0)
	},
	"forge_hammer": func(a *arena) {
		crowd := a.statues(1310, 1340)
		a.Enemy(crowd[0]).HP, a.Enemy(crowd[0]).MaxHP = 10_000, 10_000
		a.do(Merge(a.GiveTower(1, 1, kind.Plain), a.GiveTower(1, 1, kind.Plain)))
		a.expectLost(crowd, 0, 0)
		a.do(Merge(a.GiveTower(1, 1, kind.Plain), a.beside(kind.Plain, 1000)))
		a.expectLost(crowd, 15*220, 0)
	},
	"alarm_bell": func(a *arena) {
		a.Spells.Recharge[Frost], a.Castle.HP = 10*second, 334
		a.run(second)
		a.Castle.HP = 333
		a.run(second)
		equal(a.t, "left", a.Spells.Recharge[Frost], 6*second)
	},
	"hermit_lantern": func(a *arena) {
		hermit := a.beside(kind.Plain, 1000)
		a.beside(kind.Plain, 1151)
		equal(a.t, "alone", a.Stats(a.Tower(hermit)).Damage, 150)
		a.beside(kind.Plain, 850)
		equal(a.t, "with a neighbour", a.Stats(a.Tower(hermit)).Damage, 100)
	},
	"giant_slayer": func(a *arena) {
		both := []ID{a.statue(Vexwing, 1000), a.statue(Rocketfin, 1050)}
		a.volley(kind.Bomb, 1000, 1)
		a.expectLost(both, 200, 100)
	},
	"alchemist_flask": func(a *arena) {
		withReactions(a.Rules)
		target := a.statues(1000)
		a.volley(kind.Wall, 1000, 1)
		a.volley(kind.Power, 1000, 1)
		a.expectLost(target, 100+100+3*150)
	},
	"wizard_hat": func(a *arena) {
		a.do(Cast(Frost, 0, 0))
		a.run(6*second - 1)
		equal(a.t, "interval", a.statsOf(kind.Plain).IntervalMicros, 625_000)
		a.run(1)
		equal(a.t, "later", a.statsOf(kind.Plain).IntervalMicros, 1_000_000)
	},
	"echo_shell": func(a *arena) {
		a.Enemy(a.statue(Rocketfin, 1250)).HP = 1_000_000
		near, far := a.beside(kind.Plain, 810), a.beside(kind.Plain, 740) // Neither can reach it.
		a.volley(kind.Plain, 1000, 29)
		equal(a.t, "dealt", [2]int64{a.Tower(near).Dealt, a.Tower(far).Dealt}, [2]int64{200, 0})
	},
	"storm_rod": func(a *arena) {
		crowd := a.statues(1000, 1020, 1040, 1060, 1080, 1100)
		a.volley(kind.Plain, 1000, 1)
		a.Rules.Towers.CritChance = 100
		a.volley(kind.Plain, 1000, 1)
		a.expectLost(crowd, 300, 150, 150, 150, 150, 0)
	},
	"midas_hand": func(a *arena) {
		for range 2 {
			a.doomed()
			a.volley(kind.Plain, 1000, 1)
		}
		equal(a.t, "gold", a.Gold, 1027)
	},
	"glass_cannon": func(a *arena) {
		a.walker(Rocketfin, 230)
		equal(a.t, "strike and damage", [2]int64{a.await(EventCastleHit).Amount, a.statsOf(kind.Plain).Damage}, [2]int64{15, 150})
	},
	"triple_crown": func(a *arena) {
		crowd := a.statues(1000, 1100)
		a.volley(kind.Plain, 1000, 1)
		a.expectLost(crowd, 2*55, 55)
		equal(a.t, "limit", a.TowerLimit(), 3)
	},
	"philosopher_stone": func(a *arena) {
		for range 2 {
			a.do(Merge(a.GiveTower(3, 1, kind.Plain), a.GiveTower(3, 1, kind.Plain)))
		}
		equal(a.t, "towers, and the gift's level", [2]int{len(a.Bench), a.Bench[2].Level}, [2]int{3, 1})
	},
	"meteor_orb": func(a *arena) {
		a.beside(kind.Plain, 400)
		crowd := a.statues(1000, 1500, 1630)
		a.Enemy(crowd[0]).HP, a.Enemy(crowd[2]).HP = 900, 900
		a.run(9 * second)
		a.expectLost(crowd, 100, 500, 600)
	},
}

func TestEachRelicDoesWhatItSays(t *testing.T) {
	for _, relic := range seasonTwo(t, Setup{}).Relics {
		t.Run(relic.ID, func(t *testing.T) {
			scene := attributeRelics[relic.ID]
			if relic.Attribute == kind.Plain {
				scene = generalRelics[relic.ID]
			}
			if scene == nil {
				t.Fatal("the relic has no scene")
			}
			a := lane(t)
			a.grant(relic.ID)
			scene(a)
		})
	}
}

func TestThereAreFourRelicsForEachAttributeAndFewArePlainPercentages(t *testing.T) {
	relics := seasonTwo(t, Setup{}).Relics
	var byBuild [kind.AttributeCount][kind.TierCount]int
	general, plain := 0, 0
	for _, relic := range relics {
		if byBuild[relic.Attribute][relic.Rarity]++; relic.Attribute == kind.Plain {
			general++
		}
		if !slices.ContainsFunc(relic.Effects, func(e Effect) bool { return e.When != Always || e.If != Anyway || e.Do == ExtraShots }) {
			plain++
		}
	}
	for _, rarities := range byBuild[kind.Water:] {
		equal(t, "an attribute's rarities", rarities, [kind.TierCount]int{1, 1, 1, 1})
	}
	equal(t, "twenty for any build, and a quarter plain at most", general >= 20 && 4*plain <= len(relics), true)
}

func TestAChainOfRelicsStopsAtItsDepth(t *testing.T) {
	a := lane(t, func(r *Rules) { r.ChainDepth = 3 })
	a.grant("powder_keg")
	row := a.statues(1000, 1120, 1240, 1360, 1480, 1600)
	for _, id := range row {
		a.Enemy(id).HP = 1
	}
	a.volley(kind.Bomb, 1000, 1)
	a.expectLost(row, -1, -1, -1, -1, 999, 999)
	equal(t, "its tally", [2]int64{int64(a.Relics[0].Times), a.Relics[0].Damage}, [2]int64{3, 3})
}

func TestARelicThatStrengthensTowersIsCreditedWithItsShare(t *testing.T) {
	a := lane(t)
	a.grant("glass_cannon")
	a.statues(1000)
	a.volley(kind.Plain, 1000, 2)
	equal(t, "of 300 damage", a.Relics[0].Damage, 100)
}

func TestTakingARelicThatLowersTheLimitBenchesTheWeakest(t *testing.T) {
	a := lane(t)
	for level := 1; level <= 5; level++ {
		a.do(Place(a.GiveTower(level, 1, kind.Plain), 400+100*level, verge))
	}
	a.grant("triple_crown")
	equal(t, "levels on the bench", [3]int{len(a.Bench), a.Bench[0].Level, a.Bench[1].Level}, [3]int{2, 1, 2})
}

func TestAChestsOfferIsRolledWhenItDropsAndNeverRepeatsARelic(t *testing.T) {
	a := lane(t)
	offered := map[RelicID]bool{}
	for chest := range 17 {
		a.Enemy(a.statue(Vexwing, 1000)).HP = 1
		a.volley(kind.Plain, 1000, 1)
		queued := a.Chests[chest]
		equal(t, "relics on offer", queued.Offer.Count(), map[bool]int{true: 3}[chest < 16])
		for _, id := range queued.Offer[:queued.Offer.Count()] {
			equal(t, "offered before", offered[id], false)
			offered[id] = true
			equal(t, "of the chest's tier while that lasts", chest > 2 || a.Rules.Relic(id).Rarity == queued.Chest.Tier, true)
		}
	}
	first, next := a.Chests[0].Offer, a.Chests[1].Offer
	a.refuses(OpenChestFor(0, 3), BadCommand)
	a.do(OpenChestFor(0, 2), OpenChest(1), OpenChest(16))
	equal(t, "taken", [3]int{len(a.Relics), int(a.Relics[0].Relic), int(a.Relics[1].Relic)}, [3]int{2, int(first[2]), int(next[0])})
}
