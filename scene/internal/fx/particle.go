package fx

import "mergekeep/scene/internal/gfx"

// Dice gives an effect its variety. The same id and index always roll the same numbers.
type Dice struct{ state uint64 }

// Roll starts the dice for particle index of the effect with this id.
func Roll(id uint64, index int) Dice {
	return Dice{id*0x9E3779B97F4A7C15 ^ uint64(index+1)*0xD1B54A32D192ED03}
}

// Between rolls a number from low up to high.
func (d *Dice) Between(low, high float32) float32 {
	d.state += 0x9E3779B97F4A7C15
	x := (d.state ^ d.state>>31) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>29) * 0x94D049BB133111EB
	return Lerp(low, high, float32(x>>40)/(1<<24))
}

// Angle rolls a direction.
func (d *Dice) Angle() float32 { return d.Between(0, Tau) }

// Thrown is how far a particle has gone after age seconds, under gravity and drag. Drag must be above 0.
func Thrown(velocity gfx.Vec2, gravity, drag, age float32) gfx.Vec2 {
	coasted := (1 - Exp(-drag*age)) / drag
	return velocity.Mul(coasted).Add(gfx.V(0, gravity*(age-coasted)/drag))
}

// Sucked is a particle's offset as it spirals in, ever faster, from radius at t = 0 to the centre at t = 1.
func Sucked(angle, radius, swirl, t float32) gfx.Vec2 {
	return gfx.Polar(angle+swirl*In(t), radius*(1-In(t)))
}

// Curve is the point at t on the Bézier curve from one point to another, pulled towards control.
func Curve(from, control, to gfx.Vec2, t float32) gfx.Vec2 {
	return from.Lerp(control, t).Lerp(control.Lerp(to, t), t)
}

// Orbit is the offset at an angle on an ellipse that is tipped by tilt radians.
func Orbit(angle, radiusX, radiusY, tilt float32) gfx.Vec2 {
	return gfx.Place(gfx.Vec2{}, tilt, radiusX, radiusY).Apply(gfx.Polar(angle, 1))
}

// Tremble is a jittery offset of length about 1 at a time in seconds, for shakes.
func Tremble(time float32) gfx.Vec2 {
	return gfx.V(Sin(time*71)*0.7+Sin(time*113+1)*0.3, Sin(time*59+2)*0.6+Sin(time*97)*0.4)
}
