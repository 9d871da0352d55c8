package setup

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
	"mergekeep/sim/profile"
)

// prospect is what a win would bring. Working that out copies the profile, so it is kept until the setup changes.
type prospect struct {
	setup  defense.Setup
	prizes []prize
}

// prize is an icon with a few words, which are a text key and its blanks.
type prize struct {
	icon   func(*paint.Canvas, gfx.Rect)
	key    string
	blanks []any
}

func prizesOf(won profile.Settlement, setup defense.Setup) (prizes []prize) {
	if won.Rank > 0 {
		prizes = append(prizes, prize{func(c *paint.Canvas, in gfx.Rect) { art.RankIcon(c, won.Rank, in) }, "setup.opens_rank", []any{won.Rank}})
	}
	prizes = append(prizes,
		prize{func(c *paint.Canvas, in gfx.Rect) { art.Coin(c, in.Center(), in.H*0.36, 0) }, "setup.gain", []any{won.Earned.Coins}},
		prize{func(c *paint.Canvas, in gfx.Rect) { art.Gem(c, in.Center(), in.H*0.36, 0) }, "setup.gain", []any{won.Earned.Gems}})
	for _, medal := range won.Medals {
		prizes = append(prizes, prize{icon: func(c *paint.Canvas, in gfx.Rect) { art.MedalIcon(c, medal, in, true) }, key: "medal." + medal.String()})
	}
	if won.BannerBest {
		prizes = append(prizes, prize{icon: func(c *paint.Canvas, in gfx.Rect) { art.BannerIcon(c, setup.Banner, in) }, key: "setup.banner_best"})
	}
	return prizes
}

// draw lays out as many of the prizes as fit, the best first.
func (p *prospect) draw(ctx *screen.Context, area gfx.Rect, rules *defense.Rules, setup defense.Setup) {
	if p.prizes == nil || p.setup != setup {
		p.setup, p.prizes = setup, prizesOf(ctx.Profile.IfWon(rules, setup, setup.Twists != [2]string{}), setup)
	}
	heading, style := paint.TextStyle{Size: 30, Color: paint.Lavender}, paint.TextStyle{Size: 32, Color: paint.Cream, Lower: paint.Gold}
	if ctx.Portrait() {
		heading.Size, style.Size = 24, 28
		ctx.Text(ctx.T("setup.if_won"), ui.CutTop(&area, 26, 0).At(0.01, 0.4), heading)
	} else {
		ui.CutLeft(&area, ctx.Text(ctx.T("setup.if_won"), area.At(0.01, 0.5), heading), 40)
	}
	side := min(area.H, 80)
	for _, prize := range p.prizes {
		words := ctx.T(prize.key, prize.blanks...)
		if ctx.TextWidth(words, style.Size)+side+6 > area.W {
			continue
		}
		prize.icon(ctx.Canvas, gfx.Centered(ui.CutLeft(&area, side, 6).Center(), side, side))
		ui.CutLeft(&area, ctx.Text(words, area.At(0, 0.5), style), 24)
	}
}
