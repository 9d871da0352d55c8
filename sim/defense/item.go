package defense

import (
	"slices"

	"mergekeep/sim"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
)

const (
	// SlotCount is how many equipment slots a tower has, open or not.
	SlotCount = 3
	// AnySlot asks Equip for the first slot that is open and empty.
	AnySlot = -1
)

// Item is a piece of equipment, in the inventory or on a tower.
type Item struct {
	ID      ID
	Kind    kind.Item
	Percent int
}

// ItemRules is how equipment drops and is worn.
type ItemRules struct {
	DropChance  sim.Decimal `toml:"drop_chance" range:"0,100"`
	Value       loot.Span   `toml:"value"`
	NeedleValue loot.Span   `toml:"needle_value"`
	// OilFloor is the least share of its interval that oil leaves a tower.
	OilFloor int `toml:"oil_floor" range:"1,100" until:"1"`
	// SlotsAt is the total of own upgrades that opens each slot.
	SlotsAt [SlotCount]int `toml:"slots_at" range:"0,1000000"`
	// TopValue is the highest percent that merging can give.
	TopValue int `toml:"top_value" range:"1,1000" since:"2"`
}

// OpenSlots is how many of a tower's slots are open, counted from the first.
func (g *Game) OpenSlots(t *Tower) int {
	open := 0
	for open < SlotCount && t.OwnUpgrades() >= g.Rules.Items.SlotsAt[open] {
		open++
	}
	return open
}

// Item finds an item and the tower that wears it, which is nil for one in the
// inventory. Both are nil if there is no such item. The pointers are for
// reading, and are good until the next Step or Apply.
func (g *Game) Item(id ID) (item *Item, wearer *Tower) {
	for i := range g.Items {
		if g.Items[i].ID == id {
			return &g.Items[i], nil
		}
	}
	for _, towers := range [...][]Tower{g.Field, g.Bench} {
		for i := range towers {
			for slot := range SlotCount {
				if worn := &towers[i].Equipment[slot]; id != 0 && worn.ID == id {
					return worn, &towers[i]
				}
			}
		}
	}
	return nil, nil
}

// ItemMergeRange gives the least and the greatest percent that merging two items can give.
func ItemMergeRange(a, b Item) (low, high int) {
	return min(a.Percent, b.Percent), min(a.Percent+b.Percent, MaxLevel)
}

// ItemMergeRange is the function of that name within the rules' bound on an item's percent. Where
// there is a bound, a merge never gives less than the better item.
func (r *Rules) ItemMergeRange(a, b Item) (low, high int) {
	low, high = ItemMergeRange(a, b)
	if top := r.Items.TopValue; top > 0 {
		low = max(a.Percent, b.Percent)
		high = max(low, min(high, top))
	}
	return low, high
}

func (t *Tower) equipped() int {
	n := 0
	for _, item := range t.Equipment {
		if item.ID != 0 {
			n++
		}
	}
	return n
}

func (g *Game) checkItemRoom(arriving int) Refusal {
	if len(g.Items)+arriving > maxItems {
		return InventoryFull
	}
	return Allowed
}

func (g *Game) addItem(itemKind kind.Item, percent int) Item {
	item := Item{ID: g.newID(), Kind: itemKind, Percent: percent}
	g.Items = append(g.Items, item)
	return item
}

// takeItem removes an item from the inventory or its wearer.
func (g *Game) takeItem(id ID) Item {
	found, wearer := g.Item(id)
	item := *found
	if wearer != nil {
		*found = Item{}
	} else {
		g.Items = slices.DeleteFunc(g.Items, func(other Item) bool { return other.ID == id })
	}
	return item
}

func (g *Game) checkItemMerge(dragged *Item, targetID ID) Refusal {
	switch target, _ := g.Item(targetID); {
	case target == nil:
		return NoSuchItem
	case target == dragged:
		return SameThing
	case target.Kind != dragged.Kind:
		return KindsDiffer
	case g.Rules.Items.TopValue > 0 && max(target.Percent, dragged.Percent) >= g.Rules.Items.TopValue:
		return AtMaximum
	}
	return Allowed
}

func (g *Game) mergeItems(draggedID, targetID ID) {
	dragged := g.takeItem(draggedID)
	target, wearer := g.Item(targetID)
	before := target.Percent
	target.Percent = g.Random.Forge.Between(g.Rules.ItemMergeRange(dragged, *target))
	event := g.emit(EventItemMerge, Point{})
	event.Item, event.Amount = *target, int64(max(before, dragged.Percent))
	if wearer != nil {
		event.Tower, event.Pos = wearer.TowerTag, wearer.Pos
	}
}

func (g *Game) dropItem(e *Enemy) {
	rules, luck := &g.Rules.Items, &g.Random.Drops
	if !luck.Chance(rules.DropChance) {
		return
	}
	itemKind, span := g.Rules.Pools.Item(luck), rules.Value
	if itemKind == kind.Needle {
		span = rules.NeedleValue
	}
	percent := luck.Between(span.Min, span.Max)
	if g.checkItemRoom(1) != Allowed {
		g.emitEnemy(EventItemMissed, e).Item = Item{Kind: itemKind, Percent: percent}
		return
	}
	g.emitEnemy(EventItemDrop, e).Item = g.addItem(itemKind, percent)
}
