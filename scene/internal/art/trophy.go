package art

import (
	"mergekeep/assets/model"
	"mergekeep/assets/model/trophy"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/toon"
)

// CupIcon fits the cup of a place, from 0 to 2, into an area.
func CupIcon(c *paint.Canvas, place int, area gfx.Rect) {
	propIcon(c, toon.Key{Name: "cup", Variant: [3]int16{int16(place)}}, area, func(key toon.Key) toon.Figure {
		return propFigure(trophy.Cup(int(key.Variant[0])))
	})
}

// CalendarIcon fits the sign of the daily run into an area.
func CalendarIcon(c *paint.Canvas, area gfx.Rect) {
	propIcon(c, toon.Key{Name: "calendar"}, area, func(toon.Key) toon.Figure { return propFigure(trophy.Calendar()) })
}

// ClapperIcon fits the sign of replays into an area.
func ClapperIcon(c *paint.Canvas, area gfx.Rect) {
	propIcon(c, toon.Key{Name: "clapper"}, area, func(toon.Key) toon.Figure { return propFigure(trophy.Clapper()) })
}

func propIcon(c *paint.Canvas, key toon.Key, area gfx.Rect, build func(toon.Key) toon.Figure) {
	const usualSize = 2.3
	sprite := c.Bake(key, min(area.W, area.H)/usualSize, build)
	c.Sprite(sprite, paint.Fit(sprite, area), gfx.White, gfx.Color{})
}

func propFigure(mesh model.Mesh) toon.Figure {
	return toon.Figure{Mesh: mesh, Yaw: -14, Pitch: 12, Line: 0.08}
}

// Bunting hangs pennants across both upper corners of an area. Their strings end outside it.
func Bunting(c *paint.Canvas, area gfx.Rect, unit float32) {
	sprite := c.Bake(toon.Key{Name: "bunting"}, unit, func(toon.Key) toon.Figure { return toon.Figure{Mesh: trophy.Bunting(), Line: 0.06} })
	c.Sprite(sprite, gfx.Place(area.At(0, 0), 0, unit, unit), gfx.White, gfx.Color{})
	c.Sprite(sprite, gfx.Place(area.At(1, 0), 0, -unit, unit), gfx.White, gfx.Color{})
}

// PodiumStep draws a place's step, of radius unit, and returns the middles of its top and of its
// banner. Its height is in tenths of the radius.
func PodiumStep(c *paint.Canvas, place, tenths int, foot gfx.Vec2, unit float32) (top, banner gfx.Vec2) {
	const pitch = 15
	sprite := c.Bake(toon.Key{Name: "podium", Variant: [3]int16{int16(place), int16(tenths)}}, unit, func(key toon.Key) toon.Figure {
		return toon.Figure{Mesh: trophy.Step(int(key.Variant[0]), float32(key.Variant[1])/10), Pitch: pitch, Line: 0.04}
	})
	placed, height := gfx.Place(foot, 0, unit, unit), float32(tenths)/10
	c.Sprite(sprite, placed, gfx.White, gfx.Color{})
	return placed.Apply(toon.Locate([3]float32{0, height, 0}, 0, pitch)),
		placed.Apply(toon.Locate([3]float32{0, height - trophy.BannerDrop, trophy.BannerFront}, 0, pitch))
}
