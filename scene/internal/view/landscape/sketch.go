package landscape

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/defense"
	"mergekeep/sim/profile"
)

// ThemeOf is the landscape that a map asks for. A nil map has the meadow.
func ThemeOf(m *defense.Map) profile.Theme {
	for theme := range profile.Theme(profile.ThemeCount) {
		if m != nil && m.Theme == theme.String() {
			return theme
		}
	}
	return profile.Meadow
}

// Sketch draws a small plan of a map, for choosing it: its roads from the red entrances to the blue
// gate. A nil map is the open field, with monsters scattered over it.
func Sketch(c *paint.Canvas, m *defense.Map, area gfx.Rect, radius float32) {
	t := &themes[ThemeOf(m)]
	c.Box(area, paint.BoxStyle{Top: gfx.Hex(t.turfLight), Bottom: gfx.Hex(t.turf).Mix(gfx.Hex(t.turfDark), 0.5), Radius: radius, Line: 3})

	width := min(area.H*0.13, area.W*0.055)
	land := area.Inset(width*0.6 + 4)
	land.X, land.W = land.X+width/2, land.W-1.3*width // room for the keep and the entrances
	at := func(p [2]int) gfx.Vec2 {
		return land.At(float32(p[0])/defense.FieldWidth, float32(p[1])/defense.FieldHeight)
	}
	gate := [2]int{defense.GateX, defense.GateY}
	entrances := [][2]int{{1800, 80}, {1850, 400}, {1750, 680}, {1450, 220}, {1350, 560}, {1000, 360}}
	if m != nil {
		entrances = entrances[:0]
		// Every edge goes under every surface, so that roads join and cross cleanly.
		for coat, color := range [...]gfx.Color{gfx.Hex(t.shadow), paint.Cream.Mix(gfx.Hex(t.trail), 0.3)} {
			for _, road := range m.Roads {
				for i := 1; i < len(road); i++ {
					c.Line(at(road[i-1]), at(road[i]), width+5*float32(1-coat), paint.BoxStyle{Top: color})
				}
			}
		}
		for _, road := range m.Roads {
			entrances = append(entrances, road[0])
		}
	}
	for _, entrance := range entrances {
		c.Disc(at(entrance), width*1.25, paint.BoxStyle{Top: gfx.Hex(0xFF5A4E), Bottom: gfx.Hex(0xD01E3C), Line: 2.5})
	}
	sketchKeep(c, at(gate), width*3)
}

// sketchKeep is a white tower with a blue roof, as the castle has.
func sketchKeep(c *paint.Canvas, at gfx.Vec2, side float32) {
	c.Text(glyph.Up, at.Add(gfx.V(0, -side*0.45)), paint.TextStyle{Size: side * 1.3, Color: gfx.Hex(0x7CC8FF), Lower: gfx.Hex(0x2F7BEA), Align: paint.Center})
	c.Box(gfx.Centered(at.Add(gfx.V(0, side*0.22)), side*0.8, side*0.7), paint.BoxStyle{Top: gfx.White, Bottom: paint.Lavender, Radius: 3, Line: 2.5})
	c.Box(gfx.Centered(at.Add(gfx.V(0, side*0.35)), side*0.24, side*0.34), paint.BoxStyle{Top: gfx.Hex(0xA05A2C), Radius: side * 0.1})
}
