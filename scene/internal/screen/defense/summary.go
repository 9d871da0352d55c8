package defense

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/session"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

func (s *Screen) summary() session.Summary {
	summary := session.Summary{Size: gfx.V(1400, 1024), Body: s.drawSummary}
	if s.ctx.Portrait() {
		summary.Size = gfx.V(752, 1472)
	}
	if s.game.Won {
		summary.Title, summary.Metal, summary.Won = "summary.victory", paint.Gold, true
	} else if s.game.Over {
		summary.Title, summary.Metal = "summary.fallen", ui.Red
	}
	return summary
}

func (s *Screen) drawSummary(area gfx.Rect, age float32) {
	c := s.ctx
	var score, tallies, chart gfx.Rect
	if c.Portrait() {
		score, tallies, chart = ui.CutTop(&area, 210, gap), ui.CutTop(&area, 88, 16), ui.CutTop(&area, 230, 16)
	} else {
		top := ui.CutTop(&area, 196, 16)
		score = ui.CutLeft(&top, 760, 16)
		tallies, chart = top, ui.CutLeft(&area, 760, 16)
	}
	if len(s.heroes) > 0 {
		s.drawBestTower(s.heroes[0].TowerTag, ui.CutLeft(&score, score.H*1.05, gap))
	}
	s.DrawScore(score, c.T("summary.survived", s.Nickname()), age)
	s.drawRunTallies(tallies)
	grown := fx.InOut(fx.Span(age, 0.3, 1.5))
	s.drawChart(chart, grown)
	s.drawHeroes(area, grown)
}

func (s *Screen) drawBestTower(t defense.TowerTag, area gfx.Rect) {
	c := s.ctx
	c.Sunburst(area.Inset(-30), paint.Gold)
	c.Shadow(area.At(0.5, 0.9), area.W*0.36, area.H*0.08, c.Ink().Fade(0.5))
	art.TowerIcon(c.Canvas, art.TowerOf(t), area.Move(gfx.V(0, -10)))
	c.Notch(area.At(0.5, 0.92), c.T("summary.mvp"), ui.Amber)
}

func (s *Screen) drawRunTallies(area gfx.Rect) {
	c, g := s.ctx, s.game
	stage, reached := "summary.wave", g.Waves().Number
	if g.Rules.Mode == defense.Classic {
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
		{glyph.Skull, "summary.bosses", g.Tally.Bosses}, {glyph.Up, "summary.top_level", s.topLevel},
	} {
		s.ctx.Figure(ui.Cell(area, columns, rows, gap, i), c.T(tally.key), tally.icon+" "+paint.Short(int64(tally.value)))
	}
}
