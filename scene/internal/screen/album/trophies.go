package album

import (
	"cmp"

	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/modes"
	"mergekeep/scene/internal/view/score"
	"mergekeep/sim/kind"
	"mergekeep/sim/mode"
	"mergekeep/sim/profile"
)

func (a *album) drawMedals(ctx *screen.Context, body gfx.Rect) {
	columns := 3 // so that each row is a tier
	if ctx.Portrait() {
		columns = 1
	}
	a.grid(ctx, body, profile.MedalCount, columns, 140, func(i int, cell gfx.Rect) { drawMedal(ctx, cell, profile.Medal(i)) })
}

func drawMedal(ctx *screen.Context, area gfx.Rect, medal profile.Medal) {
	earned, colors := ctx.Profile.HasMedal(medal), ctx.Look.Tier(medal.Tier())
	name, mark := paint.TextStyle{Size: 38, Color: paint.Lavender}, glyph.Lock
	if earned {
		ctx.Box(area, paint.BoxStyle{Top: colors.Backdrop, Bottom: colors.Backdrop.Mix(colors.Shadow, 0.55), Radius: 26, Line: 4.5, Bevel: 5})
		name.Color, mark = gfx.White, glyph.Check
	} else {
		ctx.Plate(area)
	}
	area = area.Inset(8)
	icon := ui.CutLeft(&area, min(area.H, area.W*0.33), 8)
	if earned {
		ctx.Sunburst(icon, colors.Light)
	}
	art.MedalIcon(ctx.Canvas, medal, icon, earned)
	if earned {
		ctx.Glitter(icon, uint64(medal), colors.Light)
	}
	ctx.Text(mark, area.At(1, 0).Add(gfx.V(-28, 28)), paint.TextStyle{Size: 32, Color: colors.Light, Align: paint.Center})

	how, style := ctx.T("medal."+medal.String()+"_how"), paint.TextStyle{Size: 26, Color: name.Color.Mix(paint.Cream, 0.3)}
	words := gfx.Centered(area.Center(), area.W-12, 50+ctx.ParagraphHeight(how, area.W-12, style.Size))
	name.MaxWidth = words.W - 50
	ctx.Text(ctx.T("medal."+medal.String()), ui.CutTop(&words, 50, 0).At(0, 0.5), name)
	ctx.Paragraph(how, words, style)
}

// record is a figure that only ever rises. Its name is a text key.
type record struct {
	name    string
	place   string // the map or season that it was set on, if its mode has several
	value   int64
	tier    kind.Tier // whose colours it is shown in
	format  func(value int64, rolled float32) string
	picture func(gfx.Rect)
}

func (a *album) drawRecords(ctx *screen.Context, body gfx.Rect) {
	p, c := ctx.Profile, ctx.Canvas
	var records []record
	for i, m := range mode.All {
		course, best := bestCourse(p, m.Name)
		place := modes.Place(c, course)
		if m.VariantOf != "" { // The record's name says it.
			place = ""
		}
		records = append(records, record{
			"best_" + m.Name, place, best, kind.Tier(i % kind.TierCount),
			func(best int64, rolled float32) string { return score.Rolling(m.Name, best, rolled) },
			func(in gfx.Rect) { modes.Named(m.Name).Trophy(c, in) },
		})
	}
	count := func(n int64, rolled float32) string { return paint.Short(n - int64(float64(n)*float64(1-rolled))) }
	records = append(records,
		record{"highest_level", "", int64(p.HighestLevel), kind.Rare, count, func(in gfx.Rect) {
			art.TowerIcon(c, art.Tower{Attribute: kind.Power, Level: max(p.HighestLevel, 1), Star: 1}, in)
		}},
		record{"opened", "", p.Opened, kind.Legendary, count, func(in gfx.Rect) { art.ChestIcon(c, kind.Legendary, in) }},
	)
	columns := (len(records) + 1) / 2
	if ctx.Portrait() {
		columns = 2
	}
	a.grid(ctx, body, len(records), columns, 400, func(i int, cell gfx.Rect) {
		if short := columns - len(records)%columns; short < columns && i/columns == len(records)/columns { // The last row is centred.
			cell.X += float32(short) * cell.W / 2
		}
		records[i].draw(ctx, cell, a.page.Filled())
	})
}

// bestCourse finds a mode's best score in the latest season that the player has finished a run of.
func bestCourse(p *profile.Profile, modeName string) (course mode.Course, best int64) {
	for _, r := range p.Records {
		if r.Mode == modeName && cmp.Or(cmp.Compare(r.Season, course.Season), cmp.Compare(r.Score, best)) > 0 {
			course, best = r.Course(), r.Score
		}
	}
	return course, best
}

// draw shows the record with its figure rolled up to a share of its value.
func (r record) draw(ctx *screen.Context, area gfx.Rect, rolled float32) {
	tier := r.tier
	ctx.Plate(area)
	area = area.Inset(16)
	figure, style := ctx.T("album.none"), paint.TextStyle{Size: 40, Color: paint.Lavender, Align: paint.Center, MaxWidth: area.W - 20}
	if r.value > 0 {
		figure = r.format(r.value, rolled)
		style.Size, style.Color, style.Lower = 96, paint.Cream, paint.Gold
	}
	ctx.Text(figure, ui.CutBottom(&area, 120, 4).Center(), style)
	ctx.Nameplate(ui.CutBottom(&area, 60, 12), ctx.T("album."+r.name), ctx.Look.Tier(tier).Main)
	ctx.Alcove(area, tier)
	ctx.Sunburst(area.Inset(4), ctx.Look.Tier(tier).Light)
	side := min(area.W, area.H) * 0.88
	ctx.Shadow(area.Center().Add(gfx.V(0, side*0.42)), side*0.42, side*0.11, ctx.Ink().Fade(0.4))
	r.picture(gfx.Centered(area.Center(), side, side))
	if r.value > 0 && r.place != "" {
		ctx.Notch(area.At(0.5, 1).Add(gfx.V(0, -34)), r.place, ui.Blue)
	}
	ctx.Glitter(area.Inset(40), uint64(tier), ctx.Look.Tier(tier).Light)
}
