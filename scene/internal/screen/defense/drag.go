package defense

import (
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

// The regions of things are named for their kind, and numbered by their id.
const (
	towerRegion = "tower"
	itemRegion  = "item"
	slotRegion  = "slot"
)

var fieldID = ui.Named("field")

func towerID(id defense.ID) ui.ID { return ui.ID{Name: towerRegion, N: int(id)} }
func itemID(id defense.ID) ui.ID  { return ui.ID{Name: itemRegion, N: int(id)} }

// grip is the tower or item under a held button. It holds an id, since the thing may be gone by the drop.
type grip struct {
	id       defense.ID
	lifted   bool // the press has become a drag
	partners []defense.ID
}

func (s *Screen) dragging() bool { return s.grip.lifted }

// handle makes a thing's area answer the cursor. The touch's Clicked leaves out the end of a drag.
func (s *Screen) handle(id ui.ID, area gfx.Rect) ui.Touch {
	touch := s.ctx.Region(id, area)
	if !s.playing() {
		return ui.Touch{Hovered: touch.Hovered}
	}
	if touch.Pressed {
		s.grip = grip{id: defense.ID(id.N)}
	}
	touch.Clicked = touch.Clicked && !touch.Dropped
	touch.RightClicked = touch.RightClicked && !s.ctx.Dragging()
	return touch
}

// checkGrip lets go of what no longer exists or is no longer held, and lifts what has begun to move.
func (s *Screen) checkGrip() {
	c, g := s.ctx, s.game
	item, _ := g.Item(s.grip.id)
	held := c.Input.Left.Down && !c.Input.Left.Pressed || c.Input.Left.Released
	if s.grip.id == 0 || !held || c.Input.Right.Pressed || !s.playing() || item == nil && g.Tower(s.grip.id) == nil {
		s.grip = grip{}
		return
	}
	if c.Dragging() && !s.grip.lifted {
		s.grip.lifted = true
		c.Sound(synth.PickUp)
	}
	s.grip.partners = s.grip.partners[:0]
	for i := range g.Field {
		if id := g.Field[i].ID; s.grip.lifted && s.takes(id) {
			s.grip.partners = append(s.grip.partners, id)
		}
	}
}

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

// drag shows what is held and what dropping it would do, and drops it when the button comes up.
func (s *Screen) drag() {
	if !s.dragging() {
		return
	}
	if s.ctx.Input.Left.Released {
		s.send(s.drop()...)
		s.grip = grip{}
		return
	}
	s.drawHeld()
	s.drawPreview(s.drop())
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
	case on == panelID && selected != nil && wearer != selected:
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
