package defense

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

// drawChart plots the castle's HP and the gold earned, from the left, as grown rises from 0 to 1.
func (r *report) drawChart(area gfx.Rect, grown float32) {
	const rules = 4
	c, samples := r.ctx, r.run.history.samples
	c.Well(area, 20)
	plot := area.Inset(20)
	legend, axis := ui.CutTop(&plot, 30, 18), ui.CutBottom(&plot, 20, 14)
	earned := max(r.game.Tally.GoldEarned, 1)
	c.Text(glyph.Heart+" "+c.T("summary.health"), legend.At(0, 0.5), paint.TextStyle{Size: 28, Color: paint.Gain})
	used := c.Text(c.T("summary.earned", paint.Short(r.game.Tally.GoldEarned)), legend.At(1, 0.5), paint.TextStyle{Size: 28, Color: paint.Gold, Align: paint.Right})
	drawCurrency(c, defense.Gold, legend.At(1, 0.5).Sub(gfx.V(used+22, 0)), 32)
	for i := range rules + 1 {
		share := float32(i) / rules
		c.Rect(gfx.R(plot.X, plot.Y+plot.H*share-1, plot.W, 2), paint.Lavender.Fade(0.12))
		if i%2 == 0 {
			c.Text(paint.Clock(int64(float32(r.game.Score())*share)), axis.At(share, 0.5), paint.TextStyle{Size: c.SmallText(), Color: paint.Lavender, Align: paint.Align(share), Bare: true})
		}
	}
	shown := int(grown * float32(len(samples)))
	const goldHeight = 0.85 // so that its end stays clear of a full castle's line
	r.drawCurve(plot, shown, paint.Gold, paint.GoldDeep.Fade(0.5), func(at sample) float32 { return goldHeight * float32(at.earned) / float32(earned) })
	r.drawCurve(plot, shown, paint.Gain, ui.Green.Fade(0.08), func(at sample) float32 { return at.health })
}

// drawCurve is an inked line over a tinted area.
func (r *report) drawCurve(plot gfx.Rect, shown int, color, tint gfx.Color, height func(sample) float32) {
	const strips = 3 // to a sample, so that the tint's edge hides under the line
	c, samples := r.ctx, r.run.history.samples
	point := func(i int) gfx.Vec2 { return plot.At(float32(i)/float32(len(samples)-1), 1-height(samples[i])) }
	for i := 1; i < shown; i++ {
		from, to := point(i-1), point(i)
		for strip := range strips {
			top := from.Lerp(to, (float32(strip)+0.5)/strips).Y
			width := (to.X - from.X) / strips
			c.Rect(gfx.R(from.X+width*float32(strip), top, width, plot.Y+plot.H-top), tint)
		}
	}
	for i := 1; i < shown; i++ {
		c.Line(point(i-1), point(i), 11, paint.BoxStyle{Top: c.Ink()})
	}
	for i := 1; i < shown; i++ {
		c.Line(point(i-1), point(i), 6, paint.BoxStyle{Top: color})
	}
}

// drawTopTowers ranks the towers by the damage that they dealt.
func (r *report) drawTopTowers(area gfx.Rect, grown float32) {
	const rowHeight = 74
	c, towers := r.ctx, r.topTowers
	c.Well(area, 20)
	area = area.Inset(16)
	c.Text(glyph.Sword+" "+c.T("summary.heroes"), ui.CutTop(&area, 38, 6).At(0.01, 0.5), paint.TextStyle{Size: 28, Color: paint.Cream})
	if len(towers) == 0 {
		c.Text(c.T("summary.no_heroes"), area.Center(), paint.TextStyle{Size: 28, Color: paint.Lavender, Align: paint.Center, MaxWidth: area.W})
	}
	rows := int(area.H/rowHeight + 0.5)
	for i := range towers[:min(len(towers), rows)] {
		t, row := &towers[i], ui.Cell(area, 1, rows, 4, i)
		drawTowerPortrait(c, t.TowerTag, ui.CutLeft(&row, row.H, gap))
		words := ui.CutTop(&row, row.H*0.54, 0)
		c.Text(r.words.towerName(t.TowerTag), words.At(0, 0.55), paint.TextStyle{Size: 25, Color: paint.Lavender, Bare: true})
		c.Text(paint.Short(t.Dealt), words.At(1, 0.5), paint.TextStyle{Size: 28, Align: paint.Right})
		c.Bar(gfx.R(row.X, row.Y, row.W, row.H-4), grown*float32(t.Dealt)/float32(towers[0].Dealt), paint.AttributeColor(t.Attribute))
	}
}
