package menu

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/score"
	"mergekeep/sim/board"
)

// daily offers the chosen mode on today's seed.
func (t *title) daily(ctx *screen.Context, area gfx.Rect) {
	now := ctx.UnixMillis()
	button := ui.Button{Label: ctx.T("menu.daily"), Color: ui.Blue, Tip: ctx.T("menu.daily_about", paint.Clock(board.SecondsLeft(now)))}
	if t.offer(ctx, "daily", area, button, ctx.T("menu."+t.mode), func(in gfx.Rect) { art.CalendarIcon(ctx.Canvas, in) }) {
		ctx.Restart(screen.DailyRun(t.mode, now))
	}
}

// resume offers the run that waits, if one does. It has no key, since Enter starts a new run.
func (t *title) resume(ctx *screen.Context, area gfx.Rect) {
	saved := ctx.Saved()
	if saved == nil {
		return
	}
	detail := ctx.T("menu."+saved.Mode) + "  " + score.Write(saved.Mode, int64(saved.Score))
	if t.offer(ctx, "continue", area, ui.Button{Label: ctx.T("menu.continue"), Color: ui.Amber}, detail, func(in gfx.Rect) {
		ctx.Text(glyph.Skip, in.At(0.55, 0.56), paint.TextStyle{Size: in.H * 0.62, Lower: paint.Cream, Align: paint.Center})
	}) {
		ctx.Restart(screen.Continue{})
	}
}

// offer is a wide button with a picture at its left, and a detail under its label.
func (t *title) offer(ctx *screen.Context, name string, area gfx.Rect, button ui.Button, detail string, picture func(gfx.Rect)) bool {
	label := button.Label
	button.Label, button.Face = "", func(face gfx.Rect) {
		side := face.H * 1.25
		picture(gfx.R(face.X+8, face.Y+face.H-side+2, side, side))
		ui.CutLeft(&face, side+8, 0)
		style := paint.TextStyle{Size: face.H * 0.5, Align: paint.Center, MaxWidth: face.W - 20}
		ctx.Text(label, face.At(0.5, 0.3), style)
		style.Size, style.Color = 24, paint.Cream
		ctx.Text(detail, face.At(0.5, 0.77), style)
	}
	t.entrance.PushSolid(ctx, len(doors))
	defer ctx.Pop()
	return ctx.Button(ui.Named(name), area, button)
}
