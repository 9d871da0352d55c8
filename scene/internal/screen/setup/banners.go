package setup

import (
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/lore"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
)

const families = kind.AttributeCount - 1

// banners lists the plain one, and then the cards as their grid shows them: a row for each number of stars.
var banners = func() []loot.Card {
	all := []loot.Card{{}}
	for i := range families * loot.MaxCardStar {
		all = append(all, loot.Card{Attribute: kind.Attribute(1 + i%families), Star: 1 + i/families})
	}
	return all
}()

func (c *chooser) ownsBanner(ctx *screen.Context, banner loot.Card) bool {
	return c.custom || ctx.Profile.HasBanner(banner)
}

// ownedBannerBeside goes round the banners from the one shown, by -1 or 1, to the next that the player has.
func (c *chooser) ownedBannerBeside(ctx *screen.Context, by int) loot.Card {
	var at int
	if shown := c.shown.Banner; shown.Star > 0 {
		at = (shown.Star-1)*families + int(shown.Attribute)
	}
	for {
		if at = (at + by + len(banners)) % len(banners); c.ownsBanner(ctx, banners[at]) {
			return banners[at]
		}
	}
}

func (c *chooser) drawBanners(ctx *screen.Context, area gfx.Rect) {
	heading, inside := drawSection(ctx, area, ctx.T("setup.banner"))
	c.drawKeys(ctx, heading, gfx.KeyLeft, gfx.KeyRight)
	closeUp := ui.CutTop(&inside, inside.H*0.375, 16)
	ctx.Well(closeUp, 20)
	drawBanner(ctx, closeUp.Inset(10), c.rules, c.shown.Banner)

	const gap = 6
	margin := ui.CutLeft(&inside, inside.W/(families+1), gap)
	c.drawBannerTile(ctx, margin, banners[0])
	for i, banner := range banners[1:] {
		c.drawBannerTile(ctx, ui.Cell(inside, families, loot.MaxCardStar, gap, i), banner)
	}
}

// drawBanner shows a banner beside the tower and the relic that it starts a run with.
func drawBanner(ctx *screen.Context, area gfx.Rect, rules *defense.Rules, banner loot.Card) {
	cloth := ui.CutLeft(&area, min(area.H/art.BannerAspect, area.W*0.3), 14)
	ctx.Glow(cloth.Center(), cloth.W*0.7, cloth.W*0.7, paint.AttributeColor(banner.Attribute).Fade(0.4))
	art.BannerIcon(ctx.Canvas, banner, cloth)
	words := lore.Banner(ctx.Canvas, rules, banner)
	if id := rules.BannerRelic(banner); banner.Star > 0 && id != 0 {
		relic, row := rules.Relic(id), ui.CutBottom(&area, area.H*0.52, 0)
		art.RelicBadge(ctx.Canvas, relic, gfx.Centered(ui.CutLeft(&row, 84, 12).Center(), 84, 84))
		about := lore.Relic(ctx.Canvas, relic).Text
		ctx.Prose(about, row, paint.TextStyle{Size: textSize(ctx, about, row.W, row.H), Color: ctx.Look.Tier(relic.Rarity).Light, Bare: true})
	}
	drawEntry(ctx, area, words)
}

func (c *chooser) drawBannerTile(ctx *screen.Context, area gfx.Rect, banner loot.Card) {
	id := ui.ID{Name: "banner-" + banner.Attribute.String(), N: banner.Star}
	touch, owned := ctx.Region(id, area), c.ownsBanner(ctx, banner)
	slab := paint.BoxStyle{Top: screen.Slate, Bottom: paint.Panel, Radius: 14, Line: 3}
	if !owned {
		slab.Top, slab.Bottom = paint.PanelDeep, paint.PanelDeep
	}
	if banner == c.shown.Banner {
		drawChosenRim(ctx, area.Inset(1), 14)
		slab.Top, slab.Bottom = ui.Blue, paint.Deepen(ui.Blue)
	} else if touch.Hovered {
		slab.Top = slab.Top.Mix(paint.Cream, 0.25)
	}
	ctx.Box(area, slab)
	switch tower := (art.Tower{Attribute: banner.Attribute, Level: 2, Star: banner.Star}); {
	case banner.Star == 0:
		art.BannerIcon(ctx.Canvas, banner, area.Inset(8))
	case owned:
		art.TowerIcon(ctx.Canvas, tower, gfx.Centered(area.At(0.5, 0.42), area.H*0.86, area.H*0.86))
		ctx.Text(paint.Format("%d%s", banner.Star, glyph.Star), area.At(0.5, 0.82), paint.TextStyle{Size: 24, Color: paint.Cream, Lower: paint.Gold, Align: paint.Center})
	default:
		art.TowerSilhouette(ctx.Canvas, tower, gfx.Centered(area.Center(), area.H*0.68, area.H*0.68), paint.Panel)
	}
	if !owned && banner == c.shown.Banner {
		ctx.Text(glyph.Lock, area.Center(), paint.TextStyle{Size: 36, Align: paint.Center})
	}
	if best := ctx.Profile.BestRankWith(banner); best > 0 && !c.custom {
		art.RankIcon(ctx.Canvas, best, gfx.Centered(area.Inset(14).At(1, 0), 44, 44))
		ctx.Tooltip(id, area, ctx.T("setup.best_rank", best))
	}
	if touch.Clicked {
		ctx.Sound(synth.CardPop)
		c.shown.Banner = banner
	}
}
