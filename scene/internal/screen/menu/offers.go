package menu

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/modes"
	"mergekeep/scene/internal/view/score"
	"mergekeep/sim/board"
	"mergekeep/sim/kind"
)

// lead is the main button: Continue if a run is saved, or else the next run.
func (t *title) lead(ctx *screen.Context, area gfx.Rect) {
	name, course := "play", nextCourse(ctx, t.mode)
	detail, key := modes.RankedTitle(ctx.Canvas, course), gfx.KeyEnter
	saved := ctx.Saved()
	if saved != nil {
		name, detail = "continue", modes.RankedTitle(ctx.Canvas, saved.Course())
		if saved.Daily {
			detail = ctx.T("menu.daily")
		}
		detail = paint.Format("%s · %s", detail, score.Write(saved.Mode, int64(saved.Score)))
		if t.modeChosen {
			key = 0
		}
	} else if _, custom := ctx.RuleSet(course.Mode); custom {
		detail = paint.Format("%s · %s %s", ctx.T("menu."+course.Mode), glyph.Warning, ctx.T("menu.custom"))
	}
	t.entrance.PushSolid(ctx, 0)
	defer ctx.Pop()
	ctx.PushScale(area.Center(), 1+0.015*ctx.Motion()*fx.Sin(t.entrance.Age*4), 1)
	defer ctx.Pop()
	ctx.Glow(area.Center(), area.W*0.75, area.H*1.1, paint.Gain.Fade(0.35))
	pressed := ctx.Button(ui.Named(name), area, ui.Button{Color: ui.Green, Key: key, Face: func(face gfx.Rect) {
		style := paint.TextStyle{Size: 76, Align: paint.Center, MaxWidth: face.W - 36}
		ctx.Text(paint.Format("%s %s", glyph.Play, ctx.T("menu."+name)), face.At(0.5, 0.36), style)
		style.Size, style.Color = 28, paint.Cream
		ctx.Text(detail, face.At(0.5, 0.81), style)
	}})
	if pressed && saved != nil {
		ctx.Restart(screen.Continue{})
	} else if pressed {
		t.play(ctx)
	}
}

func (t *title) play(ctx *screen.Context) {
	if ctx.HasSetup(t.mode) {
		ctx.Open(screen.Setup{})
	} else {
		ctx.Restart(screen.RunOn(ctx.ChosenVenue(t.mode).Course, uint64(ctx.UnixMillis())))
	}
}

// newRun offers the chosen mode while Continue leads. Enter presses it only once the player has chosen a mode.
func (t *title) newRun(ctx *screen.Context, area gfx.Rect) {
	if ctx.Saved() == nil {
		return
	}
	button := ui.Button{Label: paint.Format("+ %s", ctx.T("menu.new_run")), Color: ui.Blue, Size: 30}
	if t.modeChosen {
		button.Key = gfx.KeyEnter
	}
	t.entrance.PushSolid(ctx, 3)
	defer ctx.Pop()
	if ctx.Button(ui.Named("play"), area, button) {
		t.play(ctx)
	}
}

// daily offers today's run of the chosen mode.
func (t *title) daily(ctx *screen.Context, area gfx.Rect) {
	now := ctx.UnixMillis()
	today, venue := int64(board.DayOf(now)), ctx.ChosenVenue(t.mode)
	button := ui.Button{Label: ctx.T("menu.daily"), Color: ui.Blue, Tip: ctx.T("menu.daily_about", paint.Clock(board.SecondsLeft(now)))}
	detail := ctx.T("menu.daily_fresh")
	switch streak := ctx.Profile.Daily.On(today); {
	case venue.Map == nil:
		detail = modes.Title(ctx.Canvas, venue.Course)
	case ctx.Profile.Daily.Played(today):
		detail, button.Color = ctx.T("menu.daily_done", streak), screen.Slate
	case streak > 0:
		detail = ctx.T("menu.streak", streak)
	}
	switch {
	case !t.offer(ctx, "daily", area, button, detail, func(in gfx.Rect) { art.CalendarIcon(ctx.Canvas, in) }):
	case venue.Map != nil && ctx.HasSetup(t.mode):
		ctx.Open(screen.Daily{})
	default:
		ctx.Restart(screen.DailyRun(venue.Course, now))
	}
}

// chests offers the Vault while any wait there, and shows the best of them.
func (t *title) chests(ctx *screen.Context, area gfx.Rect) {
	waiting := ctx.Profile.Vault
	if len(waiting) == 0 {
		return
	}
	best := kind.Common
	for i := range waiting {
		best = max(best, waiting[i].Tier)
	}
	button := ui.Button{Label: ctx.T("menu.chests"), Color: ui.Amber}
	if t.offer(ctx, "chests", area, button, ctx.T("menu.chests_waiting", len(waiting)), func(in gfx.Rect) { art.ChestIcon(ctx.Canvas, best, in) }) {
		ctx.Open(screen.Vault{})
	}
}

// offer is a wide button with a picture at its left, and a detail under its label.
func (t *title) offer(ctx *screen.Context, name string, area gfx.Rect, button ui.Button, detail string, picture func(gfx.Rect)) bool {
	label := button.Label
	button.Label, button.Face = "", func(face gfx.Rect) {
		side := face.H * 1.2
		picture(gfx.R(face.X+8, face.Y+face.H-side+2, side, side))
		ui.CutLeft(&face, side+8, 0)
		style := paint.TextStyle{Size: face.H * 0.47, Align: paint.Center, MaxWidth: face.W - 20}
		ctx.Text(label, face.At(0.5, 0.31), style)
		style.Size, style.Color = 24, paint.Cream
		ctx.Text(detail, face.At(0.5, 0.76), style)
	}
	t.entrance.PushSolid(ctx, 1)
	defer ctx.Pop()
	return ctx.Button(ui.Named(name), area, button)
}
