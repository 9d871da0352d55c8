package bot

import (
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

func (x *expert) tendItems() defense.Command { return tendItems(x.g, x.itemGain) }

// tendItems equips the item that adds most, or else merges a spare one into a
// worn one of its kind where that cannot lower it.
func tendItems(g *defense.Game, gainOf func(t *defense.Tower, slot int, item defense.Item) int64) defense.Command {
	const considered = 24 // the newest items; older ones have been turned down before
	items := g.Items[max(0, len(g.Items)-considered):]
	choice, choiceGain := wait, int64(0)
	for i := range g.Field {
		t := &g.Field[i]
		for slot := range g.OpenSlots(t) {
			if t.Equipment[slot].ID != 0 {
				continue
			}
			for _, item := range items {
				if gain := gainOf(t, slot, item); gain > choiceGain {
					choice, choiceGain = defense.Equip(item.ID, t.ID, slot), gain
				}
			}
			break
		}
	}
	if choice != wait {
		return choice
	}
	for _, item := range items {
		for i := range g.Field {
			for _, worn := range g.Field[i].Equipment {
				if low, high := g.Rules.ItemMergeRange(item, worn); worn.ID != 0 && worn.Kind == item.Kind && low >= worn.Percent && high > low {
					return defense.MergeItems(item.ID, worn.ID)
				}
			}
		}
	}
	return wait
}

func (x *expert) itemGain(t *defense.Tower, slot int, item defense.Item) int64 {
	now := x.valueNow(t)
	if item.Kind == kind.Weight && t.Attribute == kind.Bomb {
		return sim.MulDiv(now, int64(item.Percent), 100)
	}
	equipped := *t
	equipped.Equipment[slot] = item
	const leastGain = 25 // one part in this many; a slot is worth more than less
	if gain := x.valueNow(&equipped) - now; gain > now/leastGain {
		return gain
	}
	return 0
}
