package defense_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mergekeep/sim"
	. "mergekeep/sim/defense" //nolint:revive // the tests read as commands
	"mergekeep/sim/kind"
)

// drawRoadCommand is drawCommand with spells and choices of relic.
func drawRoadCommand(luck *sim.Stream, g *Game) Command {
	switch c := drawCommand(luck, g); luck.Below(8) {
	case 0:
		return Cast(Spell(luck.Below(SpellCount+1)), c.X, c.Y)
	case 1:
		return OpenChestFor(luck.Below(g.Tally.Chests+1), luck.Between(-1, OfferSize))
	default:
		return c
	}
}

// inventRelics makes relics of any words, whether or not a rules file may combine them, but for the
// two limits that the file's check guarantees: echo is on a shot, and a count of victims is bounded.
func inventRelics(luck *sim.Stream) (relics []Relic) {
	for range 12 {
		var relic Relic
		for range MaxEffects {
			e := Effect{
				When: Trigger(luck.Between(int(OnShot), int(OnSecond))), Do: Action(luck.Below(int(Gift) + 1)), Every: luck.Below(3),
				Amount: sim.Decimal([]int{1, 100, 10_000}[luck.Below(3)]) * sim.One, Radius: []int{0, 150, 2000}[luck.Below(3)],
				Count: luck.Below(MaxVictims + 1), Seconds: Duration(luck.Below(500)),
			}
			if luck.Below(3) == 0 {
				e.If = Condition(luck.Below(int(AfterSpell) + 1))
			}
			if e.Do == Echo {
				e.When = OnShot
			} else if e.Do.IsModifier() {
				e.When = Always
			}
			relic.Effects = append(relic.Effects, e)
		}
		relics = append(relics, relic)
	}
	return relics
}

func auditRoads(t *rapid.T, g *Game, gold int64) {
	switch {
	case g.Gold != gold || gold < 0:
		t.Fatalf("gold is %d, and the events add up to %d", g.Gold, gold)
	case len(g.Field) > g.TowerLimit():
		t.Fatalf("%d towers stand, and the limit is %d", len(g.Field), g.TowerLimit())
	case g.Castle.HP < 0 || g.Castle.HP > g.Castle.MaxHP || g.Over && g.Castle.HP > 0:
		t.Fatalf("the castle is %+v", g.Castle)
	}
	for _, tower := range slices.Concat(g.Field, g.Bench) {
		x, y := tower.Pos.Pixel()
		held := tower.SwallowedBy != 0 && (g.Enemy(tower.SwallowedBy) == nil || !tower.OnField)
		if tower.OnField && !g.CanStand(tower.ID, x, y) || held || tower.Level > g.Rules.TopTowerLevel() || tower.Time < 0 {
			t.Fatalf("a tower is %+v", tower)
		}
	}
	for i, e := range g.Enemies {
		if e.HP < 1 || e.HP > e.MaxHP || i > 0 && e.ID <= g.Enemies[i-1].ID || (e.Kind == Boss) != (g.BossState(e.ID) != nil) {
			t.Fatalf("an enemy is %+v", e)
		}
	}
	for _, shot := range g.Shots {
		if g.Enemies[shot.TargetIndex].ID != shot.Target {
			t.Fatalf("a shot has lost its target: %+v", shot)
		}
	}
}

// goldIn sums what events say was gained and spent, but for summons.
func goldIn(t *rapid.T, g *Game) (gold int64) {
	for _, e := range g.Events() {
		switch {
		case e.Kind == EventRelic && e.Count > g.Rules.ChainDepth:
			t.Fatalf("a chain is %d deep", e.Count)
		case e.Kind == EventKill || e.Kind == EventChestOpened || e.Kind == EventRelic && e.Action == Interest:
			gold += e.Amount
		case e.Kind == EventUpgrade && e.Currency == Gold:
			gold -= e.Amount
		case e.Kind == EventCastleHit:
			gold -= int64(e.Count)
		}
	}
	return gold
}

func TestAnyRelicsAndCommandsKeepTheInvariantsAndACloneAgrees(t *testing.T) {
	builtin := seasonTwo(t, Setup{})
	builtin.Campaign.Length, builtin.Campaign.PackLength, builtin.Campaign.BossAt = 1200, 300, 100 // so that every trait comes soon
	builtin.Castle.HP, builtin.StartGold = 100_000, 3000
	seen := map[EventKind]bool{}
	rapid.Check(t, func(t *rapid.T) {
		r, luck := *builtin, sim.Stream{State: rapid.Uint64().Draw(t, "commands")}
		r.Setup = Setup{Map: mapNames[luck.Below(3)], Rank: luck.Between(1, r.TopRank())}
		if rapid.Bool().Draw(t, "invented") {
			r.Relics = inventRelics(&luck)
		}
		g := New(&r, rapid.Uint64().Draw(t, "seed"))
		for id := range r.Relics {
			if luck.Below(3) == 0 {
				g.GiveRelic(RelicID(id + 1))
			}
		}
		for i := range g.TowerLimit() {
			_ = g.Apply(Place(g.GiveTower(luck.Between(1, 8), 1, kind.Attribute(i%kind.AttributeCount)), luck.Below(FieldWidth), luck.Below(FieldHeight)))
		}
		gold := g.Gold
		for range 40 {
			c, clone, price := drawRoadCommand(&luck, g), g.Clone(), g.SummonPrice()
			if err := g.Apply(c); err != nil && g.Hash() != clone.Hash() {
				t.Fatalf("%+v was refused, and changed the game", c)
			} else if err == nil && c.Op == OpSummon {
				gold -= price
			}
			_ = clone.Apply(c)
			gold += goldIn(t, g)
			for range luck.Below(300) {
				g.Step()
				clone.Step()
				gold += goldIn(t, g)
				for _, e := range g.Events() {
					seen[e.Kind] = true
				}
			}
			if auditRoads(t, g, gold); g.Hash() != clone.Hash() {
				t.Fatalf("after %+v a clone has parted from the game", c)
			}
		}
	})
	for _, k := range []EventKind{EventBlocked, EventSplit, EventFade, EventCharge, EventBurst, EventBossMove, EventRelease, EventReaction, EventRelic} {
		equal(t, "each mechanic came up", seen[k], true)
	}
}

// lateRoads is season 2 in its tenth wave, with every relic but the one that halves the towers.
func lateRoads(t *testing.T) *arena {
	r := seasonTwo(t, Setup{Map: "snow"})
	r.Castle.HP, r.Towers.Limit = 1<<40, 8
	a := &arena{Game: New(r, 1), t: t}
	a.watch(9 * r.WaveLength())
	a.Bosses = a.Bosses[:0]
	for _, relic := range r.Relics {
		if relic.ID != "triple_crown" {
			a.grant(relic.ID)
		}
	}
	for attribute := range kind.Attribute(kind.AttributeCount) {
		a.do(Place(a.GiveTower(4, 1, attribute), 500+100*int(attribute), GateY))
	}
	a.run(20 * second)
	return a
}

func TestTicksAndQueriesOnRoadsDoNotAllocate(t *testing.T) {
	a := lateRoads(t)
	kills := a.Tally.Kills
	allocations := testing.AllocsPerRun(90, func() {
		for range second {
			a.Step()
			a.Stats(&a.Field[0])
			a.StandingPlace(a.Field[0].ID, 1380, GateY)
			a.Waves()
		}
		_ = a.Apply(Cast(Barrage, 1380, GateY))
	})
	equal(t, "allocations in a second", allocations, 0)
	equal(t, "a real fight", a.Tally.Kills > kills+100 && a.Tally.Reactions > 0, true)
}

func TestStateOfALaterLogicIsNoPartOfAnOldRunsHash(t *testing.T) {
	old, newer := crowded(t), lateRoads(t)
	for game, changes := range map[*arena]bool{old: false, newer: true} {
		before := game.Hash()
		game.Enemies[0].Shield++
		game.Relics = append(game.Relics, HeldRelic{Relic: 1})
		equal(t, "the hash changes", game.Hash() != before, changes)
	}
}
