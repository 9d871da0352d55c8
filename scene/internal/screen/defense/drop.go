package defense

import (
	"slices"

	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

// dropCommands gives the commands that letting go would send. Outside the window, or over nothing, there are none.
func (d *drag) dropCommands() []defense.Command {
	if t := d.game.Tower(d.grip.id); t != nil {
		return d.dropTower(t, d.ctx.Hot())
	}
	if item, wearer := d.game.Item(d.grip.id); item != nil {
		if command := d.dropItem(item, wearer, d.ctx.Hot()); command.Op != 0 {
			return []defense.Command{command}
		}
	}
	return nil
}

func (d *drag) dropTower(held *defense.Tower, on ui.ID) []defense.Command {
	g := d.game
	var target *defense.Tower
	if on.Name == towerRegion && on != towerID(held.ID) {
		target = g.Tower(defense.ID(on.N))
	}
	unequal := target != nil && target.Level != held.Level
	switch {
	case on == binID:
		return []defense.Command{defense.Discard(held.ID)}
	case unequal && target.OnField && !held.OnField && len(g.Field) >= g.TowerLimit():
		return swap(held.ID, target)
	// Towers on roads crowd into the bends, so one that is dropped on a tower that it can't merge with stands beside it.
	case unequal && target.OnField && g.Rules.HasRoads():
		x, y := d.spot()
		return []defense.Command{defense.Place(held.ID, x, y)}
	case target != nil && (!unequal || target.OnField || !held.OnField):
		return []defense.Command{d.merging(held.ID, target.ID)}
	case on == fieldID || on == towerID(held.ID) && held.OnField:
		x, y := d.spot()
		return []defense.Command{defense.Place(held.ID, x, y)}
	case held.OnField && d.layout.dock.Contains(d.ctx.Cursor):
		return []defense.Command{defense.Return(held.ID)}
	}
	return nil
}

// merging keeps the other attribute while its key is held, if the rules offer that choice.
func (d *drag) merging(held, target defense.ID) defense.Command {
	if slices.Contains(d.ctx.HeldKeys(), d.ctx.Key(screen.KeyOtherAttribute)) && d.game.PreviewMerge(held, target).OffersOther {
		return defense.MergeForOther(held, target)
	}
	return defense.Merge(held, target)
}

// dropItem gives the zero Command for a drop that does nothing.
func (d *drag) dropItem(held *defense.Item, wearer *defense.Tower, on ui.ID) defense.Command {
	g, selected := d.game, d.selection.tower()
	var target *defense.Item
	var targetWearer *defense.Tower
	if on.Name == itemRegion {
		target, targetWearer = g.Item(defense.ID(on.N))
	}
	switch {
	case on == binID:
		return defense.DiscardItem(held.ID)
	case target == held:
	case target != nil && (target.Kind == held.Kind || wearer == nil && targetWearer == nil):
		return defense.MergeItems(held.ID, target.ID)
	case targetWearer != nil:
		return defense.Equip(held.ID, targetWearer.ID, slotOf(targetWearer, target.ID))
	case on.Name == slotRegion && selected != nil:
		return defense.Equip(held.ID, selected.ID, on.N)
	case on.Name == towerRegion && g.Tower(defense.ID(on.N)) != nil:
		return equipOrMerge(d.game, held.ID, g.Tower(defense.ID(on.N)))
	case on == screen.SheetID && selected != nil && wearer != selected:
		return equipOrMerge(d.game, held.ID, selected)
	case wearer != nil && d.layout.dock.Contains(d.ctx.Cursor):
		return defense.Unequip(held.ID)
	}
	return defense.Command{}
}

// equipOrMerge gives a tower an item: in a free slot, or else merged into one of its kind.
func equipOrMerge(g *defense.Game, item defense.ID, t *defense.Tower) defense.Command {
	equip := defense.Equip(item, t.ID, defense.AnySlot)
	if g.Check(equip) == defense.NoFreeSlot {
		for _, worn := range t.Equipment {
			if merge := defense.MergeItems(item, worn.ID); worn.ID != 0 && g.Check(merge) == defense.Allowed {
				return merge
			}
		}
	}
	return equip
}

func slotOf(t *defense.Tower, item defense.ID) int {
	for slot, worn := range t.Equipment {
		if worn.ID == item {
			return slot
		}
	}
	return defense.AnySlot
}
