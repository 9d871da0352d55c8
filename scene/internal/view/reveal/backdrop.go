package reveal

import (
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/look"
	"mergekeep/scene/internal/paint"
)

// backdrop is the room in which the subject floats: rays, a halo, a floor, and specks of light.
type backdrop struct {
	*frame
	// centre is the middle of the subject, and glow the look's strength of light.
	centre gfx.Vec2
	glow   float32
}

func newBackdrop(f *frame) backdrop { return backdrop{f, f.camera.middle(), f.Look.Intensity.Glow} }

// rays runs the backdrop shader over an area, around a centre.
func rays(c *paint.Canvas, blend gfx.Blend, area gfx.Rect, centre gfx.Vec2, colors look.Tier, params [4]float32) {
	reach := (c.Size.X + c.Size.Y) / 3.3
	c.Quad(c.Passes.Backdrop, gfx.Texture{}, blend, gfx.Quad{
		Place: area.Transform(), Source: gfx.R((area.X-centre.X)/reach, (area.Y-centre.Y)/reach, area.W/reach, area.H/reach),
		Color: colors.Light, Color2: colors.Backdrop, Color3: colors.Shadow, Params: params,
	})
}

// drawRays dims the rays through the charge, and brightens them at the burst.
func (b backdrop) drawRays() {
	colors := b.colors
	dim := 0.55*(fx.InOut(b.charging)-fx.Span(b.sinceBurst, 0, 0.12)) + 0.22*b.pose.pillar
	colors.Backdrop = colors.Backdrop.Mix(colors.Shadow, dim)
	strength := (0.6 + 0.6*colors.Power) * (1 - dim + 1.3*fx.In(colors.Power)*fx.Pulse(b.sinceBurst, 0.1, 1.4)) * b.glow
	turned := b.time + 4*fx.Out(fx.Span(b.sinceBurst, 0, 1.6))
	rays(b.Canvas, gfx.BlendAlpha, b.Frame(), b.raysCentre(), colors, [4]float32{turned, strength})
}

// drawHalo draws the halo around the subject, and the pool of light that it stands in.
func (b backdrop) drawHalo() {
	s := &b.camera
	halo := s.unit * (2.1 + 0.7*b.colors.Power + 0.9*b.tension())
	b.Glow(b.centre, halo, halo, b.colors.Light.Fade(min((0.2+0.25*b.colors.Power+0.3*b.tension())*(1-b.pose.pillar)*b.glow, 1)))
	b.Shadow(s.ground.Add(gfx.V(0, s.unit*0.25)), s.unit*3.6, s.unit*0.95, b.colors.Shadow.Fade(0.4))
	b.Glow(s.ground.Add(gfx.V(0, s.unit*0.08)), s.unit*3, s.unit*0.75, b.colors.Main.Fade(0.75))
	if b.hasBurst() {
		spread := s.unit * (2 + (1+4.5*b.colors.Power)*fx.Out(fx.Span(b.sinceBurst, 0, 0.6)))
		b.Glow(b.centre, spread, spread, b.colors.Main.Fade(min(0.8*fx.Pulse(b.sinceBurst, 0.06, 0.6)*b.glow, 1)*b.Comfort.Flashes))
	}
}

// drawSubjectShadow shrinks and pales the shadow as the subject rises.
func (b backdrop) drawSubjectShadow() {
	s := &b.camera
	near := 1 / (1 + 0.7*b.pose.height)
	width := s.unit * near * b.pose.scale * (1 + 0.6*b.pose.squash) * b.traits.shadowWidth
	b.Push(gfx.Identity(), near)
	b.drawShadow(s.at(b.pose.slide, 0, 0.1), width)
	b.Pop()
}

// drawMotes drifts specks of light up through the dark.
func (b backdrop) drawMotes() {
	for i := range b.Particles(12 + 22*b.colors.Power) {
		d := b.dice(motes, i)
		t := fx.Fract(d.Between(0, 1) + b.time/d.Between(7, 13))
		at := b.Frame().At(d.Between(0.04, 0.96)+0.015*fx.Sin(b.time*0.7+d.Angle()), d.Between(0.65, 1)-0.6*t)
		b.Spark(at, d.Between(8, 20), b.colors.Main.Mix(b.colors.Light, d.Between(0, 1)).Fade(0.5*fx.Arch(t)))
	}
}

// drawGlints twinkles on the subject's edges now and then.
func (b backdrop) drawGlints() {
	if b.since(b.charge) >= 0 && b.revealing < 1 {
		return
	}
	const period = 2.2
	for i := range b.Particles(2 + 4*b.colors.Power) {
		cycle := b.time/period + float32(i)*0.37 + 0.1
		d := b.dice(glints, i+16*int(cycle))
		at := b.centre.Add(fx.Orbit(d.Angle(), 1.5, 1.2, 0).Mul(b.camera.unit * d.Between(0.85, 1.25)))
		life := fx.Arch(fx.Span(fx.Fract(cycle), 0, 0.4)) * (1 - b.collecting)
		b.Twinkle(at, b.camera.unit*d.Between(0.14, 0.26)*life, 0, b.colors.Light.Fade(life))
	}
}
