package menu

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/modes"
	"mergekeep/sim/board"
)

// daily offers the chosen mode on today's seed.
func (t *title) daily(ctx *screen.Context, area gfx.Rect) {
	now := ctx.UnixMillis()
	button := ui.Button{Label: ctx.T("menu.daily"), Color: ui.Blue, Tip: ctx.T("menu.daily_about", paint.Clock(board.SecondsLeft(now)))}
	if t.offer(ctx, "daily", area, button, modes.Title(ctx.Canvas, venue(ctx, t.mode).Course), func(in gfx.Rect) { art.CalendarIcon(ctx.Canvas, in) }) {
		ctx.Restart(screen.DailyRun(venue(ctx, t.mode).Course, now))
	}
}

// newRun offers the chosen mode while Continue has the main button. Enter presses it only once the player has chosen a mode.
func (t *title) newRun(ctx *screen.Context, area gfx.Rect) {
	if ctx.Saved() == nil {
		return
	}
	button := ui.Button{Label: ctx.T("menu.new_run"), Color: ui.Blue}
	if t.modeChosen {
		button.Key = gfx.KeyEnter
	}
	if t.offer(ctx, "play", area, button, modes.Title(ctx.Canvas, venue(ctx, t.mode).Course), func(in gfx.Rect) {
		ctx.Text("+", in.At(0.55, 0.56), paint.TextStyle{Size: in.H * 0.9, Lower: paint.Cream, Align: paint.Center})
	}) {
		t.play(ctx)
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
