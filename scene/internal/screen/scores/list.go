package scores

import (
	"time"

	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/score"
	"mergekeep/sim/board"
)

const (
	rowHeight, rowGap = 86, 8
	smallest          = 24 // text
)

func (s *scores) drawList(ctx *screen.Context, area gfx.Rect) {
	ctx.Well(area, 26)
	area = area.Inset(12)
	rows := s.standing.Rows
	if len(rows) == 0 {
		s.drawMessage(ctx, area)
		return
	}
	slots := max(len(rows), int((area.H+rowGap)/(rowHeight+rowGap)))
	height := max(float32(slots)*(rowHeight+rowGap)-rowGap, area.H)
	ctx.Scrolled(ui.Named("rows"), area, &s.scroll, height, func(page gfx.Rect) {
		order := 0
		for i := range slots {
			cell := ui.Cell(page, 1, slots, rowGap, i)
			if cell.Intersect(area).H <= 0 {
				continue
			}
			s.page.Push(ctx, order)
			if order++; i < len(rows) {
				s.drawRow(ctx, cell, i)
			} else {
				ctx.Box(cell, paint.BoxStyle{Top: paint.Panel.Fade(0.25), Radius: 20})
				ctx.Text(paint.Whole(i+1), cell.At(0, 0.5).Add(gfx.V(46, 0)), paint.TextStyle{Size: 36, Color: paint.Panel, Align: paint.Center, Bare: true})
			}
			ctx.Pop()
		}
	})
}

func (s *scores) drawRow(ctx *screen.Context, area gfx.Rect, i int) {
	row := s.standing.Rows[i]
	slab := paint.BoxStyle{Top: gfx.Hex(0x5645A8), Bottom: gfx.Hex(0x3B2C80), Radius: 20, Line: 3.5, Bevel: 4}
	if i < len(steps) {
		slab.LineColor = steps[i].metal
	}
	if s.source == online && !row.Nameless && row.Name == board.Printable(ctx.Settings.Nickname) {
		slab.Top, slab.Bottom = gfx.Hex(0x2F8BEA), gfx.Hex(0x2458B8)
	}
	if s.watch(ctx, ui.ID{Name: "row", N: i}, area, row) {
		slab.Top, slab.LineColor = paint.Lighten(slab.Top), paint.Cream
	}
	ctx.Box(area, slab)
	area = area.Inset(8)

	if badge := ui.CutLeft(&area, 76, 4); i < len(steps) {
		art.CupIcon(ctx.Canvas, i, badge.Inset(-3))
	} else {
		ctx.Text(paint.Whole(i+1), badge.Center(), paint.TextStyle{Size: 40, Lower: paint.Lavender, Align: paint.Center})
	}
	art.TowerIcon(ctx.Canvas, art.Tower{Attribute: mascot(row), Level: 1, Star: 1}, gfx.Centered(ui.CutLeft(&area, 70, 12).Center(), 76, 76))

	if play := ui.CutRight(&area, 64, 10); watchable(row) {
		ctx.Disc(play.Center(), 29, paint.BoxStyle{Top: ui.Blue, Bottom: paint.Deepen(ui.Blue), Line: 3.5, Gloss: 0.3})
		ctx.Text(glyph.Play, play.Center().Add(gfx.V(1, -1)), paint.TextStyle{Size: 30, Align: paint.Center})
	}
	figure := score.Write(s.course(ctx).Mode, s.standing.Rows[0].Score) // the widest, so that the plates line up
	width := min(max(170, ctx.TextWidth(figure, 38)+48), area.W*0.5)
	plate := gfx.Centered(ui.CutRight(&area, width, 10).Center(), width, 56)
	ctx.Well(plate, plate.H)
	ctx.Text(score.Write(s.course(ctx).Mode, row.Score), plate.Center(), paint.TextStyle{Size: 38, Color: paint.Cream, Lower: paint.Gold, Align: paint.Center, MaxWidth: plate.W - 48})
	s.drawProof(ctx, plate.At(0, 0.5).Add(gfx.V(-2, 0)), row.Proof)
	ui.CutRight(&area, 18, 0)

	name := area.At(0, 0.5)
	if row.UnixMillis > 0 {
		name = area.At(0, 0.28)
		ctx.Text(s.date(ctx.Canvas, row, area.W), area.At(0, 0.79), paint.TextStyle{Size: smallest, Color: paint.Lavender, Bare: true, MaxWidth: area.W})
	}
	ctx.Text(elide(ctx.Canvas, nameOf(ctx, row), area.W, smallest), name, paint.TextStyle{Size: 34, MaxWidth: area.W})
}

// date leaves out the time of day where there is no room for it.
func (s *scores) date(c *paint.Canvas, row board.Row, width float32) string {
	const withTime, widestSample = "2006-01-02  15:04", "0000-00-00  00:00"
	when := time.UnixMilli(row.UnixMillis).In(s.zone)
	if c.TextWidth(widestSample, smallest) > width {
		return when.Format(time.DateOnly)
	}
	return when.Format(withTime)
}

// elide shortens a name until it fits a width at a size.
func elide(c *paint.Canvas, name string, width, size float32) string {
	for kept := []rune(name); len(kept) > 1 && c.TextWidth(name, size) > width; {
		kept = kept[:len(kept)-1]
		name = string(kept) + "…"
	}
	return name
}
