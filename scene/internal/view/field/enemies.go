package field

import (
	"mergekeep/assets/model/shot"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/landscape"
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

type monsterActor struct {
	art.Monster
	ground  gfx.Vec2
	lift    float32
	pose    art.MonsterPose
	opacity float32
	// walled and burning are how large those marks are, from 0 to 1.
	walled, burning float32
	phase           float32
}

func monsterOf(e defense.EnemyTag) art.Monster {
	return art.Monster{Level: e.Level, Star: e.Star, Boss: e.Kind == defense.Boss, Speeder: e.Kind == defense.Speeder, Swarm: e.Swarm}
}

// chest is the middle of an enemy's body.
func (s *stage) chest(e defense.EnemyTag, ground gfx.Vec2) gfx.Vec2 {
	return s.above(ground, monsterOf(e).Height()*0.45)
}

// jostled spreads enemies out as they reach the gate, where the rules put them all on one spot.
func (s *stage) jostled(e defense.EnemyTag, ground gfx.Vec2) gfx.Vec2 {
	const from, to, wide, deep = 6, 1.2, 1.15, 0.9
	dice := fx.Roll(uint64(e.ID), 0)
	aside, back := dice.Between(-wide, wide), dice.Between(0, deep)
	if e.Kind == defense.Boss {
		ground, aside, back = s.wellInside(ground), 0, deep
	}
	offset := gfx.V(back, aside*0.8)
	if s.Portrait {
		offset = gfx.V(aside*1.3, -back*0.7)
	}
	return s.moved(ground, offset.Mul(fx.InOut(fx.Span(ground.Sub(s.Gate()).Len()/s.Unit, from, to))))
}

// wellInside draws a boss further in than it is while it is near its edge, so that all of it is seen.
func (s *stage) wellInside(ground gfx.Vec2) gfx.Vec2 {
	const reach, over = 1.8, 8
	if s.Portrait {
		return s.moved(ground, gfx.V(0, reach*fx.Span((ground.Y-s.Field.Y)/s.Unit, over, 0)))
	}
	return s.moved(ground, gfx.V(-reach*fx.Span((s.Field.X+s.Field.W-ground.X)/s.Unit, over, 0), 0))
}

func (s *stage) between(prev, pos defense.Point) gfx.Vec2 {
	return s.ToScreen(prev).Lerp(s.ToScreen(pos), s.Between)
}

func (s *stage) groundOf(e *defense.Enemy) gfx.Vec2 {
	return s.jostled(e.EnemyTag, s.between(e.Prev, e.Pos))
}

// bossDropSeconds is how long a boss takes to come down from the sky.
const bossDropSeconds = 0.45

func (s *stage) castEnemies() {
	const arrivalSeconds, bossDropHeight = 0.25, 11
	for i := range s.Game.Enemies {
		e := &s.Game.Enemies[i]
		age := s.since(e.Spawned)
		m := monsterActor{
			Monster: monsterOf(e.EnemyTag), ground: s.groundOf(e), opacity: fx.Span(age, 0, arrivalSeconds),
			phase: fx.Fract(float32(e.ID%1024) * 0.382),
		}
		m.pose = s.poseOf(e, m.phase)
		switch {
		case s.Game.Over: // they jump for joy
			m.lift = 0.35 * fx.Arch(fx.Fract(s.time*1.6+m.phase)) * fx.Span(s.fallen, 0.5, 1)
		case m.Boss:
			m.lift = bossDropHeight * (1 - fx.In(fx.Span(age, 0, bossDropSeconds)))
		default:
			m.lift = 0.4 * fx.Arch(m.opacity)
		}
		if !s.Game.Over {
			s.mark(e, &m)
			if m.Boss && s.boss == nil {
				s.boss = e
			} else if e.HP < e.MaxHP {
				s.gauges = append(s.gauges, gauge{s.above(m.ground, m.Height()+0.1), 0.2 + m.Height()*0.42, float32(e.HP) / float32(e.MaxHP)})
			}
		}
		s.castMonster(&m)
	}
}

func (s *stage) castMonster(m *monsterActor) {
	m.pose.Portrait = s.Portrait
	shadow := landscape.Shadow(s.Theme).Fade(m.opacity * (1 - m.pose.Death))
	s.stain(m.ground, m.Radius()/(1+0.15*m.lift), 0, shadow)
	s.actors = append(s.actors, actor{m.ground.Y, monsterRole, len(s.monsters)})
	s.monsters = append(s.monsters, *m)
}

func (s *stage) poseOf(e *defense.Enemy, phase float32) art.MonsterPose {
	const windUpSeconds, followSeconds, strideLoop = 0.25, 0.25, 100
	step := gfx.V(float32(e.Pos.X-e.Prev.X), float32(e.Pos.Y-e.Prev.Y)).Len()
	left := (float32(e.Distance) + step*(1-s.Between)) / (defense.Px * modelPixels)
	light, flinch := s.journal.flashOf(e.ID, s.Now)
	pose := art.MonsterPose{Stride: strideLoop - left + phase*7, Hurt: flinch, Time: s.time + phase*7, Wash: s.flashing(gfx.White, light)}
	if e.Kind == defense.Boss {
		pose.Hurt *= 0.35
	}
	// The blow lands in the middle of its animation.
	if after := s.since(e.LastStrike); after < followSeconds {
		pose.Strike = 0.5 + 0.5*after/followSeconds
	} else if e.AtGate && !e.Stunned(s.Game.Tick) && !s.Game.Over {
		pose.Strike = 0.5 * fx.Span((float32(e.StrikeIn)-s.Between)/sim.TicksPerSecond, windUpSeconds, 0)
	}
	return pose
}

// mark shows what the towers have done to an enemy, for as long as it lasts.
func (s *stage) mark(e *defense.Enemy, m *monsterActor) {
	const fadeSeconds = 0.2
	now := s.Game.Tick
	lasting := func(until sim.Tick) float32 { return fx.Span(-s.since(until), 0, fadeSeconds) }
	if e.Slowed(now) {
		wet, water := lasting(e.SlowUntil), paint.AttributeColor(kind.Water)
		m.pose.Tint = gfx.White.Mix(gfx.Color{R: 0.7, G: 0.9, B: 1, A: 1}, wet)
		if m.pose.Wash.A < 0.15 {
			m.pose.Wash = water.Fade(0.15 * wet)
		}
		s.stain(m.ground, m.Radius()*1.35*wet, 0.14, water.Mix(gfx.White, 0.2).Fade(0.75))
		drip := fx.Fract(s.time*1.4 + m.phase)
		at := s.moved(m.ground, gfx.V(m.Radius()*(m.phase*2-1), -m.Height()*0.95*(1-fx.In(drip))))
		s.piece(piece{model: shot.Drop, at: at, angle: fx.Tau / 4, size: 0.42 * wet * min(1, 2*fx.Arch(drip))})
	}
	if e.Burning(now) {
		m.burning = lasting(e.BurnUntil)
		if !e.Slowed(now) {
			m.pose.Tint = gfx.White.Mix(gfx.Color{R: 1, G: 0.84, B: 0.72, A: 1}, m.burning)
		}
	}
	if e.Stunned(now) {
		m.walled, m.pose.Time = lasting(e.StunUntil), m.phase
	}
}

// drawMonster draws its marks with it, so that those in front hide them.
func (s *stage) drawMonster(m *monsterActor) {
	feet, height := s.above(m.ground, m.lift), m.Height()
	s.c.PushScale(feet, 1, m.opacity)
	art.DrawMonster(s.c, m.Monster, feet, s.Unit, m.pose)
	s.c.Pop()

	var room [6]piece
	marks := room[:0]
	if m.burning > 0 {
		spots := [...]gfx.Vec2{{X: 0.1, Y: -0.88}, {X: 0.32, Y: -0.42}, {X: -0.3, Y: -0.6}}
		flames := len(spots)
		if m.Swarm {
			flames = 1
		}
		for i, spot := range spots[:flames] {
			flicker := s.time*11 + m.phase*9 + float32(i)*2
			marks = append(marks, piece{
				model: shot.Flame, at: s.moved(feet, spot.Mul(height)), size: (0.42 + 0.26*height) * m.burning / (1 + 0.3*float32(i)),
				angle: 0.14 * fx.Sin(flicker*0.7), stretch: 0.13 * fx.Sin(flicker),
			})
		}
	}
	if m.walled > 0 {
		marks = append(marks, piece{model: shot.Barricade, at: s.above(m.ground, 0.06), size: min(0.32+0.3*height, 1.3) * m.walled})
		for i := range 2 {
			orbit := fx.Orbit(s.time*5+m.phase*6+float32(i)*fx.Tau/2, m.Radius()*0.8, 0.1, 0.15)
			marks = append(marks, piece{model: shot.Star, at: s.moved(s.above(feet, height*0.92), orbit), size: (0.36 + 0.1*height) * m.walled, tint: paint.Gold})
		}
	}
	s.drawPieces(marks)
}
