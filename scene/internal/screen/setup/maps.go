package setup

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/landscape"
	"mergekeep/scene/internal/view/lore"
	"mergekeep/sim/defense"
)

// ownsMap reports whether a map is free or has been bought.
func (c *chooser) ownsMap(ctx *screen.Context, m *defense.Map) bool {
	return c.custom || ctx.Profile.HasTheme(landscape.ThemeOf(m))
}

func (c *chooser) drawMaps(ctx *screen.Context, area gfx.Rect) {
	const mostShown = 3
	heading, inside := drawSection(ctx, area, ctx.T("setup.map"))
	if !c.custom {
		c.offerFirstSeason(ctx, ui.CutRight(&heading, 160, 14))
	}
	c.drawKeys(ctx, heading, gfx.KeyTab)

	chosen, columns, rows, aboutHeight := c.mapIndex(), 1, mostShown, float32(96)
	if ctx.Portrait() {
		columns, rows, aboutHeight = rows, columns, 56
	}
	if ctx.Portrait() {
		ui.CutTop(&inside, 8, 0) // for the prices
	}
	about, room := lore.Map(ctx.Canvas, &c.rules.Maps[chosen]).Text, ui.CutBottom(&inside, aboutHeight, 8)
	if c.firstSeason {
		about = ctx.T("course.open_field")
	}
	ctx.Prose(about, room, paint.TextStyle{Size: textSize(ctx, about, room.W, room.H), Color: paint.Cream, Align: paint.Center, Bare: true})

	// A longer list scrolls, keeping both neighbours of the chosen one in sight.
	shown := min(len(c.rules.Maps), mostShown)
	first := min(max(chosen-1, 0), len(c.rules.Maps)-shown)
	for i := first; i < first+shown; i++ {
		if m := &c.rules.Maps[i]; c.drawMap(ctx, ui.ID{Name: "map", N: i}, ui.Cell(inside.Inset(4), columns, rows, screen.Gap, i-first), m, i == chosen && !c.firstSeason) {
			c.shown.Map, c.firstSeason = m.Name, false
			c.remember(ctx)
		}
	}
}

func (c *chooser) offerFirstSeason(ctx *screen.Context, area gfx.Rect) {
	button := ui.Button{Label: ctx.T("course.season", 1), Color: screen.Slate, Size: 24, Tip: ctx.T("setup.season_one_tip")}
	if c.firstSeason {
		button.Color = ui.Amber
	}
	if ctx.Button(ui.Named("first-season"), area, button) {
		c.firstSeason = !c.firstSeason
		c.remember(ctx)
	}
}

func (c *chooser) drawMap(ctx *screen.Context, id ui.ID, area gfx.Rect, m *defense.Map, chosen bool) (pressed bool) {
	theme := landscape.ThemeOf(m)
	button := ui.Button{Color: screen.Slate, Face: func(face gfx.Rect) {
		picture := face.Inset(5)
		label := ui.CutBottom(&picture, 34, 2)
		landscape.Sketch(ctx.Canvas, m, picture, 18)
		name, owned, best := paint.TextStyle{Size: 30, Align: paint.Center, MaxWidth: label.W - 16}, c.ownsMap(ctx, m), ctx.Profile.BestRankOn(theme)
		if !ctx.Portrait() {
			name.Align = paint.Left
		}
		ctx.Text(lore.MapName(ctx.Canvas, m.Name), label.Inset(12).At(float32(name.Align), 0.5), name)
		switch {
		case !owned && ctx.Portrait():
			ctx.Box(picture, paint.BoxStyle{Top: ctx.Ink().Fade(0.3), Radius: 18})
			drawPrice(ctx, picture.At(0.5, 0), theme.Price())
		case !owned:
			ctx.Box(picture, paint.BoxStyle{Top: ctx.Ink().Fade(0.3), Radius: 18})
			drawPrice(ctx, label.At(1, 0.2).Add(gfx.V(-92, 0)), theme.Price())
		case best > 0 && !c.custom:
			art.RankIcon(ctx.Canvas, best, gfx.Centered(picture.At(1, 0).Add(gfx.V(-14, 6)), 54, 54))
		}
	}}
	if best := ctx.Profile.BestRankOn(theme); best > 0 && !c.custom {
		button.Tip = ctx.T("setup.best_rank", best)
	}
	if chosen {
		button.Color = ui.Blue
		drawChosenRim(ctx, area, 26)
	}
	return ctx.Button(id, area, button)
}

func drawPrice(ctx *screen.Context, at gfx.Vec2, price int64) {
	pill := gfx.Centered(at, 176, 46)
	ctx.Readout(pill)
	ctx.Text(glyph.Lock, pill.At(0.16, 0.5), paint.TextStyle{Size: 28, Color: paint.Lavender, Align: paint.Center})
	ctx.Text(paint.Short(price), pill.At(0.5, 0.5), paint.TextStyle{Size: 30, Color: paint.Cream, Lower: paint.Gold, Align: paint.Center, MaxWidth: 76})
	art.Coin(ctx.Canvas, pill.At(0.84, 0.5), 17, 0)
}
