package album

import (
	"mergekeep/scene/internal/card"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
)

// closeUp is one card, large, with what it does.
type closeUp struct {
	card     loot.Card
	entrance screen.Entrance
	// lifted brings it over the page in portrait, which has no room beside the cards.
	lifted bool
}

// takeKeys must come before the header, which would take Esc as the way out of the album.
func (c *closeUp) takeKeys(ctx *screen.Context) {
	if c.lifted && ctx.Portrait() && (ctx.TakeKey(gfx.KeyEscape) || ctx.TakeKey(gfx.KeyEnter)) {
		c.lifted = false
	}
	step := func(back, on gfx.Key) int {
		switch {
		case ctx.KeyPressed(back):
			return -1
		case ctx.KeyPressed(on):
			return 1
		}
		return 0
	}
	family, star := step(gfx.KeyLeft, gfx.KeyRight), step(gfx.KeyUp, gfx.KeyDown)
	if ctx.Portrait() {
		family, star = star, family
	}
	if family != 0 || star != 0 {
		wrap := func(n, most int) int { return (n-1+most)%most + 1 }
		next := loot.Card{Attribute: kind.Attribute(wrap(int(c.card.Attribute)+family, families)), Star: wrap(c.card.Star+star, loot.MaxCardStar)}
		*c = closeUp{card: next, lifted: true}
	}
}

func (c *closeUp) drawLifted(ctx *screen.Context) {
	dismissed := ctx.Dim(ui.Named("shade"), 0.8)
	area := gfx.Centered(ctx.Frame().Center(), 580, 1000)
	c.draw(ctx, area)
	corner := gfx.Centered(area.At(1, 0).Add(gfx.V(-24, 16)), 76, 76)
	if ctx.Button(ui.Named("close"), corner, ui.Button{Label: glyph.Close, Color: ui.Red}) || dismissed {
		c.lifted = false
	}
}

func (c *closeUp) draw(ctx *screen.Context, area gfx.Rect) {
	c.entrance.Advance(ctx)
	tier, attribute := tierOf(c.card), c.card.Attribute.String()
	ctx.Plate(area)
	area = area.Inset(18)
	source, style := ctx.T("album.source", ctx.TierName(tier)), paint.TextStyle{Size: 26, Color: ctx.Look.Tier(tier).Light, Align: paint.Center, MaxWidth: area.W - 24}
	if !ctx.Profile.HasCard(c.card) {
		source = glyph.Lock + " " + ctx.T("album.missing", ctx.TierName(tier))
	}
	well := ui.CutBottom(&area, 52, 6)
	ctx.Well(well, well.H)
	ctx.Text(source, well.Center(), style)
	about := ui.CutBottom(&area, 116, 0)
	ctx.Prose(ctx.T("album."+attribute), gfx.Centered(about.Center(), about.W-40, about.H), paint.TextStyle{Size: 27, Color: paint.Cream, Align: paint.Center})
	name := ctx.T("attribute."+attribute) + " · " + ctx.T("album."+attribute+"_role")
	ctx.Nameplate(ui.CutBottom(&area, 68, 12), name, paint.AttributeColor(c.card.Attribute))

	ctx.Alcove(area, tier)
	ctx.Sunburst(area.Inset(4), ctx.Look.Tier(tier).Light)
	c.entrance.Push(ctx, 0)
	area = fitCard(area.Inset(56)).Move(gfx.V(0, 20)) // a crown needs room above
	if tier >= kind.Epic && ctx.Profile.HasCard(c.card) {
		card.Foil(ctx.Canvas, area, c.entrance.Age)
	}
	drawFace(ctx, area, c.card)
	ctx.Pop()
}

// tierOf is the lowest tier of chest that holds a card.
func tierOf(which loot.Card) (tier kind.Tier) {
	for tier < kind.Legendary && loot.Standard().Tier(tier).CardStar < which.Star {
		tier++
	}
	return tier
}
