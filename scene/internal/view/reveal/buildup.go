package reveal

import (
	"mergekeep/assets/model/treasure"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
)

// drawUpgradeRing spreads a wave and a ring of sparks over the floor as the subject lands.
func (f *frame) drawUpgradeRing(half side) {
	const life, flatness = 0.75, 0.27
	t := (f.upgrading - landsAt) * f.lengths.Upgrade / life
	if t < 0 || t >= 1 {
		return
	}
	s := &f.stage
	radius := s.unit * fx.Lerp(1.3, 3.2+f.colors.Power, fx.Out(t))
	if half == behind {
		f.Shockwave(s.ground, radius, radius*flatness, 0.3, f.colors.Light.Fade(1-t))
	}
	count := f.Particles(26 + 24*f.colors.Power)
	for i := range count {
		angle := fx.Tau * float32(i) / float32(count)
		if side(fx.Sin(angle) > 0) != half {
			continue
		}
		d := f.dice(ringSparks, i)
		at := s.ground.Add(fx.Orbit(angle, radius, radius*flatness, 0).Mul(d.Between(0.85, 1.08)))
		at.Y -= s.unit * d.Between(0, 1.1) * fx.Out(t)
		size, color := s.unit*d.Between(0.12, 0.24)*(1-fx.In(t)), f.colors.Light.Mix(f.colors.Main, d.Between(0, 0.7))
		if i%3 == 0 {
			f.Twinkle(at, size*1.3, 0, color)
		} else {
			f.Spark(at, size, color)
		}
	}
}

// drawLeaks lets shafts of light out of the charging subject: from a chest, along the seam under its lid.
func (f *frame) drawLeaks() {
	strength := fx.InOut(f.tension())
	if strength <= 0 {
		return
	}
	const shafts = 9
	s, light := &f.stage, f.colors.Light
	for i := range shafts {
		across := 2*float32(i)/(shafts-1) - 1
		shimmer := 0.7 + 0.3*fx.Sin(f.time*9+float32(i)*2.4)
		angle := fx.Tau * (float32(i)/shafts + 0.04*f.time)
		root := s.middle().Add(gfx.Polar(angle, s.unit*0.7))
		if f.reward.subject == ChestSubject {
			root = f.onSubject(across*treasure.MouthWidth/2, treasure.MouthHeight+0.05, treasure.MouthDepth/2)
			// The shafts fan out to both sides, above and below in turn, and so leave the lock in sight.
			angle = gfx.V(across, (float32(i%2)-0.62)*(1.25-across*across)).Angle()
			f.Glow(root, s.unit*0.42, s.unit*0.16, light.Fade(0.7*strength))
		}
		f.Beam(root, angle, s.unit*(1.2+2.4*strength*shimmer), s.unit*0.14, s.unit*0.95, light.Fade(0.85*strength*shimmer))
	}
}

// drawSuction spirals sparks into the charging subject.
func (f *frame) drawSuction() {
	const flight, swirl, trail = 0.42, 0.7, 0.14 // the first in shares of the charge
	if f.tension() <= 0 {
		return
	}
	s := &f.stage
	for i := range f.Particles(40 + 40*f.colors.Power) {
		d := f.dice(suction, i)
		start, angle, radius := (1-flight)*fx.Out(d.Between(0, 0.8)), d.Angle(), s.unit*d.Between(2.6, 5)
		t := (f.charging - start) / flight
		if t <= 0 || t >= 1 {
			continue
		}
		head := s.middle().Add(fx.Sucked(angle, radius, swirl, t))
		color := f.colors.Light.Mix(f.colors.Main, d.Between(0, 0.6)).Fade(fx.Span(t, 0, 0.2) * (1 - fx.Span(t, 0.72, 0.92)))
		f.Streak(s.middle().Add(fx.Sucked(angle, radius, swirl, max(t-trail, 0))), head, s.unit*0.06, color)
		f.Spark(head, s.unit*d.Between(0.07, 0.13), color)
	}
}
