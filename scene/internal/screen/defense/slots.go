package defense

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

// drawSlots draws a tower's equipment.
func (p *towerPanel) drawSlots(t *defense.Tower, area gfx.Rect) {
	for slot, item := range t.Equipment {
		cell := ui.Cell(area, defense.SlotCount, 1, 8, slot)
		switch {
		case item.ID != 0:
			p.drawWorn(item, cell)
		case slot < p.game.OpenSlots(t):
			p.drawFreeSlot(t, slot, cell)
		default:
			p.drawLockedSlot(t, slot, cell)
		}
	}
}

func (p *towerPanel) drawWorn(item defense.Item, cell gfx.Rect) {
	p.cards.draw(item.ID, cell, func() { drawItemCard(p.ctx, item, cell) })
	explain(p.ctx, itemID(item.ID), cell, func() string {
		return p.words.itemName(item) + "\n" + p.ctx.T("defense.item_"+item.Kind.String()) + "\n" + p.ctx.T("defense.take_off")
	})
}

func (p *towerPanel) drawFreeSlot(t *defense.Tower, slot int, cell gfx.Rect) {
	c, id, color := p.ctx, ui.ID{Name: slotRegion, N: slot}, paint.Lavender
	if p.grip.dragging() && p.game.Check(defense.Equip(p.grip.id, t.ID, slot)) == defense.Allowed {
		color = paint.Gain
		c.Box(cell.Inset(-3-2*breath(c)), paint.BoxStyle{Top: color, Radius: 20, Blur: 2})
	}
	c.Well(cell, 16)
	c.Text("+", cell.At(0.5, 0.36), paint.TextStyle{Size: 48, Color: color, Align: paint.Center, Bare: true})
	c.Text(c.T("defense.slot"), cell.At(0.5, 0.76), paint.TextStyle{Size: c.SmallText(), Color: color, Align: paint.Center, Bare: true, MaxWidth: cell.W - 12})
	if c.Region(id, cell).Clicked {
		p.bench.show(itemsTab)
	}
	c.Tooltip(id, cell, c.T("defense.slot_tip"))
}

func (p *towerPanel) drawLockedSlot(t *defense.Tower, slot int, cell gfx.Rect) {
	c, needed := p.ctx, p.game.Rules.Items.SlotsAt[slot]
	style := paint.TextStyle{Size: 30, Color: paint.Lavender, Align: paint.Center, Bare: true, MaxWidth: cell.W - 12}
	c.Well(cell, 16)
	c.Text(glyph.Lock, cell.At(0.5, 0.38), style)
	c.Bar(gfx.Centered(cell.At(0.5, 0.78), cell.W-22, 11), float32(t.OwnUpgrades())/float32(needed), paint.Gold)
	explain(c, ui.ID{Name: slotRegion, N: slot}, cell, func() string { return c.T("defense.locked_tip", needed, t.OwnUpgrades()) })
}
