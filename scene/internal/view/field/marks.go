package field

import (
	"mergekeep/assets/model/shot"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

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
