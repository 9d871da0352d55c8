package well

import (
	"slices"

	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/quarry"
)

const trailSeconds, dustSeconds, burstSeconds = 0.22, 0.45, 0.95

const chipRadius = 17

// edges calls a function for each of a piece's cells that has none of its own one row up (-1) or down (1).
func edges(p quarry.Piece, way int, visit func(i int, at quarry.Cell)) {
	cells := p.Cells()
	for i, at := range cells {
		if !slices.Contains(cells[:], quarry.Cell{X: at.X, Y: at.Y + way}) {
			visit(i, at)
		}
	}
}

// drawTrail streaks the columns that a dropped stone fell down.
func (s *stage) drawTrail(e *quarry.Event, age float32) {
	left := 1 - age/trailSeconds
	color := art.StoneColor(e.Piece.Stone)
	edges(e.Piece, -1, func(_ int, at quarry.Cell) {
		length := cell * float32(min(e.Count, 9)) * (0.4 + 0.6*left)
		area := gfx.R(float32(at.X)*cell+3, float32(at.Y)*cell-length, cell-6, length)
		s.c.Box(area, paint.BoxStyle{Top: color.Fade(0.001), Bottom: color.Fade(0.5 * left)})
	})
}

// drawDust billows out to both sides of a dropped stone.
func (s *stage) drawDust(e *quarry.Event, age float32) {
	c, t := s.c, age/dustSeconds
	cells := e.Piece.Cells()
	left, right := cells[0], cells[0] // the lowest of its outermost cells
	for _, at := range cells {
		if at.X < left.X || at.X == left.X && at.Y > left.Y {
			left = at
		}
		if at.X > right.X || at.X == right.X && at.Y > right.Y {
			right = at
		}
	}
	puffs := c.Particles(7)
	for layer, color := range [...]gfx.Color{paint.Lavender.Mix(paint.Panel, 0.3), paint.Cream} { // a shadow shape, then the light on it
		for i, corner := range [...]quarry.Cell{left, right} {
			way := float32(2*i - 1)
			for n := range puffs {
				dice, reach := fx.Roll(e.ID, i*16+n), float32(n+1)/float32(puffs)
				from := centre(corner.X, corner.Y).Add(gfx.V(way*cell*0.3, cell*0.42))
				at := from.Add(fx.Thrown(gfx.V(way*dice.Between(380, 680)*reach, dice.Between(-720, -160)*reach), -200, 8, age))
				radius := dice.Between(18, 29) * (1.15 - 0.5*reach) * fx.Out(fx.Span(t, 0, 0.2)) * (1 - fx.Span(t, 0.2+0.3*reach, 1))
				lit := float32(layer) * radius * 0.2
				c.Disc(at.Sub(gfx.V(lit/2, lit)), radius-lit, paint.BoxStyle{Top: color})
			}
		}
	}
}

// drawGrit knocks splinters off a dropped stone.
func (s *stage) drawGrit(e *quarry.Event, age float32) {
	const gritRadius, gravity = 9, 2200
	c, t := s.c, age/dustSeconds
	chip := art.StoneChip(c, e.Piece.Stone, chipRadius)
	edges(e.Piece, 1, func(i int, at quarry.Cell) {
		for n := range c.Particles(2) {
			dice := fx.Roll(e.ID+3, i*16+n)
			from := centre(at.X, at.Y).Add(gfx.V(dice.Between(-22, 22), cell/2))
			velocity, size := gfx.V(dice.Between(-260, 260), dice.Between(-700, -380)), gritRadius*(1-fx.In(t))
			c.Sprite(chip, gfx.Place(from.Add(fx.Thrown(velocity, gravity, 1, age)), dice.Angle()+9*age, size, size), gfx.White, gfx.Color{})
		}
	})
}

// drawBurst throws the chips of the cleared rows out of the well, along a blade of light.
func (s *stage) drawBurst(e *quarry.Event, age float32) {
	const gravity = 2600
	if age -= crackSeconds; age < 0 {
		return
	}
	c, t := s.c, age/(burstSeconds-crackSeconds)
	force := 0.8 + 0.15*float32(e.Count)
	for i, y := range e.Rows[:e.Count] {
		for x, stone := range e.Cells[i] {
			chip := art.StoneChip(c, stone, chipRadius)
			for n := range c.Particles(2) {
				dice := fx.Roll(e.ID, (i*quarry.Width+x)*8+n)
				from := centre(x, y).Add(gfx.Polar(dice.Angle(), 12))
				velocity := gfx.V((from.X-width/2)*dice.Between(1, 3.4)+dice.Between(-140, 140), dice.Between(-720, -160)).Mul(force)
				size := chipRadius * dice.Between(0.55, 1.15) * (1 - fx.In(fx.Span(t, 0.45, 1)))
				c.Sprite(chip, gfx.Place(from.Add(fx.Thrown(velocity, gravity, 1.2, age)), dice.Angle()+age*velocity.X/40, size, size), gfx.White, gfx.Color{})
			}
		}
	}
	light := paint.Gold.Fade(c.Comfort.Flashes * fx.Pulse(age, 0.02, 0.35))
	for _, y := range e.Rows[:e.Count] {
		c.Glow(gfx.V(width/2, centre(0, y).Y), width*(0.55+0.5*fx.Out(t)), cell*0.8, light.Fade(0.7))
	}
	for i, y := range e.Rows[:e.Count] {
		for n := range c.Particles(7) {
			dice := fx.Roll(e.ID+1, i*16+n)
			at := gfx.V(dice.Between(0, width), centre(0, y).Y-dice.Between(0, 110)*fx.Out(t))
			c.Twinkle(at, dice.Between(14, 32)*fx.Pulse(t-dice.Between(0, 0.2), 0.1, 0.7), 0, paint.Cream)
		}
	}
}
