package screen

import (
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/landscape"
	"mergekeep/scene/internal/view/lore"
	"mergekeep/scene/internal/view/modes"
	"mergekeep/scene/internal/view/score"
	"mergekeep/sim/mode"
	"mergekeep/sim/quarry"
)

// ChooseVenue draws a row of maps, variants and older seasons, and reports whether the player has just chosen
// one, by a click or by the up and down keys. Each is the region ID{"venue", its index}.
func (ctx *Context) ChooseVenue(area gfx.Rect, venues []Venue) (picked bool) {
	const mostShown = 4
	was := ctx.Chosen(venues)
	chosen := was
	for i, key := range [...]gfx.Key{gfx.KeyUp, gfx.KeyDown} {
		if ctx.Input.Pressed(key) {
			chosen, picked = (was+len(venues)+2*i-1)%len(venues), true
			ctx.Sound(synth.Click)
		}
	}
	// A longer list scrolls, keeping both neighbours of the chosen one in sight.
	shown := min(len(venues), mostShown)
	first := min(max(was-1, 0), len(venues)-shown)
	for i := first; i < first+shown; i++ {
		if ctx.venueTile(ui.ID{Name: "venue", N: i}, ui.Cell(area, mostShown, 1, Gap, i-first), venues[i], i == was) {
			chosen, picked = i, true
		}
	}
	if picked {
		ctx.Choose(venues[chosen].Course)
	}
	return picked
}

func (ctx *Context) venueTile(id ui.ID, area gfx.Rect, v Venue, chosen bool) (pressed bool) {
	button := ui.Button{Tip: ctx.venueTip(v), Face: func(face gfx.Rect) {
		inside := face.Inset(4)
		label := ui.CutBottom(&inside, 28, 2)
		ctx.venuePicture(v, inside)
		ctx.Text(modes.Place(ctx.Canvas, v.Course), label.Center(), paint.TextStyle{Size: 28, Align: paint.Center, MaxWidth: label.W - 12})
	}}
	if chosen {
		button.Color = ui.Blue
		ctx.Box(area.Inset(-6), paint.BoxStyle{Top: paint.Gold, Bottom: paint.GoldDeep, Radius: 31, Line: 3.5})
	}
	pressed = ctx.Button(id, area, button)
	if chosen {
		ctx.Notch(area.At(1, 0).Add(gfx.V(-12, 4)), glyph.Check, ui.Green)
	}
	return pressed
}

func (ctx *Context) venuePicture(v Venue, area gfx.Rect) {
	const radius = 16
	if mode.Family(v.Course.Mode) != quarry.Mode {
		landscape.Sketch(ctx.Canvas, v.Map, area, radius)
		return
	}
	ctx.Well(area, radius)
	picture := modes.Named(v.Course.Mode).Tab
	if v.Course.Mode == quarry.Mode && v.Course.SeasonNumber() > 1 {
		picture = art.SpinIcon
	}
	picture(ctx.Canvas, gfx.Centered(area.At(0.5, 0.3), area.H*1.45, area.H*1.45)) // It stands out of the tile, or it would be too small to tell.
}

// venueTip says what a course asks of the player, and gives their record on it.
func (ctx *Context) venueTip(v Venue) string {
	about := ctx.T("course.open_field")
	switch {
	case v.Map != nil:
		about = lore.Map(ctx.Canvas, v.Map).Text
	case v.Course == mode.Course{Mode: quarry.Mode}:
		about = ctx.T("quarry.about_first")
	case mode.Family(v.Course.Mode) == quarry.Mode:
		about = ctx.T(paint.Format("quarry.about_%s", v.Course.Mode))
	}
	record := ctx.T("menu.no_best")
	if best := ctx.Profile.BestOn(v.Course); best > 0 {
		record = ctx.T("menu.best", score.Write(v.Course.Mode, best))
	}
	return paint.Format("%s\n%s\n%s", modes.Place(ctx.Canvas, v.Course), about, record)
}
