package quarry

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/session"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/quarry"
)

func (s *Screen) summary() session.Summary {
	summary := session.Summary{Size: gfx.V(1400, 830), Body: s.drawSummary}
	if s.ctx.Portrait() {
		summary.Size = gfx.V(752, 1010)
	}
	if s.game.Over {
		summary.Title, summary.Metal = "quarry.full", ui.Red
	}
	return summary
}

func (s *Screen) drawSummary(area gfx.Rect, age float32) {
	c, g := s.ctx, s.game
	top := ui.CutTop(&area, 220, 2*gap)
	top = gfx.Centered(top.Center(), min(top.W, 900), top.H)
	emblem := ui.CutLeft(&top, top.H, gap)
	c.Sunburst(emblem.Inset(-30), paint.Gold)
	art.QuarryIcon(c.Canvas, emblem.Inset(16))
	s.DrawScore(top, c.T("quarry.scored", s.Nickname()), age)

	columns, rows := 6, 1
	if c.Portrait() {
		columns, rows = 3, 2
	}
	pace := g.Tally.Stones * 60 / max(g.Tick.Seconds(), 1)
	for i, tally := range [...]struct{ key, value string }{
		{"quarry.rows", paint.Whole(g.Lines)},
		{"quarry.reached", paint.Whole(g.Level)},
		{"quarry.time", paint.GameClock(g.Tick)},
		{"quarry.landslides", paint.Whole(g.Tally.Clears[quarry.StoneCells-1])},
		{"quarry.best_streak", paint.Whole(g.Tally.BestStreak)},
		{"quarry.pace", paint.Whole(pace)},
	} {
		c.Figure(ui.Cell(area, columns, rows, gap, i), c.T(tally.key), tally.value)
	}
}
