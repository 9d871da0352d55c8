package album

import (
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/card"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/profile"
)

const (
	families     = kind.AttributeCount - 1
	closeUpShare = 0.29 // of a landscape page's width
)

// drawCards gives each attribute a column, beside the close-up; in portrait, a row, under it.
func (a *album) drawCards(ctx *screen.Context, body gfx.Rect) {
	columns, leastHeight := families, float32(0)
	if ctx.Portrait() {
		columns, leastHeight = loot.MaxCardStar, (body.W-40)/loot.MaxCardStar*card.Aspect
	} else {
		a.page.Push(ctx, 0)
		a.closeUp.draw(ctx, ui.CutRight(&body, body.W*closeUpShare, screen.Gap))
		ctx.Pop()
	}
	a.grid(ctx, body, profile.AlbumSize, columns, leastHeight, func(i int, cell gfx.Rect) {
		family, star := i%columns, i/columns
		if ctx.Portrait() {
			family, star = star, family
		}
		a.drawCard(ctx, fitCard(cell.Inset(5)), loot.Card{Attribute: kind.Attribute(family + 1), Star: star + 1})
	})
	if a.closeUp.lifted && ctx.Portrait() {
		a.closeUp.drawLifted(ctx)
	}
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

func (a *album) drawCard(ctx *screen.Context, area gfx.Rect, which loot.Card) {
	touch := ctx.Region(ui.ID{Name: "card-" + which.Attribute.String(), N: which.Star}, area)
	if touch.Clicked {
		ctx.Sound(synth.CardPop)
		a.closeUp = closeUp{card: which, lifted: true}
	}
	if picked := which == a.closeUp.card && !ctx.Portrait(); picked || touch.Hovered {
		ctx.Box(area.Inset(-5), paint.BoxStyle{Top: paint.Cream, Radius: 20, Blur: 4})
	}
	drawFace(ctx, area, which)
}

func drawFace(ctx *screen.Context, area gfx.Rect, which loot.Card) {
	if ctx.Profile.HasCard(which) {
		card.Tower(ctx.Canvas, area, which, 0)
	} else {
		card.Missing(ctx.Canvas, area, which)
	}
}
