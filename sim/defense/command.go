package defense

// Op is what a command does. The numbers are stored in replays: only append.
type Op uint8

// The operations. The functions of the same names build their commands.
const (
	OpSummon Op = iota + 1
	OpMergeAll
	OpBuy
	OpOpenChest

	OpPlace
	OpReturn
	OpMerge
	OpDiscard
	OpSetPriority
	OpSetAutoSpend

	OpEquip
	OpUnequip
	OpMergeItems
	OpDiscardItem

	OpCast
)

// Command is one action of the player: a small, comparable value. Fields that
// its Op does not use are ignored. Any value is safe to pass to Apply.
type Command struct {
	Op       Op
	Upgrade  Upgrade
	Currency Currency
	Priority Priority
	On       bool
	ID       ID  // the tower or item that is acted on, or dragged
	Target   ID  // the tower or item that it is dropped on
	X, Y     int // pixels
	Count    int // steps to buy, or Max; or the relic to take from a chest
	Index    int // a slot, a chest or a spell
}

// Summon buys a tower at the summon level, onto the bench.
func Summon() Command { return Command{Op: OpSummon} }

// Place puts a tower at a pixel of the field, from the bench or from elsewhere on the field. If it
// cannot stand there, it goes to the [Game.StandingPlace].
func Place(tower ID, x, y int) Command { return Command{Op: OpPlace, ID: tower, X: x, Y: y} }

// Return takes a tower from the field to the bench, with its equipment.
func Return(tower ID) Command { return Command{Op: OpReturn, ID: tower} }

// Merge drops one tower on another of its level; either may be on the field or
// the bench. The result has the target's id and place.
func Merge(dragged, target ID) Command { return Command{Op: OpMerge, ID: dragged, Target: target} }

// MergeForOther is Merge that keeps the attribute which Merge would lose, where the rules offer that choice.
func MergeForOther(dragged, target ID) Command {
	return Command{Op: OpMerge, ID: dragged, Target: target, On: true}
}

// MergeAll makes every merge on the bench that loses no attribute, upgrade or
// Time, again and again. It leaves towers with equipment alone. Where the placed
// tower leads a merge, it then makes such merges from the bench onto the field too.
func MergeAll() Command { return Command{Op: OpMergeAll} }

// Discard destroys a tower. Its equipment returns to the inventory.
func Discard(tower ID) Command { return Command{Op: OpDiscard, ID: tower} }

// SetPriority sets how a tower chooses its target.
func SetPriority(tower ID, p Priority) Command {
	return Command{Op: OpSetPriority, ID: tower, Priority: p}
}

// SetAutoSpend sets whether a tower spends its Time by itself, once a second on the field.
func SetAutoSpend(tower ID, on bool) Command { return Command{Op: OpSetAutoSpend, ID: tower, On: on} }

// Buy pays gold for count steps of a global upgrade, all or none. Count may be Max.
func Buy(u Upgrade, count int) Command { return Command{Op: OpBuy, Upgrade: u, Count: count} }

// BuyOwn is Buy for a tower's own upgrade. A star takes Time, one step whatever the count.
func BuyOwn(tower ID, u Upgrade, pay Currency, count int) Command {
	return Command{Op: OpBuy, ID: tower, Upgrade: u, Currency: pay, Count: count}
}

// Equip moves an item from the inventory or a slot into a tower's slot (0 to 2,
// or AnySlot). An item that is already there returns to the inventory.
func Equip(item, tower ID, slot int) Command {
	return Command{Op: OpEquip, ID: item, Target: tower, Index: slot}
}

// Unequip returns a worn item to the inventory.
func Unequip(item ID) Command { return Command{Op: OpUnequip, ID: item} }

// MergeItems drops one item on another of its kind; either may be worn. The
// result has the target's id and place.
func MergeItems(dragged, target ID) Command {
	return Command{Op: OpMergeItems, ID: dragged, Target: target}
}

// DiscardItem destroys an item.
func DiscardItem(item ID) Command { return Command{Op: OpDiscardItem, ID: item} }

// OpenChest takes the chest with that QueuedChest.Index from the queue, and
// pays the run its share. The profile's share is the caller's to pay. If the
// chest offers relics, it takes the first.
func OpenChest(index int) Command { return Command{Op: OpOpenChest, Index: index} }

// OpenChestFor is OpenChest that takes the relic at a place in the chest's Offer, counted from 0.
func OpenChestFor(index, choice int) Command {
	return Command{Op: OpOpenChest, Index: index, Count: choice}
}

// Cast casts a spell at a pixel of the field. Repair ignores the place.
func Cast(spell Spell, x, y int) Command { return Command{Op: OpCast, Index: int(spell), X: x, Y: y} }
