package defense

// Refusal is why a command cannot be applied. It is the only error that Apply
// gives; a screen translates it by its Key.
type Refusal uint8

// The refusals, after Allowed, which is the lack of one.
const (
	Allowed Refusal = iota
	BadCommand
	RunOver
	NotEnoughGold
	NotEnoughTime
	PriceOutOfReach
	AtMaximum
	NoSuchTower
	NoSuchItem
	NoSuchChest
	BenchFull
	FieldFull
	InventoryFull
	OffField
	NotOnField
	SameThing
	LevelsDiffer
	KindsDiffer
	NothingToMerge
	SlotLocked
	NoFreeSlot
	NotEquipped
	NoRoom
	Swallowed
	Recharging
	NothingToRepair
	NotSold
	RefusalCount = iota
)

var refusals = [RefusalCount]struct{ key, reason string }{
	Allowed:         {"allowed", "allowed"},
	BadCommand:      {"bad_command", "not a valid command"},
	RunOver:         {"run_over", "the run is over"},
	NotEnoughGold:   {"not_enough_gold", "not enough gold"},
	NotEnoughTime:   {"not_enough_time", "the tower has not enough Time"},
	PriceOutOfReach: {"price_out_of_reach", "the price is out of reach"},
	AtMaximum:       {"at_maximum", "already at the highest level"},
	NoSuchTower:     {"no_such_tower", "no such tower"},
	NoSuchItem:      {"no_such_item", "no such item"},
	NoSuchChest:     {"no_such_chest", "no such chest"},
	BenchFull:       {"bench_full", "the bench is full"},
	FieldFull:       {"field_full", "the field is at its tower limit"},
	InventoryFull:   {"inventory_full", "the inventory is full"},
	OffField:        {"off_field", "that place is outside the field"},
	NotOnField:      {"not_on_field", "the tower is not on the field"},
	SameThing:       {"same_thing", "it is already there"},
	LevelsDiffer:    {"levels_differ", "only towers of one level merge"},
	KindsDiffer:     {"kinds_differ", "only items of one kind merge"},
	NothingToMerge:  {"nothing_to_merge", "nothing on the bench merges without a loss"},
	SlotLocked:      {"slot_locked", "the slot is not open yet"},
	NoFreeSlot:      {"no_free_slot", "the tower has no free slot"},
	NotEquipped:     {"not_equipped", "the item is not on a tower"},
	NoRoom:          {"no_room", "the field has no place left to stand"},
	Swallowed:       {"swallowed", "a boss has swallowed the tower"},
	Recharging:      {"recharging", "the spell is still recharging"},
	NothingToRepair: {"nothing_to_repair", "the castle is whole"},
	NotSold:         {"not_sold", "these rules do not sell that"},
}

// Key is the refusal's stable name, such as "not_enough_gold".
func (r Refusal) Key() string { return refusals[r].key }

// Error gives the reason in English.
func (r Refusal) Error() string { return refusals[r].reason }
