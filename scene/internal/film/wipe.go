package film

import (
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/kind"
)

// wipeSeconds is how long a wipe takes on each side of a cut.
const wipeSeconds = 0.15

// drawWipes hides the cuts at both ends of a shot.
func (p *Projector) drawWipes(i int, age float32) {
	shots := p.film.shots
	if i > 0 && age < wipeSeconds {
		drawWipe(p.ctx.Canvas, shots[i].tier, age/wipeSeconds)
	}
	if left := float32(shots[i].seconds) - age; i+1 < len(shots) && left < wipeSeconds {
		drawWipe(p.ctx.Canvas, shots[i+1].tier, -left/wipeSeconds)
	}
}

// drawWipe sweeps a starry banner across the frame, as t runs from -1 to 1. At 0 it covers it.
func drawWipe(c *paint.Canvas, tier kind.Tier, t float32) {
	const slant, columns, rows = 0.3, 3, 5 // of stars, each way from the middle
	long := c.Size.Len() + c.Size.X
	span := c.Size.X*fx.Cos(slant) + c.Size.Y*fx.Sin(slant)
	colors := c.Look.Tier(tier)
	// One edge and faint stars: each further stripe would be another flash wherever it passed.
	stripes := [...]struct {
		beyond float32
		color  gfx.Color
	}{{0.05, colors.Main}, {0, colors.Backdrop}}
	c.Push(gfx.Place(c.Frame().Center().Add(gfx.Polar(slant, t*span*(1+stripes[0].beyond))), slant, 1, 1), 1)
	for _, stripe := range stripes {
		c.Rect(gfx.Centered(gfx.Vec2{}, span*(1+2*stripe.beyond), long), stripe.color)
	}
	for row := -rows; row <= rows; row++ {
		for column := -columns; column <= columns-row&1; column++ {
			at := gfx.V(float32(column)+float32(row&1)/2, float32(row)).Mul(span / (2*columns + 1))
			c.Text(glyph.Star, at, paint.TextStyle{Size: span / 12, Color: colors.Backdrop.Mix(colors.Main, 0.18), Align: paint.Center, Bare: true})
		}
	}
	c.Pop()
}
