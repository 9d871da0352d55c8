package field

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/view/landscape"
	"mergekeep/sim"
	"mergekeep/sim/defense"
)

type monsterActor struct {
	art.Monster
	ground  gfx.Vec2
	lift    float32
	pose    art.MonsterPose
	opacity float32
	// walled, burning and sooty are how strong those marks are, from 0 to 1.
	walled, burning, sooty float32
	// grow adds to its size, so that no two of a swarm are alike.
	grow  float32
	phase float32
}

func monsterOf(e defense.EnemyTag) art.Monster {
	m := art.Monster{Level: e.Level, Star: e.Star, Boss: e.Kind == defense.Boss, Speeder: e.Kind == defense.Speeder, Swarm: e.Swarm}
	if e.Swarm { // half are the level's own species, and the rest are of two others
		m.Kin = [...]int{0, 1, 0, 3, 0, 1}[e.ID%6]
	}
	return m
}

// growthOf is how much larger or smaller than its species an enemy is drawn.
func growthOf(e defense.EnemyTag) float32 {
	if !e.Swarm {
		return 0
	}
	dice := fx.Roll(uint64(e.ID), 1)
	return dice.Between(-0.2, 0.12)
}

// bodyOf is about the area that an enemy's head and trunk cover.
func (s *stage) bodyOf(e *defense.Enemy) gfx.Rect {
	m, ground := monsterOf(e.EnemyTag), s.groundOf(e)
	width, height := 2*m.Radius()*s.Unit, m.Height()*s.Unit
	return gfx.R(ground.X-width/2, ground.Y-height, width, height)
}

// chest is where blows land on an enemy: on a boss, well below its face.
func (s *stage) chest(e defense.EnemyTag, ground gfx.Vec2) gfx.Vec2 {
	share := float32(0.45)
	if e.Kind == defense.Boss {
		share = 0.22
	}
	return s.above(ground, monsterOf(e).Height()*share)
}

// jostled spreads enemies out as they reach the gate, where the rules put them all on one spot.
func (l Layout) jostled(e defense.EnemyTag, ground gfx.Vec2) gfx.Vec2 {
	const from, to, wide, deep = 6, 1.2, 1.15, 0.9
	dice := fx.Roll(uint64(e.ID), 0)
	aside, back := dice.Between(-wide, wide), dice.Between(0, deep)
	if e.Kind == defense.Boss {
		ground, aside, back = l.wellInside(ground), 0, deep
	}
	offset := gfx.V(back, aside*0.8)
	if l.Portrait {
		offset = gfx.V(aside*1.3, -back*0.7)
	}
	return l.moved(ground, offset.Mul(fx.InOut(fx.Span(ground.Sub(l.Gate()).Len()/l.Unit, from, to))))
}

// wellInside draws a boss further in than it is while it is near its edge, so that all of it is seen.
func (l Layout) wellInside(ground gfx.Vec2) gfx.Vec2 {
	const reach, underBar, over = 1.8, 3.2, 8
	if l.Portrait {
		return l.moved(ground, gfx.V(0, underBar*fx.Span((ground.Y-l.Field.Y)/l.Unit, over, 0)))
	}
	return l.moved(ground, gfx.V(-reach*fx.Span((l.Field.X+l.Field.W-ground.X)/l.Unit, over, 0), 0))
}

// BossAt is where a boss at a point of the field is drawn.
func (l Layout) BossAt(p defense.Point) gfx.Vec2 {
	return l.jostled(defense.EnemyTag{Kind: defense.Boss}, l.ToScreen(p))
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
	const arrivalSeconds, bossDropHeight = 0.25, 16
	for i := range s.Game.Enemies {
		e := &s.Game.Enemies[i]
		age := s.since(e.Spawned)
		m := monsterActor{
			Monster: monsterOf(e.EnemyTag), ground: s.groundOf(e), opacity: fx.Span(age, 0, arrivalSeconds),
			phase: fx.Fract(float32(e.ID%1024) * 0.382), grow: growthOf(e.EnemyTag),
		}
		m.pose = s.poseOf(e, m.phase)
		switch {
		case s.Game.Over: // they jump for joy
			m.lift = 0.35 * fx.Arch(fx.Fract(s.time*1.6+m.phase)) * fx.Span(s.fallen, 0.5, 1)
		case m.Boss:
			m.opacity = 1 // it falls in from beyond the frame
			m.lift = bossDropHeight * (1 - fx.In(fx.Span(age, 0, bossDropSeconds)))
			if !e.AtGate && !e.Stunned(s.Game.Tick) && m.lift == 0 {
				s.trample(&m)
			}
		default:
			m.lift = 0.4 * fx.Arch(m.opacity)
		}
		if !s.Game.Over {
			s.mark(e, &m)
			if m.Boss && s.boss == nil {
				s.boss, s.bossBody = e, s.bodyOf(e)
			} else if s.showsHealth(e) {
				s.gauges = append(s.gauges, gauge{s.above(m.ground, m.Height()+0.1), 0.2 + m.Height()*0.42, float32(e.HP) / float32(e.MaxHP)})
			}
		}
		s.castMonster(&m)
	}
}

// dense is how many enemies make a crowd.
const dense = 80

// showsHealth is true of the hurt; but in a dense swarm, bars would hide the bodies, so a fixed few speak for all.
func (s *stage) showsHealth(e *defense.Enemy) bool {
	const oneIn = 5
	return e.HP < e.MaxHP && (!e.Swarm || len(s.Game.Enemies) < dense || e.ID%oneIn == 0)
}

// trample raises dust behind a boss as it walks.
func (s *stage) trample(m *monsterActor) {
	const puffs, perUnit = 3, 0.9
	behind := gfx.V(1, 0)
	if s.Portrait {
		behind = gfx.V(0, -groundSlant)
	}
	dust := landscape.Dust(s.Theme)
	for i := range s.c.Particles(puffs) {
		t := fx.Fract(m.pose.Stride*perUnit + float32(i)/puffs)
		side := gfx.V(-behind.Y*2, behind.X*groundSlant).Mul(m.Radius() * 0.6 * float32(i%puffs-1))
		s.stains = append(s.stains, puff{
			at: s.moved(m.ground, side.Add(behind.Mul(m.Radius()*0.7+t))), radius: 0.36 * fx.Out(t),
			color: dust, shade: shadeOf(dust), line: 0.03, lumps: 0.13, turn: t, eaten: fx.Span(t, 0.35, 1),
		})
	}
}

func (s *stage) castMonster(m *monsterActor) {
	m.pose.Portrait = s.Portrait
	if !m.Swarm || len(s.Game.Enemies) < dense || s.c.Toon.High { // a crowd hides most of its own shadows
		s.stain(m.ground, m.Radius()/(1+0.15*m.lift), 0, landscape.Shadow(s.Theme).Fade(m.opacity*(1-m.pose.Death)))
	}
	depth := m.ground.Y
	if s.filmed && m.Boss { // it wades through the towers, which nobody needs to pick
		const towerHeight = 2
		depth += towerHeight * s.Unit
		if s.Portrait {
			depth = min(depth, s.Gate().Y-1)
		}
	}
	s.actors = append(s.actors, actor{depth, monsterRole, len(s.monsters)})
	s.monsters = append(s.monsters, *m)
}

func (s *stage) poseOf(e *defense.Enemy, phase float32) art.MonsterPose {
	const windUpSeconds, followSeconds, strideLoop = 0.25, 0.25, 100
	step := gfx.V(float32(e.Pos.X-e.Prev.X), float32(e.Pos.Y-e.Prev.Y)).Len()
	left := (float32(e.Distance) + step*(1-s.Between)) / (defense.Px * modelPixels)
	light, flinch := s.journal.flashOf(e.ID, s.Now)
	pose := art.MonsterPose{Stride: strideLoop - left + phase*7, Hurt: flinch, Time: s.time + phase*7, Tint: gfx.White}
	if e.Kind == defense.Boss {
		pose.Hurt, pose.Tint = 0.35*flinch, s.glowing(light)
	} else {
		pose.Wash = s.flashing(gfx.White, light)
	}
	// The blow lands in the middle of its animation.
	if after := s.since(e.LastStrike); after < followSeconds {
		pose.Strike = 0.5 + 0.5*after/followSeconds
	} else if e.AtGate && !e.Stunned(s.Game.Tick) && !s.Game.Over {
		pose.Strike = 0.5 * fx.Span((float32(e.StrikeIn)-s.Between)/sim.TicksPerSecond, windUpSeconds, 0)
	}
	return pose
}
