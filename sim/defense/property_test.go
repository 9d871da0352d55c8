package defense_test

import (
	"encoding/json"
	"flag"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mergekeep/sim"
	. "mergekeep/sim/defense" //nolint:revive // the tests read as commands
	"mergekeep/sim/kind"
)

// Property tests repeat exactly, unless -rapid.seed is given.
func init() { _ = flag.Set("rapid.seed", "1") }

// drawCommand aims mostly at things that exist, and sometimes at nonsense.
func drawCommand(luck *sim.Stream, g *Game) Command {
	op := Op(luck.Below(int(OpDiscardItem) + 2))
	if luck.Below(4) == 0 {
		op = []Op{OpSummon, OpPlace}[luck.Below(2)]
	}
	towers, items := owned(g)
	pick := func(ids []ID) ID {
		if len(ids) == 0 || luck.Below(20) == 0 {
			return ID(luck.Below(int(g.LastID) + 2))
		}
		return ids[luck.Below(len(ids))]
	}
	c := Command{
		Op: op, ID: pick(towers), Target: pick(towers), X: luck.Between(-50, 1970), Y: luck.Between(-20, 780),
		Upgrade: Upgrade(luck.Below(UpgradeCount + 1)), Currency: Currency(luck.Below(5) / 2),
		Count: []int{1, 1, 1, 10, 100, Max, 0, -7, 1 << 62}[luck.Below(9)], Index: luck.Between(-2, 3),
		Priority: Priority(luck.Below(PriorityCount + 1)), On: luck.Below(2) == 0,
	}
	if op >= OpEquip {
		c.ID = pick(items)
	}
	if op == OpMergeItems {
		c.Target = pick(items)
	}
	return c
}

// owned lists the ids of all towers and items, ascending, with any duplicates.
func owned(g *Game) (towers, items []ID) {
	for _, item := range g.Items {
		items = append(items, item.ID)
	}
	for _, tower := range slices.Concat(g.Field, g.Bench) {
		towers = append(towers, tower.ID)
		for _, item := range tower.Equipment {
			if item.ID != 0 {
				items = append(items, item.ID)
			}
		}
	}
	slices.Sort(towers)
	slices.Sort(items)
	return towers, items
}

// ledger works out from events alone what the player should own.
type ledger struct {
	gold      int64
	towers    map[ID]bool
	items     int
	lastEvent uint64
}

func (l *ledger) enter(t *rapid.T, before *Game, events []Event) {
	for _, e := range events {
		if e.ID <= l.lastEvent {
			t.Fatalf("event id %d follows %d", e.ID, l.lastEvent)
		}
		l.lastEvent = e.ID
		switch e.Kind {
		case EventSummon:
			l.gold -= before.SummonPrice()
			l.towers[e.Tower.ID] = true
		case EventMerge:
			delete(l.towers, e.Dragged.ID)
		case EventDiscard:
			delete(l.towers, e.Tower.ID)
		case EventUpgrade:
			if e.Currency == Gold {
				l.gold -= e.Amount
			}
		case EventKill:
			l.gold += e.Amount
		case EventItemDrop:
			l.items++
		case EventItemMerge, EventItemDiscard:
			l.items--
		case EventChestOpened:
			if before.Rules.Mode == Siege {
				l.gold += e.Amount
				l.towers[e.Tower.ID] = true
				l.items += []int{1, 2, 2, 3}[e.Tier]
			}
		}
	}
}

func (l *ledger) audit(t *rapid.T, g *Game) {
	towers, items := owned(g)
	switch {
	case g.Gold != l.gold || g.Gold < 0:
		t.Fatalf("gold is %d, and the ledger says %d", g.Gold, l.gold)
	case !slices.Equal(towers, slices.Sorted(maps.Keys(l.towers))):
		t.Fatalf("towers are %v, and the ledger says %v", towers, l.towers)
	case len(items) != l.items || len(slices.Compact(items)) != l.items:
		t.Fatalf("items are %v, and the ledger counts %d", items, l.items)
	case len(g.Field) > 10+g.Upgrades.TowerLimit:
		t.Fatalf("%d towers stand on the field", len(g.Field))
	case g.Castle.HP < 0 || g.Castle.HP > g.Castle.MaxHP || g.Over != (g.Castle.HP == 0):
		t.Fatalf("the castle is %+v", g.Castle)
	}
	for i, tower := range slices.Concat(g.Field, g.Bench) {
		locked := tower.Equipment[g.OpenSlots(&tower):]
		if tower.Time < 0 || tower.OnField != (i < len(g.Field)) || slices.ContainsFunc(locked, func(i Item) bool { return i.ID != 0 }) {
			t.Fatalf("a tower is %+v", tower)
		}
	}
	for _, e := range g.Enemies {
		if e.HP < 1 || e.HP > e.MaxHP {
			t.Fatalf("an enemy is %+v", e)
		}
	}
	for _, shot := range g.Shots {
		if g.Enemies[shot.TargetIndex].ID != shot.Target {
			t.Fatalf("a shot has lost its target: %+v", shot)
		}
	}
}

func TestRandomCommandsKeepTheBooks(t *testing.T) {
	modes := []*Rules{play(t, Siege).Rules, play(t, Classic).Rules}
	accepted := map[Op]bool{}
	rapid.Check(t, func(t *rapid.T) {
		g := New(modes[rapid.IntRange(0, 1).Draw(t, "mode")], rapid.Uint64().Draw(t, "seed"))
		g.Gold = rapid.SampledFrom([]int64{3, 300, 30_000, 1 << 36}).Draw(t, "gold")
		luck := sim.Stream{State: rapid.Uint64().Draw(t, "commands")}
		books := ledger{gold: g.Gold, towers: map[ID]bool{}}
		for range rapid.IntRange(100, 400).Draw(t, "length") {
			c, hash := drawCommand(&luck, g), g.Hash()
			refusal := g.Check(c)
			err := g.Apply(c)
			if (err == nil) != (refusal == Allowed) || err != nil && (g.Hash() != hash || len(g.Events()) > 0) {
				t.Fatalf("%+v: Check gave %v and Apply %v, or the refusal changed the game", c, refusal, err)
			}
			accepted[c.Op] = accepted[c.Op] || err == nil
			books.enter(t, g, g.Events())
			for range luck.Below(120) {
				g.Step()
				books.enter(t, g, g.Events())
			}
			books.audit(t, g)
		}
	})
	for op := OpSummon; op <= OpDiscardItem; op++ {
		equal(t, "some command of each kind was accepted", accepted[op], true)
	}
}

// crowded is Siege in a late wave, with a tower of every attribute at work.
func crowded(t *testing.T) *arena {
	a := play(t, Siege)
	a.Rules.Waves.Table = a.Rules.Waves.Table[8:]
	a.Castle.HP, a.Castle.MaxHP = 1<<40, 1<<40
	for attribute := range kind.Attribute(kind.AttributeCount) {
		id := a.post(30, attribute, 500+50*int(attribute))
		a.do(SetAutoSpend(id, true))
	}
	a.GiveTower(30, 1, kind.Plain)
	a.run(25 * second)
	return a
}

func TestAClonePlaysOutTheSameAndApart(t *testing.T) {
	a := crowded(t)
	clone, hash := &arena{Game: a.Clone(), t: t}, a.Hash()
	a.log = nil
	for _, game := range []*arena{clone, a} {
		equal(t, "hash at the start", game.Hash(), hash)
		game.do(Merge(game.Bench[0].ID, game.Field[0].ID))
		game.run(60 * second)
	}
	equal(t, "hash at the end", clone.Hash(), a.Hash())
	equal(t, "same events", slices.Equal(clone.log, a.log), true)
}

func TestStateIsAllThatARunRemembers(t *testing.T) {
	for _, a := range []*arena{crowded(t), lateRoads(t)} {
		text, err := json.Marshal(a.State)
		equal(t, "error", err, nil)
		loaded := &arena{Game: New(a.Rules, 0), t: t}
		equal(t, "error", json.Unmarshal(text, &loaded.State), nil)
		a.run(60 * second)
		loaded.run(60 * second)
		equal(t, "hash", loaded.Hash(), a.Hash())
	}
}

func TestTicksAndQueriesDoNotAllocate(t *testing.T) {
	a := crowded(t)
	a.run(60 * second) // the lists grow to their full size
	kills := a.Tally.Kills
	// The count is a mean, rounded down, so over many runs the runtime's own few allocations drop out.
	allocations := testing.AllocsPerRun(60, func() {
		for range second {
			a.Step()
			tower := a.Field[0].With(UpPower, 1)
			a.Stats(&tower)
			a.Quote(BuyOwn(tower.ID, UpPower, Time, Max))
			a.PreviewMerge(a.Bench[0].ID, tower.ID)
			_ = a.Check(MergeAll())
			_ = a.Check(Summon())
			a.Waves()
		}
	})
	equal(t, "allocations a second", allocations, 0)
	equal(t, "a real fight", a.Tally.Kills > kills+500 && a.Tally.Bosses > 0, true)
}
