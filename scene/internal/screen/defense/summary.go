package defense

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

func (s *Screen) drawSummary(area gfx.Rect, age float32) {
	c := s.ctx
	banner := gfx.Centered(area.At(0.5, 0).Add(gfx.V(0, 50)), 660, 100)
	ui.CutTop(&area, 50, 0)
	c.Panel(area)
	title, metal := "summary.fallen", ui.Red
	switch {
	case s.game.Won:
		title, metal = "summary.victory", paint.Gold
	case !s.game.Over:
		title, metal = "summary.given_up", ui.Violet
	}
	c.Nameplate(banner, c.T(title), metal)

	area = area.Inset(28)
	ui.CutTop(&area, 34, 0)
	s.drawNextSteps(ui.CutBottom(&area, 100, 8))
	s.drawFootnote(ui.CutBottom(&area, 44, 6))
	s.drawHighlights(ui.CutBottom(&area, screen.ClipStripHeight(area.W), 14))
	var score, tallies, chart gfx.Rect
	if c.Portrait() {
		score, tallies, chart = ui.CutTop(&area, 210, gap), ui.CutTop(&area, 88, 16), ui.CutTop(&area, 230, 16)
	} else {
		top := ui.CutTop(&area, 196, 16)
		score = ui.CutLeft(&top, 760, 16)
		tallies, chart = top, ui.CutLeft(&area, 760, 16)
	}
	s.drawScore(score, age)
	s.drawRunTallies(tallies)
	grown := fx.InOut(fx.Span(age, 0.3, 1.5))
	s.drawChart(chart, grown)
	s.drawHeroes(area, grown)
}

// drawScore rolls the survival time up, and then stamps the record on it.
func (s *Screen) drawScore(area gfx.Rect, age float32) {
	const rolled = 1.2
	c, outcome := s.ctx, s.ending.outcome
	if heroes := s.ending.heroes; len(heroes) > 0 {
		s.drawBestTower(heroes[0].TowerTag, ui.CutLeft(&area, area.H*1.05, gap))
	}
	at := area.At(0.5, 0.47)
	c.Glow(at, area.W*0.42, area.H*0.62, paint.GoldDeep.Fade(0.4))
	c.Text(c.T("summary.survived", s.nickname()), area.At(0.5, 0.09), paint.TextStyle{Size: 30, Color: paint.Lavender, Align: paint.Center, MaxWidth: area.W})
	c.PushScale(at, 1+0.15*fx.Wobble((age-rolled)/0.5, 1.5), 1)
	seconds := float32(s.game.Score()) * fx.Out(fx.Span(age, 0.2, rolled))
	c.Text(paint.Clock(int64(seconds+0.5)), at, paint.TextStyle{Size: 124, Color: paint.Cream, Lower: paint.Gold, Align: paint.Center})
	c.Pop()

	under := area.At(0.5, 0.88)
	if outcome.NewRecord {
		stamped := fx.Span(age, rolled, rolled+0.3)
		c.PushScale(under, 2-fx.Back(stamped), stamped)
		words := glyph.Star + " " + c.T("summary.new_record") + " " + glyph.Star
		c.Box(gfx.Centered(under, c.TextWidth(words, 32)+56, 52), paint.BoxStyle{Top: paint.GemPink, Bottom: paint.Deepen(paint.Deepen(paint.GemPink)), Radius: 20, Line: 4, Bevel: 4, Gloss: 0.3})
		c.Text(words, under, paint.TextStyle{Size: 32, Color: paint.Cream, Align: paint.Center})
		c.Pop()
	} else if outcome.Previous > 0 {
		c.Text(c.T("summary.best", paint.Clock(outcome.Previous)), under, paint.TextStyle{Size: 30, Color: paint.Lavender, Align: paint.Center})
	}
}

func (s *Screen) drawBestTower(t defense.TowerTag, area gfx.Rect) {
	c := s.ctx
	c.Sunburst(area.Inset(-30), paint.Gold)
	c.Shadow(area.At(0.5, 0.9), area.W*0.36, area.H*0.08, c.Ink().Fade(0.5))
	art.TowerIcon(c.Canvas, looks(t), area.Move(gfx.V(0, -10)))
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
		{glyph.Skull, "summary.bosses", g.Tally.Bosses}, {glyph.Up, "summary.top_level", s.account.topLevel},
	} {
		s.drawFigure(ui.Cell(area, columns, rows, gap, i), c.T(tally.key), tally.icon+" "+paint.Short(int64(tally.value)))
	}
}

func (s *Screen) drawFootnote(area gfx.Rect) {
	c, words := s.ctx, ""
	if s.account.practice {
		words = c.T("summary.practice")
	} else if chests := len(s.game.Chests); chests > 0 {
		words = c.T("summary.stashed", chests)
	}
	c.Text(words, area.Center(), paint.TextStyle{Size: 27, Color: paint.Cream, Align: paint.Center, MaxWidth: area.W})
}
