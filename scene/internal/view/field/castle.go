package field

import (
	"mergekeep/assets/model/castle"
	"mergekeep/assets/model/shot"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
)

// castleNudge is what effects do to the castle.
type castleNudge struct {
	offset gfx.Vec2
	wash   gfx.Color
}

// keep is the middle of the castle's picture.
func (s *stage) keep() gfx.Vec2 {
	if s.Portrait {
		return s.moved(s.Gate(), gfx.V(0, 1.1))
	}
	return s.moved(s.Gate(), gfx.V(-0.9, -1.4))
}

func (s *stage) castCastle() {
	// Those who strike the gate stand in front of it, unless it faces away.
	depth := s.above(s.Gate(), 1.3).Y
	if s.Portrait {
		depth = s.Gate().Y
	}
	s.actors = append(s.actors, actor{depth: depth, role: castleRole})
}

// collapseSeconds is when the falling castle turns to a ruin, behind its dust.
const collapseSeconds = 1.25

func (s *stage) drawCastle() {
	// The art has it in ruins while it still has a little health; that is kept for its fall.
	const standing = 1.01 / castle.Stages
	pose := art.CastlePose{Health: health(s.Game), Portrait: s.Portrait, Time: s.wall, Wash: s.castle.wash}
	if s.fallen < collapseSeconds {
		pose.Health = max(pose.Health, standing)
	}
	art.DrawCastle(s.c, s.moved(s.Gate(), s.castle.offset), s.Unit, pose)
}

func (s *stage) castleJolt(m moment) {
	s.castle.offset = s.castle.offset.Add(gfx.V(-0.07*fx.Wobble(m.t, 2)*s.c.Shake(), 0))
	s.castle.wash = s.flashing(paint.Loss, 0.3*fx.Pulse(m.age, 0.03, 0.3))
	if isBoss(&m.Event) {
		s.rumble(0.12 * fx.Pulse(m.age, 0.02, 0.35))
	}
}

func (s *stage) castleChips(m moment) {
	dice := m.dice(0)
	at := s.above(m.at.Lerp(s.Gate(), 0.7), dice.Between(0.3, 0.9))
	s.pow(pow{at: at, radius: 0.55, angle: dice.Angle(), t: m.t * 3, spikes: 6, color: paint.Loss})
	s.debris(m, at, shot.Chip, spray{count: 3, speed: 6, size: 0.65, color: stone})
}

// castleFall: blasts walk over the shaking castle, and it comes down in a cloud of dust.
func (s *stage) castleFall(m moment) {
	const blasts, blastGap = 3, 0.36
	if s.Game.Castle.HP > 0 { // the run has reached its longest
		return
	}
	keep := s.keep()
	if shaking, ok := m.later(0, collapseSeconds); ok {
		s.castle.offset = fx.Tremble(m.age).Mul(0.09 * shaking.t * s.c.Shake()).Add(gfx.V(0, 0.3*fx.In(fx.Span(shaking.t, 0.7, 1))))
		s.rumble(0.05)
	}
	for i := range blasts {
		if blast, ok := m.later(blastGap*float32(i), blastGap*float32(i)+0.65); ok {
			at := s.moved(keep, gfx.Polar(float32(i)*2.2-1.6, 1.2))
			s.fireball(blast, at, 0.8)
			s.debris(blast, at, shot.Chip, spray{count: 5, speed: 9, size: 0.9, color: stone})
		}
	}
	if fall, ok := m.later(collapseSeconds-0.25, FallSeconds+0.6); ok {
		s.cloud(fall, keep, 0, spray{count: 10, speed: 2.3, size: 1.7, color: stone})
	}
	if fall, ok := m.later(collapseSeconds-0.15, FallSeconds); ok {
		s.fireball(fall, keep, 1.6)
		s.dust(fall, s.Gate(), 4)
		s.ripple(s.Gate(), 9, fall.t*1.3, paint.GoldDeep)
		s.debris(fall, keep, shot.Chip, spray{count: 22, speed: 17, size: 1.4, color: stone})
		s.rumble(0.3 * fx.Pulse(fall.age, 0.03, 1))
	}
}

// vignette reddens the corners, with a slow heartbeat, as the castle fails; and dims them once it has.
func (s *stage) vignette() gfx.Color {
	const beatsPerSecond = 0.8
	blood := gfx.Hex(0xF00A38)
	if s.Game.Over && s.Game.Castle.HP == 0 {
		return blood.Mix(s.c.Ink(), fx.Span(s.fallen, 0.3, FallSeconds)).Fade(0.6)
	}
	beat := fx.Sin(s.wall*beatsPerSecond*fx.Tau) * s.c.Comfort.Flashes
	return blood.Fade(alarm(s.Game) * (0.56 + 0.16*beat))
}
