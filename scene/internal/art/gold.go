package art

import (
	"mergekeep/assets/model/treasure"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/toon"
)

// Gold draws the icon of a run's gold: a pile of ingots, which is never mistaken for the profile's Coin.
func Gold(c *paint.Canvas, at gfx.Vec2, radius float32) {
	money(c, toon.Key{Name: "gold"}, at, 0.9*radius, func(toon.Key) toon.Figure {
		return toon.Figure{Mesh: treasure.IngotPile(), Yaw: -24, Pitch: 22, Line: 0.13}
	})
}

// Ingot draws one bar of a run's gold in flight, turned by spin, in whole turns.
func Ingot(c *paint.Canvas, at gfx.Vec2, radius, spin float32) {
	const frames = 8 // in half a turn, after which it looks the same
	key := toon.Key{Name: "ingot", Pose: int16(fx.Fract(spin*2) * frames)}
	money(c, key, at, radius, func(key toon.Key) toon.Figure {
		return toon.Figure{Mesh: treasure.Ingot(), Yaw: 180*float32(key.Pose)/frames - 20, Pitch: 30, Line: 0.15}
	})
}
