package reveal

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
)

// burstLife is the seconds after which the last of the burst's particles is gone.
const burstLife = 2.2

func (f *frame) bursting() bool { return f.hasBurst() && f.sinceBurst < burstLife }

// source is where the burst comes from. It stays centre stage when the subject steps aside.
func (f *frame) source() (at gfx.Vec2, unit float32) {
	centre := f.layout.centre
	return centre.ground.Sub(gfx.V(0, 1.4*centre.unit)), centre.unit
}

// fan narrows what is thrown in a tall frame, which has its room above and not beside.
func (f *frame) fan() float32 {
	if f.Portrait() {
		return 0.42
	}
	return 1
}

// drawShockwaves sends out one ring after another; more of them, and wider, by tier.
func (f *frame) drawShockwaves() {
	at, unit := f.source()
	power, age := f.colors.Power, f.sinceBurst
	for i := range 2 + int(power*1.6) {
		t := fx.Span(age-0.12*float32(i), 0, 0.8)
		radius := unit * fx.Lerp(0.8, (3.4+3*power)*(1-0.24*fx.Out(float32(i)/3)), fx.Out(t))
		color := f.hot()
		f.Shockwave(at, radius, radius, (0.2+0.2*power)*(1-0.6*fx.Out(t)), color.Fade(fx.Span(t, 0, 0.05)*(1-fx.InOut(t))))
	}
}

// drawStreaksAndStars stay behind the subject, so as not to hide it.
func (f *frame) drawStreaksAndStars() {
	if !f.bursting() {
		return
	}
	at, unit := f.source()
	power, age := f.colors.Power, f.sinceBurst
	for i := range f.Particles(10 + 70*power*power) {
		d := f.dice(streaks, i)
		angle, reach := d.Angle(), unit*d.Between(3, 4.5+4*power)
		t := fx.Span(age-d.Between(0, 0.14), 0, d.Between(0.45, 0.8))
		tail, head := at.Add(gfx.Polar(angle, reach*fx.InOut(t))), at.Add(gfx.Polar(angle, reach*fx.Out(t)))
		f.Streak(tail, head, unit*d.Between(0.05, 0.1), f.colors.Light.Mix(f.colors.Main, d.Between(0, 0.7)).Fade(1-fx.In(t)))
	}
	for i := range f.Particles(18 + 90*power*power) {
		d := f.dice(twinkles, i)
		velocity := gfx.Polar(d.Angle(), unit*d.Between(5, 9+10*power))
		left := 1 - fx.Span(age, 0, d.Between(0.9, 1.9))
		where, size := at.Add(fx.Thrown(velocity, unit*1.6, 3.6, age)), unit*d.Between(0.1, 0.28)*left
		color := f.colors.Light.Mix(f.colors.Main, d.Between(0, 0.6)).Fade(min(3*left, 1))
		if i%2 == 0 {
			f.Twinkle(where, size*(1.1+0.3*fx.Sin(age*14+d.Angle())), 0, color)
		} else {
			f.Spark(where, size*0.7, color)
		}
	}
}

// drawFlashes is the one flash of each upgrade and of the burst: radial, screened, and never white.
func (f *frame) drawFlashes() {
	peak := f.Look.Intensity.Flash * f.Comfort.Flashes
	flash := func(strength, radius float32) {
		f.Glow(f.stage.middle(), f.stage.unit*radius, f.stage.unit*radius, f.hot().Fade(peak*strength))
	}
	flash(0.75*fx.In(f.aloft()), 3.4)
	flash((0.6+0.4*f.colors.Power)*fx.Pulse(f.sinceBurst, 0.03, 0.28), 3+3*f.colors.Power)
}

// pillar is how far the light from an open chest has risen. The other lights make way for it.
func (f *frame) pillar() float32 {
	if f.reward.subject != ChestSubject {
		return 0
	}
	return fx.Out(fx.Span(f.sinceBurst, 0.03, 0.35))
}

// drawPillar is the light from the open chest: a fan of beams, a core at their root, and dust drifting up.
// Most of it is drawn behind the lid, so that the chest keeps its colours.
func (f *frame) drawPillar(half side) {
	risen := f.pillar()
	if risen <= 0 {
		return
	}
	const up, fan = -fx.Tau / 4, 0.68
	root, unit := f.mouth(), f.stage.unit
	strength := min(risen*f.Look.Intensity.Glow*(1-0.6*f.collecting), 1)
	color, reach := f.colors.Light, float32(1.9)
	if half == inFront {
		color, reach = f.hot().Fade(0.9), 0.85
	}
	beams := 5 + int(2*f.colors.Power+0.4)
	for i := range beams {
		across, own := 2*float32(i)/float32(beams-1)-1, float32(i)*2.4
		shimmer := 0.72 + 0.28*fx.Sin(f.time*(1.9+0.37*float32(i))+own)
		angle := up + across*fan + 0.035*fx.Sin(f.time*0.8+own)
		length := f.layout.centre.unit * (2.6 + 1.6*f.colors.Power) * reach * risen * (0.85 + 0.2*shimmer)
		f.Beam(root.Add(gfx.V(across*unit*0.7, -unit*0.08)), angle, length, unit*0.26, length*0.15, color.Fade(strength*shimmer))
	}
	if half == behind {
		return
	}
	f.Glow(root.Sub(gfx.V(0, unit*0.3)), unit*1.1, unit*0.42, f.colors.Main.Fade(0.5*strength))
	for i := range f.Particles(10 + 14*f.colors.Power) {
		d := f.dice(pillarDust, i)
		t, across := fx.Fract(d.Between(0, 1)+f.time/d.Between(2, 3.6)), d.Between(-1, 1)
		at := root.Add(gfx.V(across*(0.7+1.2*t)+0.08*fx.Sin(t*9+d.Angle()), -3*t).Mul(unit))
		f.Spark(at, unit*d.Between(0.05, 0.11), f.colors.Light.Fade(strength*fx.Arch(t)))
	}
}

// drawThrownMoney fountains spinning coins and gems out of a chest, to both sides of it.
func (f *frame) drawThrownMoney(half side) {
	if f.reward.subject != ChestSubject || !f.bursting() {
		return
	}
	at, unit := f.source()
	for i := range f.Particles(8 + 38*fx.In(f.colors.Power)) {
		d := f.dice(thrownMoney, i)
		age, life := f.sinceBurst-d.Between(0, 0.16), d.Between(0.85, 1.2)
		if age <= 0 || age >= life || side(i%7 == 0) != half {
			continue
		}
		outwards := float32(i%2*2-1) * d.Between(0.5, 1.5) * f.fan()
		velocity := gfx.Polar(outwards-fx.Tau/4, unit*d.Between(10, 15+7*f.colors.Power))
		where := at.Add(fx.Thrown(velocity, unit*15, 2.2, age))
		size := unit * fx.Lerp(0.12, 0.3, fx.In(d.Between(0, 1))) * fx.Out(fx.Span(age, 0, 0.15)) * (1 - fx.In(fx.Span(age, life-0.25, life)))
		f.PushMotion(gfx.Place(where, d.Angle()+age*outwards*5, 1, 1), 1)
		drawMoney(f.Canvas, i%3 == 2, gfx.Vec2{}, size, d.Between(0, 1)+age*d.Between(1.2, 2.4))
		f.Pop()
	}
}

func drawMoney(c *paint.Canvas, gem bool, at gfx.Vec2, radius, spin float32) {
	if gem {
		art.Gem(c, at, radius, spin)
	} else {
		art.Coin(c, at, radius, spin)
	}
}

// warmMoney has each turn of a coin and a gem baked.
func (f *frame) warmMoney() {
	const turns = 20
	if f.reward.subject != ChestSubject {
		return
	}
	for i := range turns {
		drawMoney(f.Canvas, false, gfx.Vec2{}, flyingSize, (float32(i)+0.5)/turns)
		drawMoney(f.Canvas, true, gfx.Vec2{}, flyingSize, (float32(i)+0.5)/turns)
	}
}

var confettiColors = [...]gfx.Color{gfx.Hex(0xFF5470), gfx.Hex(0xFFD23E), gfx.Hex(0x52E070), gfx.Hex(0x45C4FF), gfx.Hex(0xD06BFF)}

// drawConfetti throws one handful at the burst's peak, which flutters down on both sides.
func (f *frame) drawConfetti() {
	const peak = 0.12
	age := f.sinceBurst - peak
	if age <= 0 || !f.bursting() {
		return
	}
	at, unit := f.source()
	for i := range f.Particles(70 * f.colors.Power) {
		d := f.dice(confetti, i)
		velocity := gfx.Polar(float32(i%2*2-1)*d.Between(0.55, 1.6)*f.fan()-fx.Tau/4, unit*d.Between(12, 30))
		flutter := age*d.Between(6, 11) + d.Angle()
		where := at.Add(fx.Thrown(velocity, unit*5.5, 4.6, age)).Add(gfx.V(unit*0.06*fx.Sin(flutter*0.6), 0))
		size := unit * d.Between(0.05, 0.075) * (1 - fx.In(fx.Span(age, 1.1, d.Between(1.4, burstLife-peak))))
		if size <= 0 {
			continue
		}
		color := confettiColors[i%len(confettiColors)]
		f.PushMotion(gfx.Place(where, d.Angle()+age*d.Between(-4, 4), 1, 0.25+0.75*fx.Clamp(0.5+fx.Cos(flutter))), 1)
		f.Box(gfx.Centered(gfx.Vec2{}, 2*size, 1.2*size), paint.BoxStyle{Top: color, Bottom: paint.Deepen(color), Radius: size * 0.2})
		f.Pop()
	}
}
