package defense

import (
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

var shelfID = ui.Named("shelf")

// drawShelf draws the rows of the bench that are in view, and no others.
func (b *bench) drawShelf() {
	const rim, padding = 4, 3
	c, l := b.ctx, b.layout
	edge, floor := c.Ink(), night
	if b.discarding {
		edge, floor = ui.Red, night.Mix(ui.Red, 0.25)
	}
	c.Rect(l.shelf.Inset(rim), floor)
	drawOutline(c, l.shelf, rim, edge)
	c.Region(shelfID, l.shelf)

	b.sort(b.game)
	inside := l.shelf.Inset(rim + padding)
	pitch := gfx.V(0, inside.H/float32(l.shelfRows))
	columns := max(int((inside.W-ui.ScrollBarWidth)/pitch.Y+0.35), 1)
	rows := max((len(b.sorted)+columns-1)/columns, l.shelfRows)
	if b.nextPlaces == nil {
		b.places, b.nextPlaces = map[defense.ID]gfx.Vec2{}, map[defense.ID]gfx.Vec2{}
	}
	c.Scrolled(ui.Named("bench-scroll"), inside, &b.scroll, float32(rows)*pitch.Y-0.5, func(content gfx.Rect) {
		pitch.X = content.W / float32(columns)
		first := int(b.scroll.Offset/pitch.Y) * columns
		last := min(int((b.scroll.Offset+inside.H-1)/pitch.Y)+1, rows) * columns
		cell := func(i int) gfx.Rect {
			return gfx.R(pitch.X*float32(i%columns), pitch.Y*float32(i/columns), pitch.X, pitch.Y).Inset(padding)
		}
		for i := max(first, len(b.sorted)); i < last; i++ {
			c.Box(cell(i).Inset(3).Move(content.At(0, 0)), paint.BoxStyle{Top: floor.Mix(paint.Panel, 0.3), Radius: 14})
		}
		for i := first; i < min(last, len(b.sorted)); i++ {
			b.drawCard(b.sorted[i], cell(i), content.At(0, 0))
		}
	})
	b.places, b.nextPlaces = b.nextPlaces, b.places
	clear(b.nextPlaces)
	b.cards.forgetSettled()

	if len(b.sorted) == 0 {
		hint := [...]string{towersTab: "defense.no_towers", itemsTab: "defense.no_items"}[b.tab]
		c.Text(c.T(hint), inside.Center(), paint.TextStyle{Size: 28, Color: paint.Lavender, Align: paint.Center, MaxWidth: inside.W - 30})
	}
}

func (b *bench) drawCard(index int, cell gfx.Rect, origin gfx.Vec2) {
	if b.tab == towersTab {
		t := &b.game.Bench[index]
		area := b.slide(t.ID, cell).Move(origin)
		b.cards.draw(t.ID, area, func() { drawTowerCard(b.ctx, t, area) })
		explain(b.ctx, towerID(t.ID), area, func() string { return b.words.tower(t) })
	} else {
		item := b.game.Items[index]
		area := b.slide(item.ID, cell).Move(origin)
		b.cards.draw(item.ID, area, func() { drawItemCard(b.ctx, item, area) })
		explain(b.ctx, itemID(item.ID), area, func() string { return b.words.item(item, b.selection.tower()) })
	}
}

// slide eases a card towards its cell.
func (b *bench) slide(id defense.ID, cell gfx.Rect) gfx.Rect {
	const easeRate = 22
	at := cell.At(0, 0)
	if was, shown := b.places[id]; shown {
		at = at.Lerp(was, b.ctx.Motion()*fx.Exp(-easeRate*b.ctx.Delta))
	}
	b.nextPlaces[id] = at
	return gfx.R(at.X, at.Y, cell.W, cell.H)
}
