package defense

import (
	"maps"

	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

var itemColors = [kind.ItemCount]gfx.Color{
	kind.Oil: gfx.Hex(0x35C9B0), kind.Scope: gfx.Hex(0x4C9BFF), kind.Powder: gfx.Hex(0xFF6B57),
	kind.Weight: gfx.Hex(0xA583FF), kind.Needle: gfx.Hex(0xFF7AC8), kind.Hammer: gfx.Hex(0xFFAE3A),
}

const popSeconds = 0.5

// cards animates the cards of towers and items, on the bench and in a tower's slots.
type cards struct {
	shared
	grip      *grip
	selection *selection
	changedAt map[defense.ID]float64 // the cards that are popping
}

func (cs *cards) pop(id defense.ID) { cs.changedAt[id] = cs.ctx.Now }

func (cs *cards) forgetSettled() {
	maps.DeleteFunc(cs.changedAt, func(_ defense.ID, at float64) bool { return cs.ctx.Since(at) > popSeconds })
}

// draw draws a thing's card as it is just now: popping in, lit as a partner, dimmed or lifted.
func (cs *cards) draw(id defense.ID, area gfx.Rect, card func()) {
	c := cs.ctx
	alpha, halo := float32(1), gfx.Color{}
	switch {
	case cs.grip.dragging() && cs.grip.id == id:
		alpha = 0.2
	case cs.grip.dragging() && cs.grip.fits(id):
		halo = paint.Gain.Fade(0.7 + 0.3*breath(c))
	case cs.grip.dragging():
		alpha = 0.4
	case cs.selection.towerID == id:
		halo = paint.Gold
	}
	var squash, flash float32
	if at, ok := cs.changedAt[id]; ok {
		age := c.Since(at) / popSeconds
		squash, flash = 0.7*fx.Wobble(age, 1.6), fx.Pulse(age, 0.1, 0.7)*c.Comfort.Flashes
	}
	if halo.A > 0 {
		c.Box(area.Inset(-5), paint.BoxStyle{Top: halo, Radius: 21, Blur: 1.5})
	}
	// One axis always keeps its length, so that the card's sprite is not baked at another size.
	foot := area.At(0.5, 1)
	c.Push(gfx.Place(foot, 0, 1+min(squash, 0), 1-max(squash, 0)).Mul(gfx.Place(foot.Mul(-1), 0, 1, 1)), alpha)
	card()
	c.Pop()
	c.Glow(area.Center(), area.W*0.8, area.H*0.8, paint.Cream.Fade(0.7*flash))
}

func drawCardBack(c *screen.Context, area gfx.Rect, color gfx.Color) {
	ink, shade := c.Ink(), c.Look.Bench.Shade
	c.Box(area, paint.BoxStyle{
		Top: color.Mix(gfx.White, 0.72).Mix(ink, shade), Bottom: color.Mix(gfx.White, 0.08).Mix(ink, shade),
		Radius: min(area.H*0.18, 24), Line: 3.5, LineColor: ink.Mix(color, shade), Bevel: 4,
	})
}

func drawTowerPortrait(c *screen.Context, t defense.TowerTag, area gfx.Rect) {
	drawCardBack(c, area, paint.AttributeColor(t.Attribute))
	art.TowerIcon(c.Canvas, art.TowerOf(t), area.Inset(area.H*0.025))
}

func drawTowerCard(c *screen.Context, t *defense.Tower, area gfx.Rect) {
	drawTowerPortrait(c, t.TowerTag, area)
	drawLevelTag(c, t.Level, area.At(0, 1).Add(gfx.V(3, -19)))
	if t.Star > 1 {
		const height = 28
		words := glyph.Star + paint.Whole(t.Star)
		width := c.TextWidth(words, c.SmallText()) + 10
		pill := gfx.R(area.X+area.W-width-2, area.Y+area.H-height-3, width, height)
		c.Box(pill, paint.BoxStyle{Top: c.Ink(), Radius: 12})
		c.Text(words, pill.Center(), paint.TextStyle{Size: c.SmallText(), Color: paint.Gold, Align: paint.Center, Bare: true})
	}
	for slot, item := range t.Equipment {
		if item.ID != 0 {
			c.Disc(area.At(1, 0).Add(gfx.V(-14, 15+15*float32(slot))), 9, paint.BoxStyle{Top: itemColors[item.Kind], Line: 2.5, Gloss: 0.4})
		}
	}
}

// drawLevelTag is the number by which towers are matched. At is its left end.
func drawLevelTag(c *screen.Context, level int, at gfx.Vec2) {
	const size, height = 26, 34
	words := paint.Short(int64(level))
	tag := gfx.R(at.X, at.Y-height/2, max(c.TextWidth(words, size)+14, height), height)
	c.Box(tag, paint.BoxStyle{Top: paint.Cream, Bottom: paint.Gold, Radius: 12, Line: 3})
	c.Text(words, tag.Center(), paint.TextStyle{Size: size, Color: c.Ink(), Align: paint.Center, Bare: true})
}

func drawItemCard(c *screen.Context, item defense.Item, area gfx.Rect) {
	drawCardBack(c, area, itemColors[item.Kind])
	art.ItemIcon(c.Canvas, item.Kind, gfx.Centered(area.At(0.5, 0.43), area.H*0.72, area.H*0.72))
	if area.H > 84 {
		c.Text(c.T(paint.Format("defense.raises_%s", item.Kind.String())), area.At(0.5, 0).Add(gfx.V(0, 15)), paint.TextStyle{Size: 22, Align: paint.Center, MaxWidth: area.W - 8})
	}
	c.Text(percent(item.Percent), area.At(0.5, 1).Add(gfx.V(0, -19)), paint.TextStyle{Size: 27, Align: paint.Center, MaxWidth: area.W - 10})
}
