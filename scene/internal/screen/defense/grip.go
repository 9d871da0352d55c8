package defense

import (
	"mergekeep/scene/internal/screen"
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
	shared
	id       defense.ID
	lifted   bool         // the press has become a drag
	partners []defense.ID // the placed towers that it fits
}

func (h *grip) press(id defense.ID) { h.id, h.lifted, h.partners = id, false, h.partners[:0] }

func (h *grip) release() { h.press(0) }

func (h *grip) dragging() bool { return h.lifted }

// thingUnderCursor is the tower or item that the cursor is on, or 0.
func thingUnderCursor(c *screen.Context) defense.ID {
	if hot := c.Hot(); hot.Name == towerRegion || hot.Name == itemRegion {
		return defense.ID(hot.N)
	}
	return 0
}

func (h *grip) findPartners() {
	h.partners = h.partners[:0]
	for i := range h.game.Field {
		if id := h.game.Field[i].ID; h.fits(id) {
			h.partners = append(h.partners, id)
		}
	}
}

// fits reports whether a tower or item would merge with, or wear, what is being dragged.
func (h *grip) fits(target defense.ID) bool {
	g, held := h.game, h.id
	command := defense.MergeItems(held, target)
	if g.Tower(held) != nil {
		command = defense.Merge(held, target)
	} else if t := g.Tower(target); t != nil {
		command = equipOrMerge(h.game, held, t)
	}
	return g.Check(command) == defense.Allowed
}
