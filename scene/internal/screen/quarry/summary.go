package quarry

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/session"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/modes"
	"mergekeep/scene/internal/view/score"
	"mergekeep/sim"
	"mergekeep/sim/quarry"
)

func (s *Screen) summary() session.Summary {
	summary := session.Summary{Size: gfx.V(1400, 930), Body: s.drawSummary}
	if s.ctx.Portrait() {
		summary.Size = gfx.V(752, 1220)
	}
	switch g := s.game; {
	case g.Finished && g.Rules.IsRace():
		summary.Title, summary.Metal = "quarry.finished", ui.Green
	case g.Finished:
		summary.Title, summary.Metal = "quarry.time_is_up", ui.Green
	case g.Over:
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
	modes.Named(g.Rules.Mode).Tab(c.Canvas, emblem.Inset(16))
	if g.Rules.IsRace() && !g.Finished {
		s.drawShortfall(top)
	} else {
		s.DrawScore(top, c.T(score.Caption(g.Rules.Mode), s.Nickname()), age)
	}

	all := figuresOf(g)
	shown, columns, rows := all[:], 5, 2
	if g.Rules.Bonus == (quarry.BonusRules{}) {
		shown, columns = all[:plainFigures], 3
	} else if c.Portrait() {
		columns, rows = 3, 4
	}
	for i, f := range shown {
		cell := ui.Cell(area, columns, rows, gap, i)
		if i == len(shown)-1 && i%columns == 0 { // It is alone in its row.
			cell.X = area.Center().X - cell.W/2
		}
		c.Figure(cell, c.T(f.key), f.value)
	}
}

// drawShortfall takes the place of the score of a race that was not finished, which has no time.
func (s *Screen) drawShortfall(area gfx.Rect) {
	c, small := s.ctx, paint.TextStyle{Size: 30, Color: paint.Lavender, Align: paint.Center, MaxWidth: area.W}
	c.Text(c.T("quarry.rows"), area.At(0.5, 0.09), small)
	rows := paint.Format("%d / %d", s.game.Lines, s.game.Rules.GoalRows)
	c.Text(rows, area.At(0.5, 0.47), paint.TextStyle{Size: 124, Lower: paint.Lavender, Align: paint.Center, MaxWidth: area.W})
	c.Text(c.T("quarry.fell_short"), area.At(0.5, 0.88), small)
}

type figure struct{ key, value string }

// plainFigures is how many of figuresOf mean something under rules with no bonus.
const plainFigures = 6

func figuresOf(g *quarry.Game) [10]figure {
	tally := &g.Tally
	second, third := figure{"quarry.reached", paint.Whole(g.Level)}, figure{"quarry.time", paint.GameClock(g.Tick)}
	if g.Rules.IsRace() {
		second = figure{"quarry.stones", paint.Whole(tally.Stones)}
	}
	if g.Finished { // Its time is known already.
		third = figure{"quarry.row_pace", paint.Whole(perMinute(g.Lines, g.Tick))}
	}
	streak := figure{"quarry.best_streak", paint.Whole(tally.BestStreak)}
	if g.Rules.Bonus.Combo > 0 {
		streak = figure{"quarry.best_combo", paint.Whole(tally.BestCombo)}
	}
	return [...]figure{
		{"quarry.rows", paint.Whole(g.Lines)}, second, third,
		{"quarry.pace", paint.Whole(perMinute(tally.Stones, g.Tick))},
		{"quarry.landslides", paint.Whole(tally.Clears[quarry.StoneCells-1])},
		streak,
		{"quarry.spins", paint.Whole(tally.AllSpins() - tally.MiniSpins)},
		{"quarry.mini_spins", paint.Whole(tally.MiniSpins)},
		{"quarry.back_to_backs", paint.Whole(tally.BackToBacks)},
		{"quarry.cleared_wells", paint.Whole(tally.ClearedWells)},
	}
}

func perMinute(count int, in sim.Tick) int {
	return count * 60 * sim.TicksPerSecond / int(max(in, sim.TicksPerSecond))
}
