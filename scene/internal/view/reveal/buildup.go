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

// drawLeaks lets shafts of light out of the charging subject, one after another.
func (f *frame) drawLeaks() {
	const shafts = 11
	if f.tension() <= 0 {
		return
	}
	s := &f.stage
	for i := range shafts {
		d := f.dice(leaks, i)
		start := d.Between(0, 0.55)
		grown := fx.Out(fx.Span(f.charging, start, start+0.3))
		shimmer := 0.85 + 0.15*fx.Sin(f.time*7+d.Angle())
		// They fan over the top, from just below level on one side to the same on the other.
		angle := -fx.Tau/4 + fx.Tau*0.66*((float32(i)+d.Between(-0.3, 0.3))/(shafts-1)-0.5)
		length := s.unit * (2.5 + 3.2*grown*shimmer)
		f.Beam(s.middle().Add(gfx.Polar(angle, s.unit*0.9)), angle, length, s.unit*0.25, s.unit*d.Between(0.7, 1.4), f.colors.Light.Fade(grown*shimmer))
	}
}

// drawSeamLight spills light from under a shut chest's lid as it lifts.
func (f *frame) drawSeamLight() {
	if f.reward.subject != ChestSubject || f.hasBurst() || f.upgrading < landsAt {
		return
	}
	unit, strength := f.stage.unit, min(fx.Clamp(f.pose.lid*7)*f.Look.Intensity.Glow, 1)
	for _, way := range [2]float32{-1, 1} {
		corner := f.onSubject(way*treasure.MouthWidth*0.36, treasure.MouthHeight+0.06, treasure.MouthDepth/2)
		f.Glow(corner, unit*0.75, unit*0.2, f.hot().Fade(0.8*strength))
		for ray := range 3 {
			root := corner.Add(gfx.V(way*unit*0.25*float32(ray-1), 0))
			tilt := [3]float32{0.9, -0.55, 0.05}[ray] + 0.06*fx.Sin(f.time*5+float32(ray)+way)
			f.Beam(root, gfx.V(way, tilt).Angle(), unit*(1.5+0.6*float32(ray)), unit*0.12, unit*0.55, f.colors.Light.Fade(strength*f.tension()))
		}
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
