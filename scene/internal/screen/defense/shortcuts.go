package defense

import (
	"cmp"
	"slices"

	"mergekeep/sim/defense"
)

// The shortcuts here do in one press what a player could do by dragging. They only choose commands.

// checkDeploy allows deployBest unless the bench is empty, or the field is full of towers no lower than its best.
func checkDeploy(g *defense.Game) defense.Refusal {
	switch {
	case len(g.Bench) == 0:
		return defense.NoSuchTower
	case len(g.Field) >= g.TowerLimit() && slices.MinFunc(g.Field, byWorth).Level >= slices.MaxFunc(g.Bench, byWorth).Level:
		return defense.FieldFull
	}
	return defense.Allowed
}

// deployBest places the bench's best tower. On a full field it replaces the lowest.
func deployBest(g *defense.Game) []defense.Command {
	best := slices.MaxFunc(g.Bench, byWorth)
	if len(g.Field) < g.TowerLimit() {
		return []defense.Command{deploy(g, best.ID)}
	}
	worst := slices.MinFunc(g.Field, byWorth)
	return swap(best.ID, &worst)
}

func byWorth(a, b defense.Tower) int {
	return cmp.Or(cmp.Compare(a.Level, b.Level), cmp.Compare(a.Star, b.Star), cmp.Compare(min(a.Attribute, 1), min(b.Attribute, 1)))
}

// swap puts a tower from the bench in the place of one on the field.
func swap(benched defense.ID, placed *defense.Tower) []defense.Command {
	x, y := placed.Pos.Pixel()
	return []defense.Command{defense.Return(placed.ID), defense.Place(benched, x, y)}
}

// deploy places a tower on the first free post in front of the gate, or else on the least crowded.
func deploy(g *defense.Game, tower defense.ID) defense.Command {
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
func itemPairs(inventory []defense.Item) []defense.Command {
	items := slices.SortedFunc(slices.Values(inventory), func(a, b defense.Item) int { return compareItems(byKind, &a, &b) })
	var merges []defense.Command
	for i := 0; i+1 < len(items); i++ {
		better, lesser := items[i], items[i+1]
		if low, high := defense.ItemMergeRange(better, lesser); better.Kind == lesser.Kind && low+high >= 2*better.Percent {
			merges = append(merges, defense.MergeItems(lesser.ID, better.ID))
			i++
		}
	}
	return merges
}
