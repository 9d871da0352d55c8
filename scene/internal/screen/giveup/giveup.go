// Package giveup asks the player before a new run takes the place of the saved one.
package giveup

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/modes"
	"mergekeep/scene/internal/view/score"
	"mergekeep/sim/defense"
	"mergekeep/sim/replay"
)

// deafSeconds keeps the second half of a double click, or a key's bounce, from answering the question.
const deafSeconds = 0.4

var sheetSize = gfx.V(720, 700)

type question struct {
	saved    replay.Summary
	next     screen.Run
	entrance screen.Entrance
}

// New opens the question. There must be a saved run.
func New(ctx *screen.Context, to screen.AskToGiveUp) screen.Screen {
	return &question{saved: ctx.Saved().Summary, next: to.For}
}

// Poses lists the screen's typical states.
func Poses() []screen.Pose {
	return []screen.Pose{{Name: "give-up", Open: func(*screen.Context) (screen.Screen, error) {
		return &question{saved: replay.Summary{Mode: defense.Siege, Score: 412}, next: screen.Run{Mode: defense.Classic}}, nil
	}}}
}

func (q *question) Frame(ctx *screen.Context) {
	q.entrance.Advance(ctx)
	ctx.Wallpaper(gfx.Hex(0x4C3C96), gfx.Hex(0x1C1444))
	if ctx.Button(ui.Named("back"), ctx.TopBar(), ui.Button{Label: glyph.Back, Color: ui.Blue, Key: gfx.KeyEscape}) {
		ctx.Back()
	}
	room := ctx.Frame().Inset(screen.Margin)
	ui.CutTop(&room, 76, screen.Gap)
	ctx.Sunburst(gfx.Centered(room.At(0.5, 0.45), 1500, 1300), paint.GoldDeep.Fade(0.45))
	ctx.Sheet(room, sheetSize, gfx.V(0.5, 0.42), ctx.Now-float64(q.entrance.Age), func(area gfx.Rect) {
		ctx.Nameplate(ui.CutTop(&area, 84, 22), ctx.T("giveup.heading"), paint.Gold)
		area = area.Inset(10)
		q.drawSavedRun(ctx, ui.CutTop(&area, 170, 20))
		q.drawAnswers(ctx, area)
	})
}

func (q *question) drawSavedRun(ctx *screen.Context, area gfx.Rect) {
	ctx.Well(area, 24)
	ctx.Glitter(area.Inset(24), 1, paint.Cream)
	ctx.Glow(area.At(0.5, 0.6), area.W*0.36, area.H*0.5, paint.GoldDeep.Fade(0.35))
	style := paint.TextStyle{Size: 34, Color: paint.Lavender, Align: paint.Center, MaxWidth: area.W - 40}
	ctx.Text(runName(ctx, modes.Title(ctx.Canvas, q.saved.Course()), q.saved.Daily), area.At(0.5, 0.2), style)
	style.Size, style.Color, style.Lower = 88, paint.Cream, paint.Gold
	ctx.Text(score.Icon(q.saved.Mode)+" "+score.Write(q.saved.Mode, int64(q.saved.Score)), area.At(0.5, 0.63), style)
}

func (q *question) drawAnswers(ctx *screen.Context, area gfx.Rect) {
	listening := q.entrance.Age >= deafSeconds
	resume := ui.Button{Label: glyph.Play + " " + ctx.T("menu.continue"), Color: ui.Green, Size: 54, Key: gfx.KeyEnter}
	if ctx.Button(ui.Named("continue"), ui.CutTop(&area, 116, 26), resume) && listening {
		ctx.Restart(screen.Continue{})
	}
	giveUp := ui.Button{Label: ctx.T("giveup.start", runName(ctx, ctx.T("menu."+q.next.Mode), q.next.Daily)), Color: ui.Red, Size: 34, Key: 'G'}
	if ctx.Button(ui.Named("give-up"), ui.CutTop(&area, 88, 10), giveUp) && listening {
		q.next.GivesUpSave = true
		ctx.Restart(q.next)
	}
	outcome := "giveup.outcome"
	if q.saved.Practice {
		outcome = "giveup.outcome_practice"
	}
	ctx.Prose(ctx.T(outcome), area, paint.TextStyle{Size: 28, Color: paint.Cream, Align: paint.Center})
}

func runName(ctx *screen.Context, name string, daily bool) string {
	if daily {
		return ctx.T("giveup.daily", name)
	}
	return name
}
