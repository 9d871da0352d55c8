package field

import (
	"mergekeep/assets/model/shot"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/landscape"
	"mergekeep/sim/kind"
)

var (
	blaze = gfx.Hex(0xFFF07A)
	ember = gfx.Hex(0xFF5A24)
	soot  = gfx.Hex(0x6E6680)
	stone = gfx.Hex(0xC5C8DE)
)

// impact is each attribute's own blow. A bomb's is its explosion.
func (s *stage) impact(m moment) {
	dice, color := m.dice(0), paint.AttributeColor(m.Tower.Attribute)
	at := s.moved(s.chest(m.Enemy, m.at), gfx.Polar(dice.Angle(), monsterOf(m.Enemy).Radius()*0.4))
	blow := pow{at: at, radius: 0.62, angle: dice.Angle(), t: m.t * 1.8, spikes: 6, color: color}
	switch m.Tower.Attribute {
	case kind.Plain:
		blow.color = paint.Cream
		s.debris(m, at, shot.Chip, spray{count: 2, speed: 5, size: 0.4, color: stone})
	case kind.Water:
		blow.spikes, blow.radius = 11, 0.75
		s.droplets(m, at, spray{count: 8, speed: 6, size: 0.13, color: color})
		s.ripple(m.at, 0.95, m.t, color)
	case kind.Fire:
		s.cloud(m, at, 0, spray{count: 4, speed: 0.5, size: 0.28, color: blaze.Mix(ember, m.t)})
		s.debris(m, at, shot.Flame, spray{count: 2, speed: 5, size: 0.45})
	case kind.Ball: // it bounces off
		blow.spikes = 5
		s.debris(m, at, shot.Ball, spray{count: 1, speed: 8, size: 0.9})
		s.light(light{shape: ringLight, at: at, radius: 0.65 * fx.Out(m.t), color: color.Fade(1 - m.t)})
	case kind.Power:
		blow.spikes, blow.radius = 8, 1
		s.streaks(m, at, spray{count: 6, speed: 1.3, size: 0.1, color: color})
		s.debris(m, at, shot.Bolt, spray{count: 2, speed: 6, size: 0.5})
	case kind.Wall:
		blow.color = paint.GoldDeep
		s.dust(m, m.at, 0.65)
		s.debris(m, at, shot.Brick, spray{count: 3, speed: 6, size: 0.6})
	case kind.Blood: // two fangs snap shut
		gape := 0.14 + 0.4*(1-fx.In(fx.Span(m.t, 0, 0.25)))
		for _, jaw := range [...]float32{-1, 1} {
			s.piece(piece{model: shot.Fang, at: s.above(at, gape*jaw), angle: -jaw * fx.Tau / 4, size: 1.15 * shrink(m.t)})
		}
		blow.t = 1
		s.droplets(m, at, spray{count: 4, speed: 5, size: 0.1, color: color})
	}
	blow.radius *= s.fineness()
	s.pow(blow)
}

func (s *stage) critical(m moment) {
	at, dice := s.chest(m.Enemy, m.at), m.dice(0)
	s.pow(pow{at: at, radius: 1.35 * s.fineness(), angle: dice.Angle(), t: m.t * 1.15, spikes: 9, color: ember})
	s.streaks(m, at, spray{count: 8, speed: 1.9, size: 0.11, color: paint.Gold})
}

// blastRadius is a blast's reach in model units, held to what the picture can bear.
func blastRadius(m moment) float32 { return min(float32(m.Radius)/modelPixels, 4) }

// bombPop is what every bomb gets, even where explosions are too many to show.
func (s *stage) bombPop(m moment) {
	at, dice := s.chest(m.Enemy, m.at), m.dice(0)
	s.flare(m, at, 0.5*s.fineness())
	s.debris(m, at, shot.Chip, spray{count: 2, speed: 7, size: 0.45, color: soot})
	s.pow(pow{at: at, radius: 0.95 * s.fineness(), angle: dice.Angle(), t: m.t * 2, spikes: 8, color: paint.GoldDeep})
}

func (s *stage) explosion(m moment) {
	reach, dice := blastRadius(m), m.dice(0)
	at, size := s.above(m.at, 0.5), (0.8+0.14*reach)*s.fineness()
	if wave, ok := m.later(0, 0.45); ok {
		s.stains = append(s.stains, puff{
			at: m.at, radius: reach * 0.8 * fx.Out(wave.t), flat: 1 - groundSlant, lumps: 0.1, turn: 0.4,
			color: paint.GoldDeep.Fade(0.45 * (1 - wave.t)), shade: ember.Fade(0.45 * (1 - wave.t)),
		})
		s.ripple(m.at, reach*0.8, wave.t, paint.Gold)
	}
	s.fireball(m, at, size)
	s.debris(m, at, shot.Chip, spray{count: 6, speed: 11, size: 0.7, color: landscape.Dust(s.Theme).Mix(soot, 0.5)})
	s.pow(pow{at: at, radius: size * 1.7, angle: dice.Angle(), t: m.t * 4.5, spikes: 10, color: paint.GoldDeep})
}

// fireball burns for most of its moment, throws embers, and leaves smoke rising behind it.
func (s *stage) fireball(m moment, at gfx.Vec2, size float32) {
	const burnShare = 0.72
	if smoke := m; m.t > 0.1 {
		smoke.t = fx.Span(m.t, 0.1, 1)
		s.cloud(smoke, s.above(at, size*(0.3+0.8*smoke.t)), 0, spray{count: 4, speed: size * 0.7, size: size * 0.68, color: soot.Mix(stone, smoke.t)})
	}
	if fire := m; m.t < burnShare {
		fire.t /= burnShare
		s.flare(fire, at, size)
	}
	s.droplets(m, at, spray{count: 5, speed: 9 * size, size: 0.09, color: paint.GoldDeep})
	s.light(light{shape: glowLight, at: at, radius: size * 2, color: s.flashing(paint.GoldDeep, 0.6*fx.Pulse(m.t, 0.05, 0.35))})
}

// flare is one billow of flame: lobes that redden around a yellow heart.
func (s *stage) flare(m moment, at gfx.Vec2, size float32) {
	s.cloud(m, at, 0, spray{count: 3 + 4*size, speed: size * 0.75, size: size * 0.68, color: paint.GoldDeep.Mix(ember, m.t)})
	heart := blaze.Mix(paint.GoldDeep, fx.In(m.t))
	s.smoke = append(s.smoke, puff{
		at: s.above(at, size*0.6*m.t), radius: size * 0.75 * fx.Lerp(0.4, 1, fx.Out(fx.Span(m.t, 0, 0.3))) * shrink(fx.Span(m.t, 0, 0.85)),
		color: heart, shade: heart.Mix(paint.GoldDeep, 0.5), lumps: 0.16, turn: m.t - 0.5,
	})
}

func (s *stage) scorch(m moment) {
	radius, char := blastRadius(m)*0.42*fx.Out(fx.Span(m.age, 0, 0.15)), s.c.Ink().Mix(ember, 0.2).Fade(0.16*fx.Span(m.t, 1, 0.3))
	s.stain(m.at, radius, 0.16, char)
	s.stain(m.at, radius*0.6, 0.1, char)
}

func (s *stage) promotion(m moment) {
	at, color := s.chest(m.Enemy, m.at), paint.StarColor(m.Enemy.Star)
	s.ripple(m.at, 1.3, m.t*1.6, color)
	s.debris(m, at, shot.Star, spray{count: 5, speed: 7, size: 0.7, color: color})
	words := paint.Format(glyph.Up+"%d"+glyph.Star, m.Enemy.Star)
	s.float(m, s.above(at, 0.9), words, 0.45, color)
}

// bite leaves two dripping punctures, which go where the victim goes.
func (s *stage) bite(m moment) {
	victim := s.Game.Enemy(m.Enemy.ID)
	if victim == nil {
		return
	}
	at, color := s.chest(m.Enemy, s.groundOf(victim)), paint.AttributeColor(kind.Blood)
	for _, side := range [...]float32{-1, 1} {
		drip := fx.In(fx.Span(m.t, 0.15+0.1*side, 1))
		s.piece(piece{
			model: shot.Blood, at: s.moved(at, gfx.V(0.15+0.1*side, 0.35*drip)), angle: fx.Tau / 4,
			size: 0.42 * fx.Span(m.t, 0.1, 0.25) * shrink(m.t), stretch: 0.3 * drip,
		})
	}
	s.stain(m.at, 0.3*fx.Out(m.t), 0.2, color.Fade(0.5*shrink(m.t)))
}

// bloodFlight carries what a bite has drained to the castle.
func (s *stage) bloodFlight(m moment) {
	const flightSeconds = 0.8
	from, to, color := s.chest(m.Enemy, m.at), s.keep(), paint.AttributeColor(kind.Blood)
	if flying, ok := m.later(0, flightSeconds); ok {
		control := s.above(from.Lerp(to, 0.3), 3)
		for i := range 5 {
			t := fx.In(flying.t) - 0.025*float32(i+1)
			if t > 0 {
				s.smoke = append(s.smoke, puff{at: fx.Curve(from, control, to, t), radius: 0.13 - 0.02*float32(i), color: color, shade: color})
			}
		}
		s.piece(piece{model: shot.Heart, at: fx.Curve(from, control, to, fx.In(flying.t)), size: fx.Spring(flying.t * 2)})
	}
	if arrived, ok := m.later(flightSeconds, healSeconds); ok {
		s.twinkles(arrived, to, spray{count: 3, speed: 3, size: 0.3, color: paint.Gain})
		if s.DamageNumbers {
			s.float(arrived, to, m.amount("+", ""), 0.4, paint.Gain)
		}
	}
}
