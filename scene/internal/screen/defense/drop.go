package defense

import (
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

// takes reports whether a tower or item would merge with, or wear, what is being dragged.
func (s *Screen) takes(target defense.ID) bool {
	g, held := s.game, s.grip.id
	command := defense.MergeItems(held, target)
	if g.Tower(held) != nil {
		command = defense.Merge(held, target)
	} else if t := g.Tower(target); t != nil {
		command = s.equipping(held, t)
	}
	return g.Check(command) == defense.Allowed
}

// drop gives the commands that letting go would send. Outside the window, or over nothing, there are none.
func (s *Screen) drop() []defense.Command {
	if t := s.game.Tower(s.grip.id); t != nil {
		return s.dropTower(t, s.ctx.Hot())
	}
	if item, wearer := s.game.Item(s.grip.id); item != nil {
		if command := s.dropItem(item, wearer, s.ctx.Hot()); command.Op != 0 {
			return []defense.Command{command}
		}
	}
	return nil
}

func (s *Screen) dropTower(held *defense.Tower, on ui.ID) []defense.Command {
	g := s.game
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
	case target != nil && (!unequal || target.OnField || !held.OnField):
		return []defense.Command{defense.Merge(held.ID, target.ID)}
	case on == fieldID || on == towerID(held.ID) && held.OnField:
		x, y := s.spot()
		return []defense.Command{defense.Place(held.ID, x, y)}
	case held.OnField && s.layout.dock.Contains(s.ctx.Cursor):
		return []defense.Command{defense.Return(held.ID)}
	}
	return nil
}

// dropItem gives the zero Command for a drop that does nothing.
func (s *Screen) dropItem(held *defense.Item, wearer *defense.Tower, on ui.ID) defense.Command {
	g, selected := s.game, s.selected()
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
		return s.equipping(held.ID, g.Tower(defense.ID(on.N)))
	case on == screen.SheetID && selected != nil && wearer != selected:
		return s.equipping(held.ID, selected)
	case wearer != nil && s.layout.dock.Contains(s.ctx.Cursor):
		return defense.Unequip(held.ID)
	}
	return defense.Command{}
}

// equipping gives a tower an item: in a free slot, or else merged into one of its kind.
func (s *Screen) equipping(item defense.ID, t *defense.Tower) defense.Command {
	equip := defense.Equip(item, t.ID, defense.AnySlot)
	if s.game.Check(equip) == defense.NoFreeSlot {
		for _, worn := range t.Equipment {
			if merge := defense.MergeItems(item, worn.ID); worn.ID != 0 && s.game.Check(merge) == defense.Allowed {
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
