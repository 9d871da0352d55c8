package defense

import (
	"mergekeep/assets/synth"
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

// thingUnderCursor is the tower or item that the cursor is on, or 0.
func (s *Screen) thingUnderCursor() defense.ID {
	if hot := s.ctx.Hot(); hot.Name == towerRegion || hot.Name == itemRegion {
		return defense.ID(hot.N)
	}
	return 0
}

// handleThings acts on every press, click, drag and drop of a tower or item, wherever it is drawn.
// It runs before anything is drawn, so a thing that a click has moved is not clicked again in its new place.
func (s *Screen) handleThings() {
	c, left, under := s.ctx, s.ctx.Input.Left, s.thingUnderCursor()
	if left.Pressed {
		s.grip = grip{id: under}
	}
	if c.Input.Right.Pressed && s.grip.id == 0 && s.playing() {
		s.shuttle(under)
	}
	item, _ := s.game.Item(s.grip.id)
	if gone := item == nil && s.game.Tower(s.grip.id) == nil; gone || !s.playing() || c.Input.Right.Pressed || !left.Down && !left.Released {
		s.grip = grip{}
		return
	}
	if c.Dragging() && !s.grip.lifted {
		s.grip.lifted = true
		c.Sound(synth.PickUp)
	}
	switch {
	case !left.Released:
		s.findPartners()
		return
	case s.grip.lifted:
		s.send(s.drop()...)
	case under == s.grip.id:
		s.click(under)
	}
	s.grip = grip{}
}

func (s *Screen) findPartners() {
	s.grip.partners = s.grip.partners[:0]
	for i := range s.game.Field {
		if id := s.game.Field[i].ID; s.takes(id) {
			s.grip.partners = append(s.grip.partners, id)
		}
	}
}

func (s *Screen) click(thing defense.ID) {
	tower := s.game.Tower(thing)
	_, wearer := s.game.Item(thing)
	switch {
	case tower != nil && !tower.OnField && s.bench.discarding:
		s.send(defense.Discard(thing))
	case tower != nil:
		s.toggleSelected(thing)
	case wearer != nil:
		s.send(defense.Unequip(thing))
	case s.bench.discarding:
		s.send(defense.DiscardItem(thing))
	case s.selected() != nil:
		s.send(s.equipping(thing, s.selected()))
	default:
		s.Tell(s.ctx.T("defense.drag_item"))
	}
}

// shuttle sends a tower from the bench to the field, or back.
func (s *Screen) shuttle(thing defense.ID) {
	switch tower := s.game.Tower(thing); {
	case tower == nil:
	case tower.OnField:
		s.send(defense.Return(thing))
	default:
		s.send(deploy(s.game, thing))
	}
}
