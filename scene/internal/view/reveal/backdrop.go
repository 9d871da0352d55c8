package reveal

import (
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/look"
	"mergekeep/scene/internal/paint"
)

// rays runs the backdrop shader over an area, around a centre.
func rays(c *paint.Canvas, blend gfx.Blend, area gfx.Rect, centre gfx.Vec2, colors look.Tier, params [4]float32) {
	reach := (c.Size.X + c.Size.Y) / 3.3
	c.Quad(c.Passes.Backdrop, gfx.Texture{}, blend, gfx.Quad{
		Place: area.Transform(), Source: gfx.R((area.X-centre.X)/reach, (area.Y-centre.Y)/reach, area.W/reach, area.H/reach),
		Color: colors.Light, Color2: colors.Backdrop, Color3: colors.Shadow, Params: params,
	})
}

// drawBackdrop holds its breath through the charge, and blazes at the burst.
func (f *frame) drawBackdrop() {
	colors := f.colors
	dim := 0.55*(fx.InOut(f.charging)-fx.Span(f.sinceBurst, 0, 0.12)) + 0.22*f.pillar()
	colors.Backdrop = colors.Backdrop.Mix(colors.Shadow, dim)
	strength := (0.6 + 0.6*colors.Power) * (1 - dim + 1.3*fx.In(colors.Power)*fx.Pulse(f.sinceBurst, 0.1, 1.4)) * f.Look.Intensity.Glow
	turned := f.time + 4*fx.Out(fx.Span(f.sinceBurst, 0, 1.6))
	rays(f.Canvas, gfx.BlendAlpha, f.Frame(), f.stage.middle(), colors, [4]float32{turned, strength})
}

// drawLightBehind is the halo around the subject, and the pool of light that it stands in.
func (f *frame) drawLightBehind() {
	s, glow := &f.stage, f.Look.Intensity.Glow
	halo := s.unit * (2.1 + 0.7*f.colors.Power + 0.9*f.tension())
	f.Glow(s.middle(), halo, halo, f.colors.Light.Fade(min((0.2+0.25*f.colors.Power+0.3*f.tension())*(1-f.pillar())*glow, 1)))
	f.Shadow(s.ground.Add(gfx.V(0, s.unit*0.25)), s.unit*3.6, s.unit*0.95, f.colors.Shadow.Fade(0.4))
	f.Glow(s.ground.Add(gfx.V(0, s.unit*0.08)), s.unit*3, s.unit*0.75, f.colors.Main.Fade(0.75))
	if f.hasBurst() {
		spread := s.unit * (2 + (1+4.5*f.colors.Power)*fx.Out(fx.Span(f.sinceBurst, 0, 0.6)))
		f.Glow(s.middle(), spread, spread, f.colors.Main.Fade(min(0.8*fx.Pulse(f.sinceBurst, 0.06, 0.6)*glow, 1)*f.Comfort.Flashes))
	}
}

// drawFloor is the subject's shadow, which shrinks and pales as it rises.
func (f *frame) drawFloor() {
	s := &f.stage
	near := 1 / (1 + 0.7*f.pose.height)
	width := s.unit * near * f.pose.scale * (1 + 0.6*f.pose.squash) * [SubjectCount]float32{1.85, 1.2, 1.5}[f.reward.subject]
	f.Push(gfx.Identity(), near)
	f.shadow(s.at(f.pose.slide, 0, 0.1), width)
	f.Pop()
}

// shadow is three discs, one inside the other, which feather it widely.
func (f *frame) shadow(at gfx.Vec2, width float32) {
	for _, size := range [3]float32{1.35, 1.05, 0.8} {
		f.Shadow(at, width*size, width*size*0.27, f.colors.Backdrop.Mix(f.Ink(), 0.6).Mix(f.colors.Shadow, 0.4).Fade(0.28))
	}
}

// drawMotes drifts specks of light up through the dark.
func (f *frame) drawMotes() {
	for i := range f.Particles(12 + 22*f.colors.Power) {
		d := f.dice(motes, i)
		t := fx.Fract(d.Between(0, 1) + f.time/d.Between(7, 13))
		at := f.Frame().At(d.Between(0.04, 0.96)+0.015*fx.Sin(f.time*0.7+d.Angle()), d.Between(0.65, 1)-0.6*t)
		f.Spark(at, d.Between(8, 20), f.colors.Main.Mix(f.colors.Light, d.Between(0, 1)).Fade(0.5*fx.Arch(t)))
	}
}

// drawGlints twinkles on the subject's edges now and then.
func (f *frame) drawGlints() {
	if f.since(f.charge) >= 0 && f.revealing < 1 {
		return
	}
	const period = 2.2
	for i := range f.Particles(2 + 4*f.colors.Power) {
		cycle := f.time/period + float32(i)*0.37 + 0.1
		d := f.dice(glints, i+16*int(cycle))
		at := f.stage.middle().Add(fx.Orbit(d.Angle(), 1.5, 1.2, 0).Mul(f.stage.unit * d.Between(0.85, 1.25)))
		life := fx.Arch(fx.Span(fx.Fract(cycle), 0, 0.4)) * (1 - f.collecting)
		f.Twinkle(at, f.stage.unit*d.Between(0.14, 0.26)*life, 0, f.colors.Light.Fade(life))
	}
}
