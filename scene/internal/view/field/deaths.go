package field

import (
	"mergekeep/assets/model/shot"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/defense"
)

func corpse(s *stage, m moment) {
	body := remains(&s.instant, m)
	body.altitude *= 1 - fx.In(m.t)
	body.pose.Death, body.pose.Wash = max(m.t, 0.01), s.flashing(gfx.White, 0.5*fx.Span(m.t, 0.2, 0))
	s.crowd.add(&body)
}

// remains is an enemy that has left the game, where and as it was last seen.
func remains(in *instant, m moment) monsterActor {
	body := monsterActor{Monster: MonsterOf(m.Enemy), ground: m.at, opacity: 1, grow: growthOf(m.Enemy), altitude: in.altitudeOf(m.Enemy)}
	if body.Named {
		// A death is played side on or to the camera, since its face is the point of it.
		heading := in.headingAt(m.at)
		body.pose.Heading = gfx.V(heading.X, max(heading.Y, -heading.Y))
		body.Outfit = outfitOf(&defense.Enemy{EnemyTag: m.Enemy, Armoured: isMinion(&m.Event)}, in.Game.Rules.Monsters.Of(m.Enemy.Species))
	}
	return body
}

func deathPuff(s *stage, m moment) {
	monster, at := MonsterOf(m.Enemy), s.hitPoint(m.Enemy, m.at)
	if poof, ok := m.later(0.12, deathSeconds); ok {
		s.particles.cloud(poof, at, 0, spray{count: 5, speed: monster.Height() * 0.5, size: monster.Height() * 0.27, color: paint.Cream.Mix(monster.Color(), 0.15)})
	}
	s.particles.droplets(m, at, spray{count: 5, speed: 6.5, size: 0.12, color: monster.Color()})
}

func splat(s *stage, m moment) {
	monster := MonsterOf(m.Enemy)
	s.brush.stain(m.at, monster.Radius()*1.2*fx.Back(fx.Span(m.age, 0.1, 0.3)), 0.3, monster.Color().Mix(s.c.Ink(), 0.2).Fade(0.4*shrink(m.t)))
}

// bossDeath: it reels and goes down under small blasts while light leaks out of it, then bursts.
func bossDeath(s *stage, m moment) {
	const blasts, blastGap, reelSeconds, burstAt = 3, 0.34, 0.2, bossBurstSeconds
	monster, at := MonsterOf(m.Enemy), s.above(m.at, MonsterOf(m.Enemy).Height()*0.4)
	if dying := fx.Span(m.age, 0, burstAt+reelSeconds); dying < 1 {
		tumble := 1 - 0.75*s.Film.Closeness // close by, the whole of it would flash
		body := remains(&s.instant, m)
		body.ground = s.moved(m.at, fx.Tremble(m.age).Mul(0.08*s.c.Shake()))
		body.pose.Hurt, body.pose.Death, body.pose.Tint = 1, fx.Span(m.age, reelSeconds, burstAt+reelSeconds)*tumble, s.glowing(0.8*fx.In(dying))
		s.crowd.add(&body)
	}
	for i := range blasts {
		if blast, ok := m.later(blastGap*float32(i), blastGap*float32(i)+0.55); ok {
			s.particles.fireball(blast, s.moved(at, gfx.Polar(float32(i)*2.3+0.5, monster.Radius()*0.85)), 0.7*s.closeUpScale())
		}
	}
	if leak, ok := m.later(0.2, burstAt); ok {
		for i := range s.c.Particles(7) {
			ray := gfx.Polar(float32(i)*0.9+leak.t*0.3, 6*fx.Out(fx.Span(leak.t, float32(i)*0.09, 1)))
			s.brush.light(light{shape: streakLight, at: at, tail: s.moved(at, ray), radius: 0.45, color: paint.Gold.Fade(0.6 * leak.t)})
		}
		s.quake.rumble(0.04)
	}
	if burst, ok := m.later(burstAt, bossDeathSeconds); ok {
		s.particles.fireball(burst, at, 1.7)
		s.brush.starburst(starburst{at: at, radius: 3.2, t: burst.t * 3.5, spikes: 12, color: paint.GoldDeep})
		s.brush.ripple(m.at, 6, burst.t*1.5, paint.Gold)
		s.particles.debris(burst, at, shot.Chip, spray{count: 12, speed: 14, size: 1.1 * s.closeUpScale(), color: monster.Color()})
		s.particles.twinkles(burst, at, spray{count: 12, speed: 14, size: 0.55, color: paint.Gold})
		s.quake.rumble(0.22 * fx.Pulse(burst.age, 0.02, 0.6))
	}
}

// bossBurstSeconds is when a dying boss bursts, and lets go of its gold and its chest.
const bossBurstSeconds = 1.0

func bossLanding(s *stage, m moment) {
	if landed, ok := m.later(bossDropSeconds, bossDropSeconds+0.9); ok {
		s.particles.dust(landed, m.at, 3)
		s.brush.ripple(m.at, 6, landed.t, paint.Loss)
		s.particles.debris(landed, m.at, shot.Chip, spray{count: 9, speed: 11, size: 0.8, color: stone})
		s.quake.rumble(0.24 * fx.Pulse(landed.age, 0.02, 0.6))
	}
}

// gateStrike: a monster hurls itself at the gate, and is gone in a puff.
func gateStrike(s *stage, m moment) {
	const hitsAt = 0.3
	body, leap := remains(&s.instant, m), fx.Span(m.t, 0, hitsAt)
	body.ground = m.at.Lerp(s.Gate(), 0.5*fx.In(leap))
	body.lift, body.altitude, body.opacity = 0.35*fx.Arch(leap), body.altitude*(1-fx.In(leap)), fx.Span(m.t, 0.55, 0.4)
	body.pose.Heading, body.pose.Strike = s.Gate().Sub(m.at), fx.Lerp(0.3, 0.5, leap)+0.3*fx.Span(m.t, hitsAt, 1)
	s.crowd.add(&body)
	if gone, ok := m.later(0.2, gateStrikeSeconds); ok {
		s.particles.cloud(gone, s.above(body.ground, body.Height()*0.45), 0, spray{count: 5, speed: body.Height() * 0.5, size: body.Height() * 0.3, color: gloom})
	}
}

const gateStrikeSeconds = 0.7
