package session

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/kind"
	"mergekeep/sim/profile"
)

// The summary grows by payoutGrowth to hold a row of gains, so that no mode's own part loses room.
const payoutHeight, payoutGrowth = 68, 24

// gain is one thing that a run has brought.
type gain struct {
	icon  func(*paint.Canvas, gfx.Rect) // or nil
	words string
	// news is shown in gold. An aside is left out where it would not fit.
	news, aside bool
}

const gainHeight, gainGap, gainTextSize, gainPadding = 56, 12, 30, 18

func (g gain) width(c *paint.Canvas) float32 {
	width := c.TextWidth(g.words, gainTextSize) + 2*gainPadding
	if g.icon != nil {
		width += gainHeight - gainPadding/2
	}
	return width
}

func coinIcon(c *paint.Canvas, in gfx.Rect)  { art.Coin(c, in.Center(), in.H*0.44, 0) }
func gemIcon(c *paint.Canvas, in gfx.Rect)   { art.Gem(c, in.Center(), in.H*0.44, 0) }
func chestIcon(c *paint.Canvas, in gfx.Rect) { art.ChestIcon(c, kind.Common, in) }

// listGains is called once, when the run has been settled. Asides come last.
func (s *Session) listGains(settled profile.Settlement) []gain {
	c := s.ctx
	gains := []gain{
		{icon: coinIcon, words: "+" + paint.Whole(int(settled.Earned.Coins))},
		{icon: gemIcon, words: "+" + paint.Whole(int(settled.Earned.Gems))},
	}
	if chests := len(s.unopened()); chests > 0 {
		gains = append(gains, gain{icon: chestIcon, words: c.T("payout.stashed", chests)})
	}
	if settled.Pennant != profile.PlainSkin {
		icon := func(c *paint.Canvas, in gfx.Rect) { art.PennantIcon(c, settled.Pennant, in.Move(gfx.V(6, 0)), 0) }
		gains = append(gains, gain{icon: icon, words: c.T("payout.pennant")})
	}
	switch {
	case settled.Rank > 0:
		gains = append(gains, gain{words: glyph.Up + " " + c.T("payout.rank", settled.Rank), news: true})
	case settled.BannerBest:
		gains = append(gains, gain{words: glyph.Star + " " + c.T("payout.banner"), news: true})
	}
	if s.about.Daily {
		gains = append(gains, gain{words: c.T("payout.streak", s.Profile.Daily.Length), aside: settled.Rank > 0})
	}
	if ware, ok := s.Profile.NextWare(); ok {
		name := c.T("skin." + ware.Skin.String())
		if ware.Skin == profile.PlainSkin {
			name = c.T("theme." + ware.Theme.String())
		}
		next := gain{words: c.T("payout.affordable", name), aside: true}
		if lacking := ware.Price() - s.Profile.Coins; lacking > 0 {
			next.words = c.T("payout.saving", name, paint.Short(lacking))
		}
		gains = append(gains, next)
	}
	return gains
}

// drawPayout pops the run's gains in one after another, once the score has rolled up.
func (s *Session) drawPayout(area gfx.Rect, age float32) {
	const first, stagger, pop = 0.5, 0.18, 0.3
	c := s.ctx
	if s.Practice {
		c.Text(c.T("summary.practice"), area.Center(), paint.TextStyle{Size: 27, Color: paint.Cream, Align: paint.Center, MaxWidth: area.W})
		return
	}
	gains, width := s.ending.gains, float32(-gainGap)
	for i, g := range gains {
		wider := width + gainGap + g.width(c.Canvas)
		if g.aside && wider > area.W {
			gains = gains[:i]
			break
		}
		width = wider
	}
	scale := min(area.W/width, 1)
	c.Push(gfx.Place(area.Center(), 0, scale, scale), 1)
	row := gfx.Centered(gfx.Vec2{}, width, gainHeight)
	for i, g := range gains {
		pill, arrived := ui.CutLeft(&row, g.width(c.Canvas), gainGap), fx.Span(age-stagger*float32(i), first, first+pop)
		c.PushScale(pill.Center(), 1-0.5*c.Motion()*(1-fx.Back(arrived)), fx.Out(arrived))
		s.drawGain(pill, g)
		c.Pop()
	}
	c.Pop()
}

func (s *Session) drawGain(pill gfx.Rect, g gain) {
	c, style := s.ctx, paint.TextStyle{Size: gainTextSize, Align: paint.Center}
	if g.news {
		c.Box(pill, paint.BoxStyle{Top: paint.Gold, Bottom: paint.GoldDeep, Radius: pill.H, Line: 4, Gloss: 0.3})
		c.Glitter(pill.Inset(-10), 2, paint.Cream)
	} else {
		c.Well(pill, pill.H/2)
	}
	if g.aside {
		style.Color = paint.Lavender
	}
	if g.icon != nil {
		g.icon(c.Canvas, gfx.R(pill.X+2, pill.Y, pill.H, pill.H))
		ui.CutLeft(&pill, gainHeight-gainPadding/2, 0)
	}
	c.Text(g.words, pill.Center(), style)
}
