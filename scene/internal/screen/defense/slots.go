package defense

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

// drawSlots draws a tower's equipment.
func (s *Screen) drawSlots(t *defense.Tower, area gfx.Rect) {
	for slot, item := range t.Equipment {
		cell := ui.Cell(area, defense.SlotCount, 1, 8, slot)
		switch {
		case item.ID != 0:
			s.drawWorn(item, cell)
		case slot < s.game.OpenSlots(t):
			s.drawFreeSlot(t, slot, cell)
		default:
			s.drawLockedSlot(t, slot, cell)
		}
	}
}

func (s *Screen) drawWorn(item defense.Item, cell gfx.Rect) {
	s.drawCard(item.ID, cell, func() { s.itemCard(item, cell) })
	s.explain(itemID(item.ID), cell, func() string {
		return s.itemName(item) + "\n" + s.ctx.T("defense.item_"+item.Kind.String()) + "\n" + s.ctx.T("defense.take_off")
	})
}

func (s *Screen) drawFreeSlot(t *defense.Tower, slot int, cell gfx.Rect) {
	c, id, color := s.ctx, ui.ID{Name: slotRegion, N: slot}, paint.Lavender
	if s.dragging() && s.game.Check(defense.Equip(s.grip.id, t.ID, slot)) == defense.Allowed {
		color = paint.Gain
		c.Box(cell.Inset(-3-2*s.breath()), paint.BoxStyle{Top: color, Radius: 20, Blur: 2})
	}
	c.Well(cell, 16)
	c.Text("+", cell.At(0.5, 0.36), paint.TextStyle{Size: 48, Color: color, Align: paint.Center, Bare: true})
	c.Text(c.T("defense.slot"), cell.At(0.5, 0.76), paint.TextStyle{Size: c.SmallText(), Color: color, Align: paint.Center, Bare: true, MaxWidth: cell.W - 12})
	if c.Region(id, cell).Clicked {
		s.bench.show(itemsTab)
	}
	c.Tooltip(id, cell, c.T("defense.slot_tip"))
}

func (s *Screen) drawLockedSlot(t *defense.Tower, slot int, cell gfx.Rect) {
	c, needed := s.ctx, s.game.Rules.Items.SlotsAt[slot]
	style := paint.TextStyle{Size: 30, Color: paint.Lavender, Align: paint.Center, Bare: true, MaxWidth: cell.W - 12}
	c.Well(cell, 16)
	c.Text(glyph.Lock, cell.At(0.5, 0.3), style)
	style.Size, style.Color = c.SmallText(), paint.Cream
	c.Text(paint.Format("%d/%d", t.OwnUpgrades(), needed), cell.At(0.5, 0.63), style)
	c.Bar(gfx.Centered(cell.At(0.5, 0.85), cell.W-22, 11), float32(t.OwnUpgrades())/float32(needed), paint.Gold)
	s.explain(ui.ID{Name: slotRegion, N: slot}, cell, func() string { return c.T("defense.locked_tip", needed) })
}
