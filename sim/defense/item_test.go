package defense_test

import (
	"testing"

	. "mergekeep/sim/defense" //nolint:revive // the tests read as commands
	"mergekeep/sim/kind"
)

func TestSlotsOpenAtZeroTenAndAHundredOwnUpgrades(t *testing.T) {
	a := stage(t)
	for total, want := range map[int]int{0: 1, 9: 1, 10: 2, 99: 2, 100: 3} {
		equal(t, "slots", a.OpenSlots(&Tower{Speed: total / 3, Power: total / 3, Range: total - total/3*2}), want)
	}
	tower := a.GiveTower(1, 1, kind.Plain)
	first, next := a.GiveItem(kind.Powder, 30), a.GiveItem(kind.Powder, 20)
	a.do(Equip(first, tower, AnySlot))
	a.refuses(Equip(next, tower, AnySlot), NoFreeSlot)
	a.refuses(Equip(next, tower, 1), SlotLocked)
	a.refuses(Equip(next, tower, 3), BadCommand)
	a.Tower(tower).Range = 10
	a.do(Equip(next, tower, AnySlot))
	equal(t, "damage", a.Stats(a.Tower(tower)).Damage, 15)
}

func TestItemsSwapMoveBetweenTowersAndComeOff(t *testing.T) {
	a := stage(t)
	placed, benched := a.post(1, kind.Plain, 500), a.GiveTower(1, 1, kind.Plain)
	oil, scope := a.GiveItem(kind.Oil, 30), a.GiveItem(kind.Scope, 20)
	a.refuses(Unequip(oil), NotEquipped)
	a.do(Equip(oil, placed, 0), Equip(scope, placed, 0))
	equal(t, "swapped out", a.Items[0].ID, oil)
	a.refuses(Equip(scope, placed, 0), SameThing)
	a.do(Equip(scope, benched, AnySlot))
	equal(t, "slots", [2]ID{a.Tower(placed).Equipment[0].ID, a.Tower(benched).Equipment[0].ID}, [2]ID{0, scope})
	a.do(Unequip(scope), DiscardItem(oil))
	equal(t, "inventory", [2]int{len(a.Items), int(a.Items[0].ID)}, [2]int{1, int(scope)})
	a.refuses(Unequip(0), NoSuchItem)
}

func TestItemsMergeIntoAnythingFromTheLesserToTheSum(t *testing.T) {
	const trials = 8000
	a := stage(t)
	counts := map[int]int{}
	for range trials {
		a.Items = a.Items[:0]
		a.do(MergeItems(a.GiveItem(kind.Hammer, 7), a.GiveItem(kind.Hammer, 3)))
		equal(t, "items", len(a.Items), 1)
		counts[a.Items[0].Percent]++
	}
	equal(t, "values", len(counts), 8)
	for percent := 3; percent <= 10; percent++ {
		about(t, "a value", counts[percent], trials, 125)
	}
	a.refuses(MergeItems(a.Items[0].ID, a.Items[0].ID), SameThing)
	a.refuses(MergeItems(a.Items[0].ID, a.GiveItem(kind.Oil, 3)), KindsDiffer)
}

func TestAFullInventoryLosesNothingThatIsOwned(t *testing.T) {
	a := stage(t)
	a.Rules.Items.DropChance *= 4
	tower, worn := a.post(100, kind.Plain, 500), a.GiveItem(kind.Oil, 5)
	a.do(Equip(worn, tower, 0))
	for range MaxItems {
		a.GiveItem(kind.Oil, 5)
	}
	a.refuses(Unequip(worn), InventoryFull)
	a.refuses(Discard(tower), InventoryFull)
	a.refuses(Merge(a.GiveTower(100, 1, kind.Plain), tower), InventoryFull)
	a.do(Equip(a.Items[0].ID, tower, 0)) // a swap needs no room
	a.dummy(1, 550)
	a.await(EventItemMissed)
	equal(t, "items", len(a.Items), MaxItems)
}
