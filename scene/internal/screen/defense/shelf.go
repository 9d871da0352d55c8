package defense

import (
	"maps"

	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

var shelfID = ui.Named("shelf")

// drawShelf draws the rows of the bench that are in view, and no others.
func (s *Screen) drawShelf() {
	const rim, padding = 4, 3
	c, b, l := s.ctx, &s.bench, &s.layout
	edge, floor := c.Ink(), night
	if b.discarding {
		edge, floor = ui.Red, night.Mix(ui.Red, 0.25)
	}
	c.Rect(l.shelf.Inset(rim), floor)
	s.outline(l.shelf, rim, edge)
	c.Region(shelfID, l.shelf)

	b.sort(s.game)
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
			s.drawShelved(b.sorted[i], cell(i), content.At(0, 0))
		}
	})
	b.places, b.nextPlaces = b.nextPlaces, b.places
	clear(b.nextPlaces)
	maps.DeleteFunc(b.arrivals, func(_ defense.ID, at float64) bool { return c.Since(at) > popSeconds })

	if len(b.sorted) == 0 {
		hint := [...]string{towersTab: "defense.no_towers", itemsTab: "defense.no_items"}[b.tab]
		c.Text(c.T(hint), inside.Center(), paint.TextStyle{Size: 28, Color: paint.Lavender, Align: paint.Center, MaxWidth: inside.W - 30})
	}
}

// outline frames an area with four thin boxes, which fill far fewer pixels than one large one.
func (s *Screen) outline(area gfx.Rect, width float32, color gfx.Color) {
	area = area.Inset(width / 2)
	corners := [...]gfx.Vec2{area.At(0, 0), area.At(1, 0), area.At(1, 1), area.At(0, 1)}
	for i, from := range corners {
		s.ctx.Line(from, corners[(i+1)%len(corners)], width+2, paint.BoxStyle{Top: color})
	}
}

func (s *Screen) drawShelved(index int, cell gfx.Rect, origin gfx.Vec2) {
	if s.bench.tab == towersTab {
		t := &s.game.Bench[index]
		area := s.slide(t.ID, cell).Move(origin)
		s.drawCard(t.ID, area, func() { s.towerCard(t, area) })
		s.explain(towerID(t.ID), area, func() string { return s.describeTower(t) })
	} else {
		item := s.game.Items[index]
		area := s.slide(item.ID, cell).Move(origin)
		s.drawCard(item.ID, area, func() { s.itemCard(item, area) })
		s.explain(itemID(item.ID), area, func() string { return s.describeItem(item) })
	}
}

// slide eases a card towards its cell.
func (s *Screen) slide(id defense.ID, cell gfx.Rect) gfx.Rect {
	const easeRate = 22
	at := cell.At(0, 0)
	if was, shown := s.bench.places[id]; shown {
		at = at.Lerp(was, s.ctx.Motion()*fx.Exp(-easeRate*s.ctx.Delta))
	}
	s.bench.nextPlaces[id] = at
	return gfx.R(at.X, at.Y, cell.W, cell.H)
}
