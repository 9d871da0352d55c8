package art

import (
	"strings"

	"mergekeep/assets/model"
	"mergekeep/assets/model/relic"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/toon"
	"mergekeep/sim/defense"
)

// RelicIcon fits the relic with an id from the rules into an area.
func RelicIcon(c *paint.Canvas, id string, area gfx.Rect) {
	TintedRelicIcon(c, id, area, gfx.White, gfx.Color{})
}

// TintedRelicIcon is RelicIcon multiplied by tint, and covered by wash as far as its alpha.
func TintedRelicIcon(c *paint.Canvas, id string, area gfx.Rect, tint, wash gfx.Color) {
	const prefix = "relic "
	sprite := c.Bake(toon.Key{Name: paint.Format(prefix+"%s", id)}, min(area.W, area.H)/relic.Size, func(key toon.Key) toon.Figure {
		return relicFigure(relic.Mesh(strings.TrimPrefix(key.Name, prefix)))
	})
	c.Sprite(sprite, paint.Fit(sprite, area), tint, wash)
}

// SpellIcon fits a spell's sign into an area, multiplied by tint.
func SpellIcon(c *paint.Canvas, spell defense.Spell, area gfx.Rect, tint gfx.Color) {
	sprite := c.Bake(toon.Key{Name: "spell", Variant: [3]int16{int16(spell)}}, min(area.W, area.H)/relic.Size, func(key toon.Key) toon.Figure {
		return relicFigure(relic.Spell(defense.Spell(key.Variant[0]).String()))
	})
	c.Sprite(sprite, paint.Fit(sprite, area), tint, gfx.Color{})
}

func relicFigure(mesh model.Mesh) toon.Figure { return toon.Figure{Mesh: mesh, Pitch: 14, Line: 0.032} }

// RelicBadge draws a relic on a disc of its rarity's colour.
func RelicBadge(c *paint.Canvas, held *defense.Relic, area gfx.Rect) {
	colors := c.Look.Tier(held.Rarity)
	c.Disc(area.Center(), area.W/2, paint.BoxStyle{Top: colors.Light, Bottom: colors.Backdrop, Line: 3.5})
	c.Disc(area.Center(), area.W*0.39, paint.BoxStyle{Top: colors.Shadow, Bottom: colors.Backdrop, Inset: 5})
	RelicIcon(c, held.ID, area.Inset(area.W*0.06))
}
