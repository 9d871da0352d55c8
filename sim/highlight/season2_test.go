package highlight

import (
	"slices"
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
)

func seasonTwo(t *testing.T) *defense.Rules {
	t.Helper()
	set, err := rules.OfSeason(defense.Siege, 2)
	if err != nil {
		t.Fatal(err)
	}
	return set.Defense
}

func TestAChainIsFiveLinksOnTheFieldWithinASecond(t *testing.T) {
	own := &defense.Rules{Relics: []defense.Relic{{ID: "fuse", Name: "도화선"}}}
	for name, c := range map[string]struct {
		links, depth int
		apart        sim.Tick
		action       defense.Action
		want         []span
	}{
		"five in 96 ticks":        {5, 2, 24, defense.Hurt, []span{{RelicChain, 796, 1396}}},
		"five in a whole second":  {5, 2, 25, defense.Hurt, nil},
		"four at once":            {4, 3, 0, defense.Hurt, nil},
		"none set off by a relic": {20, 1, 1, defense.Hurt, nil},
		"nothing to see":          {20, 2, 1, defense.Interest, nil},
	} {
		var f Finder
		for i := range sim.Tick(c.links) {
			f.chain.note(&defense.Event{Kind: defense.EventRelic, Tick: 1000 + i*c.apart, Relic: 1, Count: c.depth, Action: c.action}, own)
		}
		best := f.Best(lasting(10_000))
		if !slices.Equal(spans(best), c.want) || len(best) > 0 && (best[0].Relic != Relic{"fuse", "도화선"} || best[0].Count != 5) {
			t.Errorf("%s: got %+v, want %v", name, best, c.want)
		}
	}
}

func TestASpellSavesOnlyACastleThatWasInDangerAndThenHolds(t *testing.T) {
	aim := defense.At(300, 380)
	enemy := func(x int, damage int64) defense.Enemy {
		return defense.Enemy{Pos: defense.At(x, 380), Distance: int32(x-defense.GateX) * defense.Px, Damage: damage}
	}
	frost, repair := defense.Event{Spell: defense.Frost, Pos: aim, Radius: 500}, defense.Event{Spell: defense.Repair, Amount: 80}
	hit := func(tick sim.Tick, damage int64) []defense.Event {
		return []defense.Event{{Kind: defense.EventCastleHit, Tick: tick, Amount: damage}}
	}
	pack := []defense.Enemy{enemy(250, 100), enemy(350, 100)}
	for name, c := range map[string]struct {
		spell   defense.Event
		hp      int64 // of 1000, just after the cast
		enemies []defense.Enemy
		then    []defense.Event
		saved   bool
	}{
		"a pack that would leave 30%":  {frost, 500, pack, hit(1100, 99), true},
		"a pack that would leave more": {frost, 510, pack, nil, false},
		"half of the pack got through": {frost, 500, pack, hit(1600, 100), false},
		"a later pack got through":     {frost, 500, pack, hit(1601, 100), true},
		"far up the road":              {frost, 200, []defense.Enemy{enemy(601, 100)}, nil, false},
		"cast beside the pack":         {defense.Event{Spell: defense.Barrage, Pos: aim, Radius: 40}, 200, pack, nil, false},
		"a repair from 30%":            {repair, 380, nil, nil, true},
		"a repair from 31%":            {repair, 390, nil, nil, false},
		"the castle fell all the same": {repair, 100, nil, []defense.Event{{Kind: defense.EventGameOver, Tick: 2400}}, false},
	} {
		var all rescues
		g := &defense.Game{State: defense.State{Castle: defense.Castle{HP: c.hp, MaxHP: 1000}, Enemies: c.enemies}}
		c.spell.Kind, c.spell.Tick = defense.EventSpell, 1000
		all.note(&c.spell, g)
		for i := range c.then {
			all.note(&c.then[i], g)
		}
		_, early := all.ended(2499)
		if m, saved := all.ended(2500); early || saved != c.saved || saved && (m.Kind != SpellSave || m.Spell != c.spell.Spell || m.Peak != 1000) {
			t.Errorf("%s: got %+v, saved %v, early %v", name, m, saved, early)
		}
	}
}

func TestWholeRunsOnRoadsHaveEachNewMomentWhereItHappened(t *testing.T) {
	const mostSeeds = 12
	causes := map[Kind]defense.EventKind{RelicChain: defense.EventRelic, BossPhase: defense.EventBossPhase, SpellSave: defense.EventSpell}
	type happening struct {
		kind defense.EventKind
		tick sim.Tick
		pos  defense.Point
	}
	siege, seen := seasonTwo(t), map[Kind]bool{}
	for seed := uint64(1); seed <= mostSeeds && len(seen) < len(causes); seed++ {
		expert, _ := bot.New(bot.Expert, seed)
		g, happened := defense.New(siege, seed), map[happening]bool{}
		var f Finder
		expert.Play(g, defense.MaxTicks, func(events []defense.Event) {
			f.Note(g)
			for i := range events {
				if e := &events[i]; e.Kind >= defense.EventBossPhase {
					happened[happening{e.Kind, e.Tick, e.Pos}] = true
				}
			}
		})
		best := f.Best(lasting(g.Tick))
		checkLayout(t, best, lasting(g.Tick))
		for _, m := range best {
			if cause, isNew := causes[m.Kind]; isNew {
				if seen[m.Kind] = true; !happened[happening{cause, m.Peak, m.Pos}] {
					t.Errorf("seed %d: nothing happened at %+v", seed, m)
				}
			}
		}
	}
	if len(seen) < len(causes) {
		t.Errorf("%d runs had only %v", mostSeeds, seen)
	}
}
