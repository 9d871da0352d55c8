package setup

import (
	"mergekeep/assets/synth"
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

// cutFooter splits a footer into its plate, which it draws, and its button.
func cutFooter(ctx *screen.Context, area gfx.Rect) (inside, button gfx.Rect) {
	if ctx.Portrait() {
		button = ui.CutBottom(&area, 112, screen.Gap)
	} else {
		button = ui.CutRight(&area, 460, screen.Gap)
	}
	ctx.Plate(area)
	return area.Inset(14), button
}

func startButton(ctx *screen.Context) ui.Button {
	return ui.Button{Label: glyph.Play + " " + ctx.T("setup.start"), Color: ui.Green, Size: 64, Key: gfx.KeyEnter}
}

func drawNote(ctx *screen.Context, area gfx.Rect, words string) {
	ctx.Prose(words, area, paint.TextStyle{Size: 30, Color: paint.Cream, Align: paint.Center})
}

// drawFooter starts the run beside what a win would bring, or else says what stands in the way.
func (c *chooser) drawFooter(ctx *screen.Context, area gfx.Rect) {
	note, place := cutFooter(ctx, area)
	button, m := startButton(ctx), &c.rules.Maps[c.mapIndex()]
	switch lent := c.shown == c.lent; {
	case c.firstSeason:
		drawNote(ctx, note, ctx.T("course.open_field"))
	case c.custom:
		drawNote(ctx, note, ctx.T("setup.practice"))
	case !lent && !c.ownsMap(ctx, m):
		c.sell(ctx, m, note, place)
		return
	case !lent && c.shown.Rank > c.openRank(ctx):
		button.Disabled = true
		drawNote(ctx, note, glyph.Lock+" "+ctx.T("setup.rank_locked", c.shown.Rank-1))
	case !lent && !c.ownsBanner(ctx, c.shown.Banner):
		button.Disabled = true
		drawNote(ctx, note, glyph.Lock+" "+ctx.T("setup.banner_locked"))
	default:
		c.prospect.draw(ctx, note, c.rules, c.shown)
	}
	if ctx.Button(ui.Named("start"), place, button) {
		c.start(ctx)
	}
}

// sell has a key other than Enter, so that nobody spends coins by the habit of starting a run.
func (c *chooser) sell(ctx *screen.Context, m *defense.Map, note, place gfx.Rect) {
	theme := landscape.ThemeOf(m)
	lacking := theme.Price() - ctx.Profile.Coins
	if lacking > 0 {
		drawNote(ctx, note, ctx.T("setup.coins_short", paint.Short(lacking)))
	} else {
		drawNote(ctx, note, ctx.T("setup.for_sale"))
	}
	button := ui.Button{Color: ui.Amber, Key: 'B', Disabled: lacking > 0, Face: func(face gfx.Rect) {
		ctx.Text(ctx.T("setup.buy", lore.MapName(ctx.Canvas, m.Name)), face.At(0.5, 0.3), paint.TextStyle{Size: 40, Align: paint.Center, MaxWidth: face.W - 60})
		width := ctx.Text(paint.Short(theme.Price()), face.At(0.5, 0.74).Add(gfx.V(22, 0)), paint.TextStyle{Size: 36, Align: paint.Center})
		art.Coin(ctx.Canvas, face.At(0.5, 0.74).Add(gfx.V(-width/2-4, 0)), 18, 0)
	}}
	if ctx.Button(ui.Named("buy"), place, button) && ctx.Profile.BuyTheme(theme) == nil {
		ctx.Sound(synth.NewBadge)
		ctx.SaveProfile()
		c.remember(ctx)
	}
}
