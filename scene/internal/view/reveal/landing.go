package reveal

import (
	"mergekeep/scene/internal/fx"
)

// landingRing is the wave and the ring of sparks that spread over the floor as an upgraded subject lands.
type landingRing struct {
	*frame
	// age runs from 0 to 1 through its life.
	age, radius float32
}

func newLandingRing(f *frame) landingRing {
	const lifeSeconds = 0.75
	age := (f.upgrading - landsAt) * f.lengths.Upgrade / lifeSeconds
	return landingRing{f, age, f.camera.unit * fx.Lerp(1.3, 3.2+f.colors.Power, fx.Out(age))}
}

// draw draws the half of the ring that is behind the subject, or the half in front.
func (r landingRing) draw(half side) {
	const flatness = 0.27
	t, radius, s := r.age, r.radius, &r.camera
	if t < 0 || t >= 1 {
		return
	}
	if half == behind {
		r.Shockwave(s.ground, radius, radius*flatness, 0.3, r.colors.Light.Fade(1-t))
	}
	count := r.Particles(26 + 24*r.colors.Power)
	for i := range count {
		angle := fx.Tau * float32(i) / float32(count)
		if side(fx.Sin(angle) > 0) != half {
			continue
		}
		d := r.dice(ringSparks, i)
		at := s.ground.Add(fx.Orbit(angle, radius, radius*flatness, 0).Mul(d.Between(0.85, 1.08)))
		at.Y -= s.unit * d.Between(0, 1.1) * fx.Out(t)
		size, color := s.unit*d.Between(0.12, 0.24)*(1-fx.In(t)), r.colors.Light.Mix(r.colors.Main, d.Between(0, 0.7))
		if i%3 == 0 {
			r.Twinkle(at, size*1.3, 0, color)
		} else {
			r.Spark(at, size, color)
		}
	}
}
