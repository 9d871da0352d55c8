package album

import (
	"mergekeep/assets/model/treasure"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/kind"
	"mergekeep/sim/profile"
)

type medal struct{ profile.Medal }

// medalShelves opens on the medal that the player is nearest to earning.
func medalShelves(p *profile.Profile, portrait bool) ([]shelf, thing) {
	var all []medal
	nearest, best := medal{profile.AllMedals()[0]}, -1.0
	for _, m := range profile.AllMedals() {
		all = append(all, medal{m})
		if reached, goal := p.Progress(m); !p.HasMedal(m) && float64(reached)/float64(goal) > best {
			nearest, best = medal{m}, float64(reached)/float64(goal)
		}
	}
	return tierShelves(all, func(m medal) kind.Tier { return m.Tier() }, either(portrait, 1, 2), 160), nearest
}

func (m medal) id() ui.ID { return ui.Named(paint.Format("medal-%s", m.String())) }

func (m medal) found(p *profile.Profile) bool { return p.HasMedal(m.Medal) }

func (m medal) words(ctx *screen.Context) (name, how string) {
	return ctx.T(paint.Format("medal.%s", m.String())), ctx.T(paint.Format("medal.%s_how", m.String()))
}

func (m medal) drawTile(ctx *screen.Context, area gfx.Rect) {
	const nameHeight, barHeight = 36, 32
	earned, colors := m.found(ctx.Profile), ctx.Look.Tier(m.Tier())
	top, bottom := gfx.Hex(0x4C3C96), gfx.Hex(0x30236A)
	if earned {
		top, bottom = colors.Backdrop, colors.Backdrop.Mix(colors.Shadow, 0.55)
	}
	ctx.Box(area, paint.BoxStyle{Top: top, Bottom: bottom, Radius: 20, Line: 4, Bevel: 4})
	area = area.Inset(10)
	icon := ui.CutLeft(&area, min(area.H, 124), 8)
	if earned {
		ctx.Glow(icon.Center(), icon.W*0.56, icon.H*0.56, colors.Light.Fade(0.7))
		ctx.Notch(area.At(1, 0).Add(gfx.V(-22, 22)), glyph.Check, ui.Green)
	}
	art.MedalIcon(ctx.Canvas, m.Medal, icon, earned)

	area.W -= 6
	if reached, goal := ctx.Profile.Progress(m.Medal); !earned && goal > 1 {
		drawProgress(ctx, ui.CutBottom(&area, barHeight, 0), reached, goal, 1)
	}
	name, how := m.words(ctx)
	style := paint.TextStyle{Size: ctx.SmallText(), Color: either(earned, paint.Cream, paint.Lavender), Bare: !earned}
	words := gfx.Centered(area.Center(), area.W, nameHeight+ctx.ParagraphHeight(how, area.W, style.Size))
	ctx.Text(name, ui.CutTop(&words, nameHeight, 0).At(0, 0.5), paint.TextStyle{Size: 30, MaxWidth: words.W - 46})
	ctx.Paragraph(how, words, style)
}

// exhibit shows the medal in its true colours even before it is earned, as a prize to aim for.
func (m medal) exhibit(*profile.Profile) exhibit {
	return exhibit{mesh: treasure.Medal(m.Tier(), art.MedalEmblem(m.Medal)), floats: true}
}

func (m medal) caption(ctx *screen.Context) caption {
	name, how := m.words(ctx)
	goal := note{heading: ctx.T("album.goal"), text: how, symbol: glyph.Target}
	if m.found(ctx.Profile) {
		goal.heading, goal.symbol = ctx.T("album.earned"), glyph.Check
	}
	return caption{name: name, tag: ctx.TierName(m.Tier()), tier: m.Tier(), notes: [3]note{goal}}
}

func (medal) footerHeight(*screen.Context) float32 { return 52 }

func (m medal) drawFooter(ctx *screen.Context, area gfx.Rect) {
	reached, goal := ctx.Profile.Progress(m.Medal)
	drawProgress(ctx, area, either(m.found(ctx.Profile), goal, reached), goal, 1)
}
