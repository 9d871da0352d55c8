package bot

import (
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// tendItems equips the item that adds most, or else merges a spare one into a
// worn one of its kind that is no better, which cannot lower it.
func (x *expert) tendItems() defense.Command {
	const considered = 24 // the newest items; older ones have been turned down before
	items := x.g.Items[max(0, len(x.g.Items)-considered):]
	choice, choiceGain := wait, int64(0)
	for i := range x.g.Field {
		t := &x.g.Field[i]
		for slot := range x.g.OpenSlots(t) {
			if t.Equipment[slot].ID != 0 {
				continue
			}
			for _, item := range items {
				if gain := x.itemGain(t, slot, item); gain > choiceGain {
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
		for i := range x.g.Field {
			for _, worn := range x.g.Field[i].Equipment {
				if worn.ID != 0 && worn.Kind == item.Kind && worn.Percent <= item.Percent {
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
