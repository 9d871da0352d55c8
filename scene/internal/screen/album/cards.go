package album

import (
	"mergekeep/assets/model/relic"
	"mergekeep/assets/model/tower"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/card"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/lore"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/profile"
)

const families = kind.AttributeCount - 1

// banner is a card, which is also a way to start a Siege.
type banner loot.Card

// cardShelves gives each attribute a column; in portrait, a row.
func cardShelves(p *profile.Profile, portrait bool) ([]shelf, thing) {
	s := shelf{columns: either(portrait, loot.MaxCardStar, families), height: either[float32](portrait, 220, 190)}
	for i := range profile.AlbumSize {
		family, star := i%s.columns, i/s.columns
		if portrait {
			family, star = star, family
		}
		s.things = append(s.things, banner{Attribute: kind.Attribute(family + 1), Star: star + 1})
	}
	if len(p.Album) > 0 {
		return []shelf{s}, banner(p.Album[len(p.Album)-1])
	}
	return []shelf{s}, s.things[0]
}

func (b banner) id() ui.ID {
	return ui.ID{Name: paint.Format("card-%s", b.Attribute.String()), N: b.Star}
}

func (b banner) found(p *profile.Profile) bool { return p.HasCard(loot.Card(b)) }

func (b banner) relic() *defense.Relic { return siege().Relic(siege().BannerRelic(loot.Card(b))) }

func (b banner) price() int64 { return profile.CardPrice(loot.Card(b)) }

func (b banner) drawTile(ctx *screen.Context, area gfx.Rect) {
	if !b.found(ctx.Profile) {
		card.Missing(ctx.Canvas, area, loot.Card(b))
		if ctx.Profile.Dust >= b.price() {
			pill := gfx.Centered(area.At(0.5, 0.88), area.W*0.98, area.W*0.3)
			ctx.Box(pill, paint.BoxStyle{Top: ui.Green, Bottom: paint.Deepen(ui.Green), Radius: 12, Line: 3.5, Gloss: 0.3})
			drawPrice(ctx, pill, "", b.price(), gfx.White)
		}
		return
	}
	card.Tower(ctx.Canvas, area, loot.Card(b), 0)
	if rank := ctx.Profile.BestRankWith(loot.Card(b)); rank > 0 {
		drawRank(ctx, area.At(0.86, 0.66), 24, rank, true)
	}
}

func (b banner) exhibit(p *profile.Profile) exhibit {
	t := card.Portrait(loot.Card(b))
	return exhibit{mesh: tower.Whole(t.Attribute, tower.Form(t.Level), t.Star), companion: relic.Mesh(b.relic().ID), breathes: true, hidden: !b.found(p)}
}

func (b banner) caption(ctx *screen.Context) caption {
	const stars = glyph.Star + glyph.Star + glyph.Star + glyph.Star
	attribute, name, held := b.Attribute.String(), attributeName(ctx, b.Attribute), lore.Relic(ctx.Canvas, b.relic())
	role := ctx.T(paint.Format("album.%s_role", attribute))
	return caption{
		name: ctx.T("album.banner", name), tag: stars[:b.Star*len(glyph.Star)], tier: kind.Tier(b.Star - 1),
		notes: [3]note{
			{heading: ctx.T("album.first_tower", role), text: ctx.T(paint.Format("album.%s", attribute)), towers: [2]kind.Attribute{b.Attribute}},
			{heading: ctx.T("album.first_relic", held.Name), text: held.Text, relic: b.relic()},
		},
	}
}

func (banner) footerHeight(*screen.Context) float32 { return 104 }

// drawFooter shows the ranks won with the banner, or how to get it.
func (b banner) drawFooter(ctx *screen.Context, area gfx.Rect) {
	p, style := ctx.Profile, paint.TextStyle{Size: 26, Color: paint.Cream, Align: paint.Center, MaxWidth: area.W - 24}
	line := ui.CutTop(&area, 32, 4).Center()
	if b.found(p) {
		best := p.BestRankWith(loot.Card(b))
		ctx.Text(either(best > 0, ctx.T("album.best_rank", best), ctx.T("album.no_win")), line, style)
		drawLadder(ctx, area, best)
		return
	}
	tier, affordable := chestTier(loot.Card(b)), p.Dust >= b.price()
	style.Color = ctx.Look.Tier(tier).Light
	ctx.Text(ctx.T("album.missing", ctx.TierName(tier)), line, style)
	button := ui.Button{Color: ui.Green, Key: 'B', Disabled: !affordable, Tip: ctx.T("album.dust_tip"), Face: func(face gfx.Rect) {
		drawPrice(ctx, face, ctx.T("album.buy"), b.price(), either(affordable, gfx.White, paint.Lighten(ui.Red)))
	}}
	if ctx.Button(ui.Named("buy-card"), area, button) {
		if _, err := p.BuyCard(loot.Card(b)); err == nil {
			ctx.SaveProfile()
		}
	}
}

// chestTier is the lowest tier of chest that holds a card.
func chestTier(which loot.Card) (tier kind.Tier) {
	for tier < kind.Legendary && loot.Standard().Tier(tier).CardStar < which.Star {
		tier++
	}
	return tier
}

// drawPrice centres a label, the dust icon and a sum in an area.
func drawPrice(ctx *screen.Context, area gfx.Rect, label string, dust int64, color gfx.Color) {
	size, sum := area.H*0.64, paint.Short(dust)
	before := ctx.TextWidth(label, size) + either[float32](label == "", 0, 14)
	left := area.Center().X - (before+area.H+ctx.TextWidth(sum, size))/2
	ctx.Text(label, gfx.V(left, area.Center().Y), paint.TextStyle{Size: size})
	art.DustIcon(ctx.Canvas, gfx.R(left+before, area.Y, area.H, area.H).Inset(3))
	ctx.Text(sum, gfx.V(left+before+area.H, area.Center().Y), paint.TextStyle{Size: size, Color: color})
}

// drawDust shows the player's dust, in the manner of the balances beside it.
func drawDust(ctx *screen.Context, area gfx.Rect) {
	id := ui.Named("dust")
	ctx.Region(id, area)
	ctx.Tooltip(id, area, ctx.T("album.dust_tip"))
	ctx.Well(gfx.R(area.X+area.H/2, area.Y+2, area.W-area.H/2, area.H-4), area.H)
	art.DustIcon(ctx.Canvas, ui.CutLeft(&area, area.H, 0).Inset(-4))
	ctx.Text(paint.Short(ctx.Profile.Dust), area.At(1, 0.5).Add(gfx.V(-16, 0)), paint.TextStyle{Size: 36, Align: paint.Right, MaxWidth: area.W - 20})
}

// drawCardsIcon is a hand of two cards, which are too small to bear a name.
func drawCardsIcon(c *paint.Canvas, area gfx.Rect) {
	face := fitCard(gfx.Centered(gfx.Vec2{}, area.W*0.84, area.H*0.84))
	for i, attribute := range [...]kind.Attribute{kind.Fire, kind.Water} {
		side, color := float32(2*i-1), paint.AttributeColor(attribute)
		c.Push(gfx.Place(area.Center().Add(gfx.V(side*face.W*0.16, 0)), side*0.16, 1, 1), 1)
		c.Box(face, paint.BoxStyle{Top: paint.Cream, Bottom: paint.Lavender, Radius: face.W * 0.14, Line: 3.5})
		c.Box(face.Inset(face.W*0.11), paint.BoxStyle{Top: paint.Lighten(color), Bottom: paint.Deepen(color), Radius: face.W * 0.07, Line: 2})
		if side > 0 {
			art.TowerIcon(c, art.Tower{Attribute: attribute, Level: 1, Star: 1}, face.Inset(face.W*0.08))
		}
		c.Pop()
	}
}

func fitCard(area gfx.Rect) gfx.Rect {
	height := min(area.H, area.W*card.Aspect)
	return gfx.Centered(area.Center(), height/card.Aspect, height)
}
