package session

import (
	"cmp"

	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/score"
)

func (s *Session) drawSummary(area gfx.Rect, summary Summary, age float32) {
	c := s.ctx
	banner := gfx.Centered(area.At(0.5, 0).Add(gfx.V(0, 50)), 660, 100)
	ui.CutTop(&area, 50, 0)
	if s.ending.outcome.NewRecord {
		s.drawRecordPanel(area, banner, summary, age)
	} else {
		c.Panel(area)
		c.Nameplate(banner, c.T(cmp.Or(summary.Title, "summary.given_up")), cmp.Or(summary.Metal, ui.Violet))
	}

	area = area.Inset(28)
	ui.CutTop(&area, 34, 0)
	s.drawNextSteps(ui.CutBottom(&area, 100, 8))
	s.drawPayout(ui.CutBottom(&area, payoutHeight, 6), age)
	s.drawHighlights(ui.CutBottom(&area, screen.ClipStripHeight(area.W), 14))
	summary.Body(area, age)
}

// widestTitle is the width of a record's plate.
const widestTitle = 860

// drawRecordPanel is gold for the record, and still says how the run ended.
func (s *Session) drawRecordPanel(area, banner gfx.Rect, summary Summary, age float32) {
	const taller = 8
	c := s.ctx
	c.Sunburst(gfx.Centered(banner.Center(), 1500, 760), paint.GoldDeep)
	c.Panel(area)
	c.Box(area.Inset(4), paint.BoxStyle{Top: paint.Gold.Fade(0), Radius: 24, Line: 6, LineColor: paint.Gold})
	words := paint.Format("%s %s %s", glyph.Star, c.T("summary.new_record"), glyph.Star)
	if summary.Title != "" {
		words = paint.Format("%s %s %s", c.T(summary.Title), glyph.Star, c.T("summary.new_record"))
	}
	banner = gfx.Centered(banner.Center(), min(area.W-40, widestTitle), banner.H+taller)
	c.PushScale(banner.Center(), 1+0.1*c.Motion()*fx.Wobble((age-rolled)/0.5, 1.5), 1)
	c.Nameplate(banner, words, paint.Gold)
	c.Pop()
	c.Glitter(banner.Inset(-20), 1, paint.Cream)
}

// rolled is the age at which the score has counted up, in seconds.
const rolled = 1.2

// DrawScore rolls the score up under a caption, over the best before it.
func (s *Session) DrawScore(area gfx.Rect, caption string, age float32) {
	c, outcome := s.ctx, s.ending.outcome
	at := area.At(0.5, 0.47)
	c.Glow(at, area.W*0.42, area.H*0.62, paint.GoldDeep.Fade(0.4))
	c.Text(caption, area.At(0.5, 0.09), paint.TextStyle{Size: 30, Color: paint.Lavender, Align: paint.Center, MaxWidth: area.W})
	c.PushScale(at, 1+0.15*fx.Wobble((age-rolled)/0.5, 1.5), 1)
	shown := score.Rolling(s.about.Mode, int64(s.game.Score()), fx.Out(fx.Span(age, 0.2, rolled)))
	c.Text(shown, at, paint.TextStyle{Size: 124, Color: paint.Cream, Lower: paint.Gold, Align: paint.Center, MaxWidth: area.W})
	c.Pop()

	if outcome.Previous > 0 {
		key, color := "summary.best", paint.Lavender
		if outcome.NewRecord {
			key, color = "summary.beaten", paint.Gold
		}
		c.Text(c.T(key, s.written(outcome.Previous)), area.At(0.5, 0.88), paint.TextStyle{Size: 30, Color: color, Align: paint.Center, MaxWidth: area.W})
	}
}
