package session

import (
	"cmp"

	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
)

func (s *Session) drawSummary(area gfx.Rect, summary Summary, age float32) {
	c := s.ctx
	banner := gfx.Centered(area.At(0.5, 0).Add(gfx.V(0, 50)), 660, 100)
	ui.CutTop(&area, 50, 0)
	c.Panel(area)
	c.Nameplate(banner, c.T(cmp.Or(summary.Title, "summary.given_up")), cmp.Or(summary.Metal, ui.Violet))

	area = area.Inset(28)
	ui.CutTop(&area, 34, 0)
	s.drawNextSteps(ui.CutBottom(&area, 100, 8))
	s.drawFootnote(ui.CutBottom(&area, 44, 6))
	s.drawHighlights(ui.CutBottom(&area, screen.ClipStripHeight(area.W), 14))
	summary.Body(area, age)
}

// DrawScore rolls the score up under a caption, and then stamps the record on it.
func (s *Session) DrawScore(area gfx.Rect, caption string, age float32) {
	const rolled = 1.2
	c, outcome := s.ctx, s.ending.outcome
	at := area.At(0.5, 0.47)
	c.Glow(at, area.W*0.42, area.H*0.62, paint.GoldDeep.Fade(0.4))
	c.Text(caption, area.At(0.5, 0.09), paint.TextStyle{Size: 30, Color: paint.Lavender, Align: paint.Center, MaxWidth: area.W})
	c.PushScale(at, 1+0.15*fx.Wobble((age-rolled)/0.5, 1.5), 1)
	shown := float64(s.game.Score()) * float64(fx.Out(fx.Span(age, 0.2, rolled)))
	c.Text(s.written(int64(shown+0.5)), at, paint.TextStyle{Size: 124, Color: paint.Cream, Lower: paint.Gold, Align: paint.Center, MaxWidth: area.W})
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
		c.Text(c.T("summary.best", s.written(outcome.Previous)), under, paint.TextStyle{Size: 30, Color: paint.Lavender, Align: paint.Center})
	}
}

func (s *Session) drawFootnote(area gfx.Rect) {
	c, words := s.ctx, ""
	if s.Practice {
		words = c.T("summary.practice")
	} else if chests := len(s.unopened()); chests > 0 {
		words = c.T("summary.stashed", chests)
	}
	c.Text(words, area.Center(), paint.TextStyle{Size: 27, Color: paint.Cream, Align: paint.Center, MaxWidth: area.W})
}
