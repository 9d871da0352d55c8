package field

import (
	"mergekeep/assets/model/shot"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/landscape"
	"mergekeep/sim"
	"mergekeep/sim/defense"
)

var spellColors = [defense.SpellCount]gfx.Color{defense.Barrage: gfx.Hex(0xFFB424), defense.Frost: gfx.Hex(0x38C4FF), defense.Repair: paint.Gain}

// addAim shows where the spell that the player is aiming would fall.
func addAim(s *stage) {
	if aim := s.Aim; aim.Radius > 0 {
		at := s.ToScreen(aim.At)
		s.zones.add(zone{at: at, radius: units(aim.Radius), color: spellColors[aim.Spell]})
		mark := piece{model: shot.Shell, at: s.above(at, 0.75+0.1*fx.Sin(s.wall*4)), size: 1.2, angle: fx.Tau / 4}
		if aim.Spell == defense.Frost {
			mark.model, mark.size, mark.angle = shot.Snowflake, 1.6, s.wall
		}
		s.brush.piece(mark)
	}
}

// rocketsPerShell is how many rockets show one shell of a barrage, which hurts its whole circle.
const rocketsPerShell = 3

// rocketMark is where one rocket lands. It depends only on what both the falling shell and its event know.
func (l Layout) rocketMark(aim defense.Point, radius, shellsAfter, rocket int) gfx.Vec2 {
	dice := fx.Roll(uint64(aim.X)<<32|uint64(aim.Y), shellsAfter*rocketsPerShell+rocket)
	angle := float32(rocket)*fx.Tau/rocketsPerShell + float32(shellsAfter)*1.1
	return l.around(l.ToScreen(aim), angle, units(radius)*dice.Between(0.3, 0.7))
}

// addBarrage marks the ground while shells are still to fall, and draws those on their way down.
func addBarrage(s *stage) {
	const fallSeconds = 0.35
	spells, rules := &s.Game.Spells, &s.Game.Rules.Spells.Barrage
	if spells.Shells == 0 {
		return
	}
	s.zones.add(zone{at: s.ToScreen(spells.Aim), radius: units(rules.Radius), color: spellColors[defense.Barrage]})
	sky := gfx.V(-3.5, -9)
	for n := range spells.Shells {
		high := s.until(spells.Due+sim.Tick(n)*rules.Gap.Ticks()) / fallSeconds
		for rocket := 0; rocket < rocketsPerShell && high < 1; rocket++ {
			at := s.moved(s.rocketMark(spells.Aim, rules.Radius, spells.Shells-1-n, rocket), sky.Mul(max(high, 0)))
			s.brush.stroke(stroke{at, s.moved(at, sky.Mul(0.15)), 0.16, ember, paint.Gold, paint.Cream})
			s.brush.piece(piece{model: shot.Shell, at: at, size: 1.15, angle: sky.Mul(-1).Angle()})
		}
	}
}

// barrageCall fires a flare from the castle.
func barrageCall(s *stage, m moment) {
	from := s.above(s.castleMiddle(), 1.5)
	s.particles.cloud(m, from, 0, spray{count: 5, speed: 0.9, size: 0.5, color: paint.Cream})
	s.particles.streaks(m, from, spray{count: 8, speed: 2, size: 0.12, color: paint.Gold})
}

func shellBurst(s *stage, m moment) {
	for rocket := range rocketsPerShell {
		mark := s.rocketMark(m.Pos, m.Radius, m.Count, rocket)
		blast := m.varied(rocket)
		s.particles.fireball(blast, s.above(mark, 0.35), 0.72*s.blastScale())
		s.particles.debris(blast, mark, shot.Chip, spray{count: 3, speed: 10, size: 0.7, color: landscape.Dust(s.Theme).Mix(soot, 0.5)})
		s.brush.stain(mark, 0.7*fx.Out(fx.Span(m.t, 0, 0.2)), 0.2, s.c.Ink().Fade(0.25*shrink(m.t)))
	}
	s.brush.floorLight(light{shape: ringLight, at: m.at, radius: units(m.Radius) * fx.Out(m.t), flat: 1 - s.squash(), color: paint.Gold.Fade(1 - m.t)})
	s.quake.rumble(0.09 * fx.Pulse(m.age, 0.02, 0.25))
}

const frostSeconds = 3.2

// frost glazes its circle, and raises a crown of icicles around it, which then melt.
func frost(s *stage, m moment) {
	const icicles = 16
	radius, flat, thaw := units(m.Radius), 1-s.squash(), fx.Span(m.t, 1, 0.75)
	spread := fx.Out(fx.Span(m.age, 0, 0.35))
	s.brush.groundPuff(puff{at: m.at, radius: radius * 1.04 * spread, flat: flat, lumps: 0.05, turn: 0.2, color: spellColors[defense.Frost].Fade(0.55 * thaw), shade: spellColors[defense.Frost].Fade(0.65 * thaw)})
	s.brush.groundPuff(puff{at: m.at, radius: radius * 0.9 * spread, flat: flat, lumps: 0.1, turn: -0.4, color: gfx.White.Fade(0.55 * thaw), shade: ice.Fade(0.55 * thaw)})
	for i := range icicles {
		dice, angle := m.dice(i), float32(i)*fx.Tau/icicles
		size := dice.Between(0.7, 1.25) * fx.Spring((m.age-dice.Between(0.1, 0.3))/0.5) * fx.Out(thaw)
		s.brush.missile(piece{model: shot.Icicles, at: s.around(m.at, angle, radius*dice.Between(0.92, 1)), size: size, angle: 0.4 * fx.Cos(angle)})
	}
	if gust, ok := m.later(0, 1); ok {
		s.particles.wave(gust, m.at, radius*1.1, ice)
		s.particles.fan(gust, m.at, shot.Snowflake, spray{count: 9, speed: radius * 0.85, size: 1.1})
		s.particles.twinkles(gust, m.at, spray{count: 10, speed: 11, size: 0.5, color: ice})
		s.brush.piece(piece{model: shot.Snowflake, at: s.above(m.at, 0.8+0.5*gust.t), size: 2.3 * fx.Spring(gust.t*2) * shrink(gust.t), angle: gust.t * 1.5})
	}
}

const repairSeconds = 1.6

// repair: bricks fly into the walls, and golden hammers knock them home.
func repair(s *stage, m moment) {
	const bricks, hammers, knocks = 10, 3, 3
	middle := s.castleMiddle()
	s.castle.wash = s.flashing(paint.Gain, 0.3*fx.Pulse(m.age, 0.15, 1.2))
	s.brush.ripple(s.Gate(), 4, m.t*1.6, paint.Gain)
	for i := range s.c.Particles(bricks) {
		dice := m.dice(i)
		if t := fx.Span(m.age-0.07*float32(i), 0, 0.45); t > 0 && t < 1 {
			to := s.moved(middle, gfx.Polar(dice.Angle(), 1.1))
			s.brush.piece(piece{model: shot.Brick, at: s.lobbed(s.moved(to, gfx.Polar(dice.Between(-2.2, 0.3), 3)), to, 0.8, t), size: 1.2 * min(1, 4*fx.Arch(t)), angle: 5 * t})
		}
	}
	for i := range hammers {
		at := s.moved(middle, gfx.V(0.9+0.5*float32(i%2), 1.3*float32(i-1)))
		if s.Portrait {
			at = s.moved(middle, gfx.V(2.3*float32(i-1)+0.7, -0.6))
		}
		swing := fx.Fract(m.t*knocks + float32(i)/hammers)
		s.brush.piece(piece{model: shot.Hammer, at: at, size: 1.4 * fx.Spring(m.t*4) * shrink(m.t), angle: 0.4 - 1.7*fx.In(fx.Span(swing, 0.6, 1)) - 1.7*fx.Span(swing, 0.4, 0)})
		s.brush.starburst(starburst{at: s.moved(at, gfx.V(-1, 0.1)), radius: 0.55 * shrink(m.t), t: swing * 3, spikes: 6, color: paint.Gold})
	}
	s.particles.rising(m, middle, shot.Cross, spray{count: 5, speed: 1.2, size: 1.1})
	s.labels.float(m, s.above(middle, 1.2), m.amount("+", ""), 0.8, paint.Gain)
}
