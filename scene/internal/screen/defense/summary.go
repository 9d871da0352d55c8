package defense

import (
	"cmp"
	"slices"

	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/session"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

// report is this screen's part of the summary that ends a run.
type report struct {
	shared
	topTowers []defense.Tower // by damage dealt
	dealers   []dealer
	harm      []defense.Harm // by damage to the castle
	tab       int
	scroll    ui.Scroll
}

// rank is called once, when the run ends.
func (r *report) rank() {
	r.topTowers = slices.DeleteFunc(slices.Concat(r.game.Field, r.game.Bench), func(t defense.Tower) bool { return t.Dealt == 0 })
	slices.SortStableFunc(r.topTowers, func(a, b defense.Tower) int { return cmp.Compare(b.Dealt, a.Dealt) })
	r.dealers = rankDealers(r.game, r.topTowers)
	r.harm = slices.SortedStableFunc(slices.Values(r.game.Harm), func(a, b defense.Harm) int { return cmp.Compare(b.Damage, a.Damage) })
}

func (r *report) summary() session.Summary {
	summary := session.Summary{Size: gfx.V(1400, 1024), Body: r.draw}
	if r.game.Rules.HasRoads() {
		summary.Size.X, summary.Body = 1700, r.drawDebrief
	}
	if r.ctx.Portrait() {
		summary.Size = gfx.V(752, 1472)
	}
	if r.game.Won {
		summary.Title, summary.Metal = "summary.victory", paint.Gold
	} else if r.game.Over {
		summary.Title, summary.Metal = "summary.fallen", ui.Red
	}
	return summary
}

func (r *report) draw(area gfx.Rect, age float32) {
	c := r.ctx
	var score, tallies, chart gfx.Rect
	if c.Portrait() {
		score, tallies, chart = ui.CutTop(&area, 210, gap), ui.CutTop(&area, 88, 16), ui.CutTop(&area, 230, 16)
	} else {
		top := ui.CutTop(&area, 196, 16)
		score = ui.CutLeft(&top, 760, 16)
		tallies, chart = top, ui.CutLeft(&area, 760, 16)
	}
	r.drawScore(score, age)
	r.drawTallies(tallies)
	grown := fx.InOut(fx.Span(age, 0.3, 1.5))
	r.drawChart(chart, grown)
	r.drawTopTowers(area, grown)
}

func (r *report) drawScore(area gfx.Rect, age float32) {
	if len(r.topTowers) > 0 {
		drawBestTower(r.ctx, r.topTowers[0].TowerTag, ui.CutLeft(&area, area.H*1.05, gap))
	}
	r.run.DrawScore(area, r.ctx.T("summary.survived", r.run.Nickname()), age)
}

func drawBestTower(c *screen.Context, t defense.TowerTag, area gfx.Rect) {
	c.Sunburst(area.Inset(-30), paint.Gold)
	c.Shadow(area.At(0.5, 0.9), area.W*0.36, area.H*0.08, c.Ink().Fade(0.5))
	art.TowerIcon(c.Canvas, art.TowerOf(t), area.Move(gfx.V(0, -10)))
	c.Notch(area.At(0.5, 0.92), c.T("summary.mvp"), ui.Amber)
}

func (r *report) drawTallies(area gfx.Rect) {
	c, g := r.ctx, r.game
	stage, reached := "summary.wave", g.Waves().Number
	if g.Waves().Number == 0 {
		stage, reached = "summary.threat", g.TopLevel()
	}
	columns, rows := 2, 2
	if c.Portrait() {
		columns, rows = 4, 1
	}
	for i, tally := range [...]struct {
		icon, key string
		value     int
	}{
		{glyph.Shield, stage, reached}, {glyph.Sword, "defense.kills", g.Tally.Kills},
		{glyph.Skull, "summary.bosses", g.Tally.Bosses}, {glyph.Up, "summary.top_level", r.run.topLevel},
	} {
		c.Figure(ui.Cell(area, columns, rows, gap, i), c.T(tally.key), tally.icon+" "+paint.Short(int64(tally.value)))
	}
}
