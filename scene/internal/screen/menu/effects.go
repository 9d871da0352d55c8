package menu

import (
	"mergekeep/assets/model/shot"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/toon"
)

// flight is how many seconds a shot takes.
func (d duel) flight() float32 { return d.interval() * 0.5 }

// body is the middle of the monster that has some seconds left to live.
func (b battle) body(d duel, left float32) gfx.Vec2 {
	return b.feet(d, left).Sub(gfx.V(0, d.monsters[0].Height()*b.unit*0.45))
}

// drawShot lobs a missile, with a trail of puffs.
func (b battle) drawShot(d duel) {
	const puffs, trail, size, spin = 7, 1.5, 0.85, 7 // in model units, and radians a second
	untilHit := d.interval() - b.sinceHit(d)
	flown := 1 - untilHit/d.flight()
	if flown <= 0 {
		return
	}
	from := b.at(d.post).Add(art.Muzzle(d.tower, aim).Mul(b.unit))
	to := b.body(d, d.period-b.sinceKill(d)-untilHit)
	over, color := from.Lerp(to, 0.5).Sub(gfx.V(0, b.unit*0.7)), paint.AttributeColor(d.tower.Attribute)
	at := fx.Curve(from, over, to, flown)
	b.Glow(at, b.unit*0.8, b.unit*0.8, color)
	for i := range puffs {
		behind := (float32(i) + fx.Fract(b.time*7)) / puffs
		if along := flown - behind*trail*b.unit/to.Sub(from).Len(); along > 0 {
			puff := fx.Curve(from, over, to, along).Add(gfx.V(0, 0.06*b.unit*fx.Sin(behind*14-b.time*9)))
			b.Disc(puff, b.unit*0.17*(1-behind), paint.BoxStyle{Top: color.Mix(paint.Cream, 0.6), Bottom: color})
		}
	}
	angle := at.Sub(fx.Curve(from, over, to, flown-0.01)).Angle()
	switch d.missile {
	case shot.Bomb:
		angle = b.time * spin
	case shot.Flame: // it is modelled upright
		angle -= fx.Tau / 4
	}
	sprite := b.Bake(toon.Key{Name: "title shot", Variant: [3]int16{int16(d.missile)}}, b.unit*size, func(key toon.Key) toon.Figure {
		return toon.Figure{Mesh: shot.Build(shot.Piece(key.Variant[0])), Line: 0.036}
	})
	b.Sprite(sprite, gfx.Place(at, angle, b.unit*size, b.unit*size), gfx.White, gfx.Color{})
}

// drawHit bursts where the latest shot landed, and spills coins if it killed.
func (b battle) drawHit(d duel) {
	const burstSeconds, spillSeconds = 0.35, 0.9
	color, sinceKill := paint.AttributeColor(d.tower.Attribute), b.sinceKill(d)
	if burst := b.sinceHit(d) / burstSeconds; burst < 1 {
		hitsLeft := (hitsPerKill - int(b.kills(d)*hitsPerKill)%hitsPerKill) % hitsPerKill
		at := b.body(d, float32(hitsLeft)*d.interval()).Sub(gfx.V((d.monsters[0].Radius()+0.2)*b.unit, 0))
		const spikes, depth = 8, 0.55
		size := b.unit * fx.Lerp(0.7, 1.4, fx.Out(burst))
		b.Quad(b.Passes.Pow, gfx.Texture{}, gfx.BlendAlpha, gfx.Quad{
			Place: gfx.Centered(at, size, size).Transform(), Size: gfx.V(2, 2),
			Color: color.Mix(paint.Cream, 0.3+0.6*b.Comfort.Flashes), Color2: color, Params: [4]float32{spikes, depth, fx.Span(burst, 0.4, 1)},
		})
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
		at := b.gate().Lerp(post, fx.Out(leapt)).Sub(gfx.V(0, 1.3*b.unit*fx.Arch(leapt)))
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
