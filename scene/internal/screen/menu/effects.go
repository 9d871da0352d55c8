package menu

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
)

// flight is how many seconds a shot takes.
func (d duel) flight() float32 { return d.interval() * 0.5 }

// body is the middle of the monster that has some seconds left to live.
func (b battle) body(d duel, left float32) gfx.Vec2 {
	return b.feet(d, left).Sub(gfx.V(0, d.monsters[0].Height()*b.unit*0.45))
}

// drawShot lobs a comet: an inked tail of shrinking beads, with a bright core.
func (b battle) drawShot(d duel) {
	const beads, tail, size = 16, 1.3, 0.21 // the last two in model units
	untilHit := d.interval() - b.sinceHit(d)
	flown := 1 - untilHit/d.flight()
	if flown <= 0 {
		return
	}
	from := b.at(d.post).Add(art.Muzzle(d.tower, aim).Mul(b.unit))
	to := b.body(d, d.period-b.sinceKill(d)-untilHit)
	distance, color := to.Sub(from).Len(), paint.AttributeColor(d.tower.Attribute)
	over := from.Lerp(to, 0.5).Sub(gfx.V(0, distance*0.22))
	b.Glow(fx.Curve(from, over, to, flown), b.unit*0.8, b.unit*0.8, color)
	layer := func(color gfx.Color, scale, grow float32) {
		for i := range beads {
			behind := float32(i) / beads
			if along := flown - behind*scale*tail*b.unit/distance; along > 0 {
				radius := size * scale * (1 - behind*0.85) * (1 + 0.12*fx.Sin(b.time*30-float32(i)))
				b.Disc(fx.Curve(from, over, to, along), b.unit*(radius+grow), paint.BoxStyle{Top: color})
			}
		}
	}
	layer(b.Ink(), 1, 0.035)
	layer(color, 1, 0)
	layer(paint.Cream, 0.58, 0)
}

// drawHit bursts where the latest shot landed, and spills coins if it killed.
func (b battle) drawHit(d duel) {
	const burstSeconds, spillSeconds = 0.45, 0.9
	color, sinceKill := paint.AttributeColor(d.tower.Attribute), b.sinceKill(d)
	if burst := b.sinceHit(d) / burstSeconds; burst < 1 {
		hitsLeft := (hitsPerKill - int(b.kills(d)*hitsPerKill)%hitsPerKill) % hitsPerKill
		at, reach := b.body(d, float32(hitsLeft)*d.interval()), b.unit*fx.Out(burst)
		b.Shockwave(at, reach*0.9, reach*0.9, 0.3, color.Fade(1-burst))
		for i := range b.Particles(8) {
			dice := fx.Roll(uint64(d.tower.Attribute), i)
			b.Twinkle(at.Add(gfx.Polar(dice.Angle(), reach*dice.Between(0.5, 1.2))), b.unit*0.36*(1-burst), 0, paint.Lighten(color))
		}
	}
	if spill := sinceKill / spillSeconds; spill < 1 && !d.boss() {
		for i := range b.Particles(5) {
			dice := fx.Roll(uint64(b.kills(d)), i)
			thrown := fx.Thrown(gfx.V(dice.Between(-2, 2), dice.Between(-6.5, -4)), 13, 0.5, sinceKill)
			art.Coin(b.Canvas, b.body(d, 0).Add(thrown.Mul(b.unit)), b.unit*0.17*(1-fx.Span(spill, 0.8, 1)), spill+dice.Between(0, 1))
		}
	}
}

const leapSeconds = 0.9

// sinceMerge is the age of the i-th tower's merge, which is below 0 while its twin is in the air.
// The towers take turns.
func (b battle) sinceMerge(i int) float32 {
	const first, turn = 4.6, 5
	const round = turn * float32(len(duels))
	return fx.Fract((b.time-first+leapSeconds+float32(i+1)*turn)/round)*round - leapSeconds
}

// drawMerge has a twin leap from the gate into the tower.
func (b battle) drawMerge(d duel, age float32) {
	const ringSeconds = 0.8
	post := b.at(d.post)
	if age < 0 {
		leapt := 1 + age/leapSeconds
		at := b.gate().Lerp(post, fx.Out(leapt)).Sub(gfx.V(0, 2.2*b.unit*fx.Arch(leapt)))
		art.DrawTower(b.Canvas, d.tower, at, b.unit, art.TowerPose{Aim: aim, Grow: fx.Out(leapt) - 1, Squash: -0.15 * fx.In(leapt)})
	} else if spread := age / ringSeconds; spread < 1 {
		reach := 2 * b.unit * fx.Out(spread)
		b.Shockwave(post, reach, reach*0.45, 0.3, paint.Gold.Fade(1-spread))
		for i := range b.Particles(12) {
			dice := fx.Roll(1, i)
			b.Twinkle(post.Add(gfx.V(dice.Between(-0.55, 0.55), dice.Between(-1.3, -0.2)).Mul(reach)), b.unit*0.4*(1-spread), 0, paint.Gold)
		}
	}
}
