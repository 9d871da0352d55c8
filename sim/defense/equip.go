package defense

import "slices"

// slotFor resolves AnySlot, and tells whether the slot can be used.
func (g *Game) slotFor(t *Tower, slot int) (int, Refusal) {
	open := g.OpenSlots(t)
	switch {
	case slot == AnySlot:
		if slot = slices.Index(t.Equipment[:open], Item{}); slot < 0 {
			return 0, NoFreeSlot
		}
	case slot < 0 || slot >= SlotCount:
		return 0, BadCommand
	case slot >= open:
		return 0, SlotLocked
	}
	return slot, Allowed
}

func (g *Game) checkEquip(t *Tower, item *Item, wearer *Tower, slot int) Refusal {
	if t == nil {
		return NoSuchTower
	}
	slot, refusal := g.slotFor(t, slot)
	switch {
	case refusal != Allowed:
		return refusal
	case t.Equipment[slot].ID == item.ID:
		return SameThing
	case t.Equipment[slot].ID != 0 && wearer != nil:
		return g.checkItemRoom(1)
	}
	return Allowed
}

func (g *Game) equip(t *Tower, id ID, slot int) {
	slot, _ = g.slotFor(t, slot)
	item := g.takeItem(id)
	g.unequipSlot(t, &t.Equipment[slot])
	t.Equipment[slot] = item
	g.emitTower(EventEquip, t).Item = item
}

func (g *Game) unequipSlot(t *Tower, slot *Item) {
	if slot.ID != 0 {
		g.Items = append(g.Items, *slot)
		g.emitTower(EventUnequip, t).Item = *slot
		*slot = Item{}
	}
}

func (g *Game) unequipAll(t *Tower) {
	for slot := range t.Equipment {
		g.unequipSlot(t, &t.Equipment[slot])
	}
}
