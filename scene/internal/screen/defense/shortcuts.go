package defense

import (
	"cmp"
	"slices"

	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// The shortcuts here do in one press what a player could do by dragging. They only choose commands.

// bestDeployment chooses what Place best does: it places the bench's strongest tower, and on a full field it makes
// the safe swap that gains most. The tower is nil if no swap is safe.
func bestDeployment(g *defense.Game) (tower, replaced *defense.Tower) {
	type candidate struct {
		tower *defense.Tower
		strength
	}
	// Which swaps are safe depends on the newcomer's attribute, so each attribute puts its strongest forward.
	var strongest [kind.AttributeCount]candidate
	for i := range g.Bench {
		t := &g.Bench[i]
		if s, best := strengthOf(g, t), &strongest[t.Attribute]; best.tower == nil || s.compare(best.strength) > 0 {
			*best = candidate{t, s}
		}
	}
	if len(g.Field) < g.TowerLimit() {
		return slices.MaxFunc(strongest[:], func(a, b candidate) int { return a.compare(b.strength) }).tower, nil
	}
	var mostGain int64
	for i := range g.Field {
		placed := &g.Field[i]
		s := strengthOf(g, placed)
		for _, c := range strongest {
			if gain := c.coverage - s.coverage; gain > mostGain && c.outclasses(s) && placed.SwallowedBy == 0 && !losesAttribute(g, placed, c.tower) {
				tower, replaced, mostGain = c.tower, placed, gain
			}
		}
	}
	return tower, replaced
}

// strength is what a tower is worth with its stars, upgrades and equipment, which its level alone does not tell.
type strength struct {
	damage int64 // a second
	// plainDamage leaves out the attribute's factors. A Wall pays for its stun in damage, and is no weaker for that.
	plainDamage int64
	// coverage is plainDamage times range, since a longer range keeps an enemy under fire for longer.
	coverage int64
}

// strengthOf leaves out the ground under a tower, which its replacement would have too.
func strengthOf(g *defense.Game, t *defense.Tower) strength {
	benched := *t
	benched.OnField = false
	damage := g.Stats(&benched).DamagePerSecond()
	benched.Attribute = kind.Plain
	plain := g.Stats(&benched)
	return strength{damage, plain.DamagePerSecond(), max(sim.Mul(plain.DamagePerSecond(), int64(plain.Range)), 1)}
}

func (s strength) compare(other strength) int {
	return cmp.Or(cmp.Compare(s.coverage, other.coverage), cmp.Compare(s.damage, other.damage))
}

func (s strength) outclasses(other strength) bool {
	return s.damage >= other.damage && s.plainDamage >= other.plainDamage && s.coverage > other.coverage
}

// losesAttribute reports whether replacing a placed tower would take the last of its attribute off the field.
func losesAttribute(g *defense.Game, placed, by *defense.Tower) bool {
	if placed.Attribute == kind.Plain || placed.Attribute == by.Attribute {
		return false
	}
	return !slices.ContainsFunc(g.Field, func(t defense.Tower) bool { return t.ID != placed.ID && t.Attribute == placed.Attribute })
}

// swap puts a tower from the bench in the place of one on the field.
func swap(benched defense.ID, placed *defense.Tower) []defense.Command {
	x, y := placed.Pos.Pixel()
	return []defense.Command{defense.Return(placed.ID), defense.Place(benched, x, y)}
}

// deploy places a tower near the gate. Finding better ground is left to the player.
func deploy(g *defense.Game, tower defense.ID) defense.Command {
	if !g.Rules.HasRoads() {
		return deployInRanks(g, tower)
	}
	place := defense.Place(tower, defense.GateX, defense.GateY)
	if steps := bot.PlaceBest(g); len(steps) > 0 {
		last := steps[len(steps)-1]
		place.X, place.Y = last.X, last.Y
	}
	return place
}

// deployInRanks takes the first free post of the open field, or else the least crowded.
func deployInRanks(g *defense.Game, tower defense.ID) defense.Command {
	const firstRank, rankGap, ranks, elbowRoom = 400, 160, 9, 140
	files := [2][]int{{380, 150, 610}, {265, 495, 715}}
	var best defense.Command
	mostRoom := -1
	for rank := range ranks {
		for _, y := range files[rank%2] {
			x, room := firstRank+rank*rankGap, elbowRoom
			for i := range g.Field {
				otherX, otherY := g.Field[i].Pos.Pixel()
				room = min(room, max(x-otherX, otherX-x, y-otherY, otherY-y))
			}
			if room > mostRoom {
				best, mostRoom = defense.Place(tower, x, y), room
			}
		}
	}
	return best
}

// itemPairs merges each item at most once, with the next best of its kind. It skips a pair whose
// mean result would be below the better of the two.
func itemPairs(g *defense.Game) []defense.Command {
	items := slices.SortedFunc(slices.Values(g.Items), func(a, b defense.Item) int { return compareItems(byKind, &a, &b) })
	var merges []defense.Command
	for i := 0; i+1 < len(items); i++ {
		better, lesser := items[i], items[i+1]
		merge := defense.MergeItems(lesser.ID, better.ID)
		if low, high := g.Rules.ItemMergeRange(better, lesser); g.Check(merge) == defense.Allowed && low+high >= 2*better.Percent {
			merges = append(merges, merge)
			i++
		}
	}
	return merges
}

// nextMergeUp is the next merge on the way to raising a tower by one level with the bench's spares, whatever their
// attributes. It reports false if they are too few.
func nextMergeUp(g *defense.Game, t *defense.Tower) (defense.Command, bool) {
	var merge defense.Command
	// Going down the levels, needed is how many towers of a level would make up what is still missing.
	for level, needed := t.Level, 1; level >= 1 && needed <= len(g.Bench); level-- {
		var first defense.ID
		for i := range g.Bench {
			spare := &g.Bench[i]
			switch {
			case spare.Level != level || spare.ID == t.ID:
				continue
			case level == t.Level:
				return defense.Merge(spare.ID, t.ID), true
			case first == 0:
				first = spare.ID
			case merge.Op == 0:
				merge = defense.Merge(spare.ID, first)
			}
			needed--
		}
		if needed <= 0 {
			return merge, true
		}
		needed *= 2
	}
	return defense.Command{}, false
}
