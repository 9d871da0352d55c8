package setup

import (
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/lore"
	"mergekeep/sim/defense"
)

func (c *chooser) openRank(ctx *screen.Context) int {
	if c.custom {
		return c.rules.TopRank()
	}
	return ctx.Profile.OpenRank()
}

// drawRanks lists the ranks as a ladder, or in a tall window as a row, with the chosen one's rule.
func (c *chooser) drawRanks(ctx *screen.Context, area gfx.Rect) {
	heading, inside := drawSection(ctx, area, ctx.T("setup.rank"))
	c.drawKeys(ctx, heading, gfx.KeyUp, gfx.KeyDown)
	columns, rows, words := 1, c.rules.TopRank(), lore.Rank(ctx.Canvas, c.rules, c.shown.Rank)
	var ladder gfx.Rect
	if ctx.Portrait() {
		columns, rows, ladder, words = rows, columns, ui.CutTop(&inside, 66, 10), withLowerRanks(ctx, c.rules, c.shown.Rank)
	} else {
		ladder = ui.CutBottom(&inside, inside.H-196, 12)
	}
	ctx.Well(inside, 20)
	drawRank(ctx, inside.Inset(10), c.shown.Rank, words)
	for rank := 1; rank <= c.rules.TopRank(); rank++ {
		c.drawRung(ctx, ui.Cell(ladder, columns, rows, 4, rank-1), rank)
	}
}

// withLowerRanks describes a rank's rule, and names the others that hold at that rank.
func withLowerRanks(ctx *screen.Context, rules *defense.Rules, rank int) lore.Entry {
	words := lore.Rank(ctx.Canvas, rules, rank)
	if rank > 2 {
		names := lore.Rank(ctx.Canvas, rules, 2).Name
		for lower := 3; lower < rank; lower++ {
			names = paint.Format("%s, %s", names, lore.Rank(ctx.Canvas, rules, lower).Name)
		}
		words.Text = paint.Format("%s %s", words.Text, ctx.T("setup.also", names))
	}
	return words
}

func drawRank(ctx *screen.Context, area gfx.Rect, rank int, words lore.Entry) {
	const side = 116
	art.RankIcon(ctx.Canvas, rank, gfx.Centered(ui.CutLeft(&area, side, 10).Center(), side, side))
	drawEntry(ctx, area, words)
}

// drawRung lights every rank up to the chosen one, since all their rules hold.
func (c *chooser) drawRung(ctx *screen.Context, area gfx.Rect, rank int) {
	id, words, locked := ui.ID{Name: "rank", N: rank}, lore.Rank(ctx.Canvas, c.rules, rank), rank > c.openRank(ctx)
	touch := ctx.Region(id, area)
	ctx.Tooltip(id, area, paint.Format("%s\n%s", words.Name, words.Text))
	slab, ink := paint.BoxStyle{Top: screen.Slate, Radius: 14, Line: 3, Bevel: 3}, gfx.White
	switch {
	case rank == c.shown.Rank:
		slab.Top, slab.Gloss = ui.Amber, 0.3
	case locked:
		slab.Top, slab.Bevel, ink = paint.PanelDeep, 0, paint.Lavender.Mix(paint.Panel, 0.25)
	case rank < c.shown.Rank:
		slab.Top = ui.Blue
	}
	if touch.Hovered {
		slab.Top = slab.Top.Mix(paint.Cream, 0.16)
	}
	slab.Bottom = slab.Top.Mix(paint.Deepen(slab.Top), 0.7)
	ctx.Box(area, slab)

	number, mark := area.Center(), area.At(0.84, 0.08)
	if !ctx.Portrait() {
		number, mark = area.At(0.07, 0.5), area.At(0.93, 0.5)
		ctx.Text(words.Name, area.At(0.15, 0.5), paint.TextStyle{Size: 27, Color: ink, MaxWidth: area.W * 0.65})
	}
	ctx.Text(paint.Whole(rank), number, paint.TextStyle{Size: 30, Color: ink, Align: paint.Center})
	switch style := (paint.TextStyle{Size: 24, Color: paint.Lavender, Align: paint.Center}); {
	case c.custom:
	case locked:
		ctx.Text(glyph.Lock, mark, style)
	case rank <= ctx.Profile.RanksCleared:
		style.Color = paint.Gain
		ctx.Text(glyph.Check, mark, style)
	case rank > 1:
		style.Color, style.Align = paint.Gold, paint.Right
		ctx.Text(ctx.T("setup.new"), mark.Add(gfx.V(14, 0)), style)
	}
	if touch.Clicked {
		ctx.Sound(synth.Click)
		c.shown.Rank = rank
	}
}
