package scores

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/board"
	"mergekeep/sim/defense"
)

// drawMessage stands in for a list that has no rows, and says why.
func (s *scores) drawMessage(ctx *screen.Context, area gfx.Rect) {
	sign := func(icon string, color gfx.Color) func(gfx.Rect) {
		return func(in gfx.Rect) {
			ctx.Text(icon, in.Center(), paint.TextStyle{Size: in.H * 0.8, Lower: color, Align: paint.Center})
		}
	}
	fault := s.standing.Fault
	heading, about, picture := ctx.T("scores.empty"), ctx.T("scores.empty_about"), func(in gfx.Rect) { art.CupIcon(ctx.Canvas, 0, in) }
	switch {
	case s.source == online && ctx.Online == nil:
		heading, about, picture = ctx.T("scores.off"), ctx.T("scores.off_about"), func(in gfx.Rect) { art.CupIcon(ctx.Canvas, 1, in) }
	case s.standing.Loading:
		heading, about, picture = ctx.T("scores.loading"), "", func(in gfx.Rect) { drawSpinner(ctx, in.Center(), in.H*0.3) }
	case fault != "":
		heading, about, picture = ctx.T("scores.failed"), ctx.T("scores.fault_"+string(fault)), sign(glyph.Warning, paint.GoldDeep)
	}

	const headingHeight, buttonHeight, tallestPicture = 64, 80, 240
	style := paint.TextStyle{Size: 28, Color: paint.Lavender, Align: paint.Center}
	width := min(area.W-40, 640)
	aboutHeight := ctx.ParagraphHeight(about, width, style.Size)
	below, retry := headingHeight+aboutHeight, fault != "" && fault != board.ClassicOnly
	unserved := s.source == online && ctx.Online == nil
	if retry || unserved {
		below += screen.Gap + buttonHeight
	}
	side := min(area.H-below-screen.Gap, tallestPicture)
	area = gfx.Centered(area.Center(), width, side+below)

	s.page.Push(ctx, 0)
	defer ctx.Pop()
	picture(gfx.Centered(ui.CutTop(&area, side, 0).Center(), side, side))
	ctx.Text(heading, ui.CutTop(&area, headingHeight, 0).Center(), paint.TextStyle{Size: 44, Align: paint.Center, MaxWidth: width})
	ctx.Paragraph(about, ui.CutTop(&area, aboutHeight, screen.Gap), style)
	if unserved && ctx.Button(ui.Named("mine"), gfx.Centered(area.Center(), 340, buttonHeight), ui.Button{Label: ctx.T("scores.show_mine"), Color: ui.Blue}) {
		s.source, s.asked = 0, board.Query{}
	}
	if retry && ctx.Button(ui.Named("retry"), gfx.Centered(area.Center(), 300, buttonHeight), ui.Button{Label: ctx.T("scores.retry"), Color: ui.Blue}) {
		s.asked = board.Query{}
	}
}

// drawFooter explains the board, beside the button that starts a run for it.
func (s *scores) drawFooter(ctx *screen.Context, area gfx.Rect) {
	now := s.clock(ctx)
	label := "scores.play"
	if s.period == today {
		label = "scores.play_daily"
	}
	ctx.Plate(area)
	area = area.Inset(12)
	if ctx.Button(ui.Named("play"), ui.CutRight(&area, area.W*0.38, 12), ui.Button{Label: glyph.Play + " " + ctx.T(label), Color: ui.Green}) {
		s.play(ctx, now)
	}
	ctx.Prose(s.footnote(ctx, now), area, paint.TextStyle{Size: 28, Color: paint.Cream, Align: paint.Center})
}

// play starts a run for the board. One on a map goes by the screen that knows what is locked.
func (s *scores) play(ctx *screen.Context, now int64) {
	course := s.course(ctx)
	switch onMap := course.Map != "" && ctx.HasSetup(course.Mode); {
	case onMap && s.period == today:
		ctx.Restart(screen.Daily{})
	case onMap:
		ctx.Open(screen.Setup{Show: defense.Setup{Map: course.Map, Rank: course.Rank, Banner: ctx.Profile.LastChoice().Banner}})
	case s.period == today:
		ctx.Restart(screen.DailyRun(course, now))
	default:
		ctx.Restart(screen.RunOn(course, uint64(now)))
	}
}

func (s *scores) footnote(ctx *screen.Context, now int64) string {
	switch {
	case s.source == online && ctx.Online == nil:
		return ctx.T("scores.off_note")
	case s.standing.Waiting > 0:
		return ctx.T("scores.waiting", s.standing.Waiting)
	case s.standing.Refuted > 0 && s.source != online:
		return ctx.T("scores.unsound", s.standing.Refuted)
	case s.standing.Refuted > 0:
		return ctx.T("scores.refuted", s.standing.Refuted)
	case s.period == today:
		return ctx.T("scores.daily_about", paint.Clock(board.SecondsLeft(now)))
	case s.source == online:
		return ctx.T("scores.online_about")
	}
	return ctx.T("scores.local_about")
}
