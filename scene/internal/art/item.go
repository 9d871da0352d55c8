package art

import (
	"mergekeep/assets/model/item"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/toon"
	"mergekeep/sim/kind"
)

// ItemIcon fits a piece of equipment into an area.
func ItemIcon(c *paint.Canvas, which kind.Item, area gfx.Rect) {
	const usualSize = 1.2
	sprite := c.Bake(toon.Key{Name: "item", Variant: [3]int16{int16(which)}}, min(area.W, area.H)/usualSize, itemFigure)
	c.Sprite(sprite, paint.Fit(sprite, area), gfx.White, gfx.Color{})
}

func itemFigure(key toon.Key) toon.Figure {
	return toon.Figure{Mesh: item.Mesh(kind.Item(key.Variant[0])), Pitch: 14, Line: 0.036}
}
