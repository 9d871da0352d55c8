package art

import (
	"mergekeep/assets/model/stone"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/toon"
	"mergekeep/sim/quarry"
)

// StoneColor is the main colour of one of Quarry's stones.
func StoneColor(s quarry.Stone) gfx.Color { return gfx.Hex(stone.Color(int(s) - 1)) }

// StoneWears is how many ways a cell can be worn. The first is unchipped.
const StoneWears = stone.Wears

// StoneBlock is one cell of a stone, to be drawn a side long. That of quarry.None is rubble.
func StoneBlock(c *paint.Canvas, s quarry.Stone, wear int, side float32) toon.Sprite {
	return c.Bake(toon.Key{Name: "stone", Variant: [3]int16{int16(s), int16(wear)}}, side, func(key toon.Key) toon.Figure {
		if key.Variant[0] == int16(quarry.None) {
			return toon.Figure{Mesh: stone.Rubble(int(key.Variant[1])), Line: stoneLine}
		}
		return toon.Figure{Mesh: stone.Block(int(key.Variant[0])-1, int(key.Variant[1])), Line: stoneLine}
	})
}

const stoneLine = 0.055

// StoneChip is a splinter of a stone, to be drawn at a radius.
func StoneChip(c *paint.Canvas, s quarry.Stone, radius float32) toon.Sprite {
	return c.Bake(toon.Key{Name: "stone chip", Variant: [3]int16{int16(s)}}, radius, func(key toon.Key) toon.Figure {
		return toon.Figure{Mesh: stone.Chip(int(key.Variant[0]) - 1), Line: 0.17}
	})
}

// QuarryIcon fits a small heap of stones into an area.
func QuarryIcon(c *paint.Canvas, area gfx.Rect) {
	heap(c, area, 3,
		quarry.Hook, quarry.None, quarry.None,
		quarry.Hook, quarry.Anvil, quarry.Ledge,
		quarry.Beam, quarry.Beam, quarry.Ledge)
}

// LandslideIcon fits four full rows into an area, with the beam that filled them.
func LandslideIcon(c *paint.Canvas, area gfx.Rect) {
	heap(c, area, quarry.StoneCells,
		quarry.Hook, quarry.Hook, quarry.Hook, quarry.Beam,
		quarry.Block, quarry.Block, quarry.Hook, quarry.Beam,
		quarry.Block, quarry.Block, quarry.Boot, quarry.Beam,
		quarry.Boot, quarry.Boot, quarry.Boot, quarry.Beam)
}

// heap draws a square of cells, given row by row.
func heap(c *paint.Canvas, area gfx.Rect, across int, cells ...quarry.Stone) {
	side, middle := min(area.W, area.H)/(float32(across)*1.14), float32(across-1)/2
	for i, s := range cells {
		if s != quarry.None {
			at := area.Center().Add(gfx.V(float32(i%across)-middle, float32(i/across)-middle).Mul(side))
			c.Sprite(StoneBlock(c, s, i%StoneWears, side), gfx.Place(at, 0, side, side), gfx.White, gfx.Color{})
		}
	}
}

// SpinIcon fits the Anvil into an area, point down in its slot.
func SpinIcon(c *paint.Canvas, area gfx.Rect) {
	heap(c, area, 3,
		quarry.Hook, quarry.None, quarry.None,
		quarry.Anvil, quarry.Anvil, quarry.Anvil,
		quarry.Boot, quarry.Anvil, quarry.Block)
}

// SprintIcon is QuarryIcon under a bolt.
func SprintIcon(c *paint.Canvas, area gfx.Rect) { badgedHeap(c, area, glyph.Bolt, paint.Gold) }

// BlitzIcon is QuarryIcon under a clock.
func BlitzIcon(c *paint.Canvas, area gfx.Rect) { badgedHeap(c, area, glyph.Clock, paint.TimeCyan) }

func badgedHeap(c *paint.Canvas, area gfx.Rect, badge string, color gfx.Color) {
	QuarryIcon(c, area)
	side := min(area.W, area.H)
	c.Text(badge, area.Center().Add(gfx.V(0.2*side, -0.18*side)), paint.TextStyle{Size: 0.62 * side, Color: paint.Cream, Lower: color, Align: paint.Center})
}
