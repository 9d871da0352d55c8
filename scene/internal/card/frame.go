// Package card draws reward cards: a metal frame by rarity, a patterned window, a picture and a nameplate.
package card

import (
	"mergekeep/assets/model/treasure"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/toon"
	"mergekeep/sim/kind"
)

// Aspect is a card's height over its width. Ornaments reach a little outside its area.
const Aspect = 1.36

// Lengths as shares of a card's width.
const (
	cornerRadius = 0.1
	frameWidth   = 0.085
	plateHeight  = 0.25
	// Below this width, in units, a card has no room for a caption.
	leastCaptioned = 170
)

// Steel, silver, and then gold.
var frameMetals = [kind.TierCount]gfx.Color{gfx.Hex(0x8894B8), gfx.Hex(0xCFDDF7), gfx.Hex(0xFFC648), gfx.Hex(0xFFC21F)}

// blank draws the frame and the window, and returns the area for a picture.
func blank(c *paint.Canvas, area gfx.Rect, metal, color gfx.Color, pattern kind.Attribute) gfx.Rect {
	w := area.W
	c.Box(area.Move(gfx.V(0, w*0.04)), paint.BoxStyle{Top: c.Ink().Fade(0.45), Radius: w * cornerRadius, Blur: w * 0.04})
	c.Box(area, paint.BoxStyle{
		Top: paint.Lighten(metal), Bottom: metal.Mix(paint.Deepen(metal), 0.8),
		Radius: w * cornerRadius, Line: w * 0.024, Bevel: w * 0.02, Brushed: 1,
	})
	window := area.Inset(w * frameWidth)
	c.Box(window.Inset(-w*0.012), paint.BoxStyle{Top: c.Ink(), Radius: w * 0.062})
	c.Quad(c.Passes.Card, gfx.Texture{}, gfx.BlendAlpha, gfx.Quad{
		Place: window.Transform(), Size: gfx.V(window.W, window.H),
		Color: paint.Lighten(color), Color2: paint.Deepen(paint.Deepen(color)), Params: [4]float32{w * 0.05, float32(pattern)},
	})
	window.H -= w * plateHeight * 0.7
	return window
}

// finish adds the ornaments of a rarity, and the nameplate.
func finish(c *paint.Canvas, area gfx.Rect, tier kind.Tier, words string, plateColor gfx.Color) {
	w := area.W
	size, inset := w*0.085, w*0.068
	corner := c.Bake(toon.Key{Name: "card corner", Variant: [3]int16{int16(tier)}}, size, func(key toon.Key) toon.Figure {
		return toon.Figure{Mesh: treasure.FrameCorner(kind.Tier(key.Variant[0])), Line: 0.17}
	})
	for _, u := range [2]float32{0, 1} {
		c.Sprite(corner, gfx.Place(area.Inset(inset).At(u, 0), 0, size*(1-2*u), size), gfx.White, gfx.Color{})
	}
	if tier == kind.Legendary {
		crown := c.Bake(toon.Key{Name: "card crown"}, w*0.16, func(toon.Key) toon.Figure {
			return toon.Figure{Mesh: treasure.Crown(), Pitch: 6, Line: 0.12}
		})
		c.Sprite(crown, gfx.Place(area.At(0.5, 0.05), 0, w*0.16, w*0.16), gfx.White, gfx.Color{})
	}
	c.Nameplate(plate(area), words, plateColor)
}

func plate(area gfx.Rect) gfx.Rect {
	w := area.W
	return gfx.R(area.X+w*0.06, area.Y+area.H-w*(plateHeight+0.035), w*0.88, w*plateHeight)
}

// Foil draws the flowing rainbow border of a rare card. Draw it before the card.
func Foil(c *paint.Canvas, area gfx.Rect, time, strength float32) {
	width, halo := area.W*0.026, area.W*0.1
	outer := area.Inset(-width - halo)
	c.Quad(c.Passes.Foil, gfx.Texture{}, gfx.BlendAlpha, gfx.Quad{
		Place: outer.Transform(), Size: gfx.V(outer.W, outer.H), Color: gfx.White.Fade(strength),
		Params: [4]float32{area.W * cornerRadius, width, halo, time},
	})
}

// NewBadge stamps NEW! across a card's top right corner, at a scale that is 1 at rest.
func NewBadge(c *paint.Canvas, area gfx.Rect, scale, alpha float32) {
	w := max(area.W, leastCaptioned)
	c.PushMotion(gfx.Place(area.At(0.89, 0.04), 0.36, scale, scale), alpha)
	c.Box(gfx.Centered(gfx.Vec2{}, w*0.42, w*0.2), paint.BoxStyle{
		Top: gfx.Hex(0xFF5468), Bottom: gfx.Hex(0xD81443), Radius: w * 0.07, Line: w * 0.018, Bevel: w * 0.016, Gloss: 0.35,
	})
	c.Text(c.T("card.new"), gfx.V(0, -w*0.005), paint.TextStyle{Size: w * 0.13, Align: paint.Center, Color: paint.Cream, Lower: paint.Gold, MaxWidth: w * 0.34})
	c.Pop()
}
