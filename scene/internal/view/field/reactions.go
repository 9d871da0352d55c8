package field

import (
	"mergekeep/assets/model/shot"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/lore"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// steam boils up white, as wide as the ground that it scalds.
func steam(s *stage, m moment) {
	radius := units(m.Radius)
	s.particles.wave(m, m.at, radius, ice)
	s.particles.cloud(m, s.above(m.at, 0.3), 1, spray{count: 5, speed: radius * 0.85, size: 0.48 * s.blastScale(), color: gfx.Hex(0xEAF6FF)})
	s.particles.cloud(m.varied(1), s.above(m.at, 0.9+1.5*fx.Out(m.t)), 0, spray{count: 4, speed: 0.4, size: 0.55 * s.blastScale(), color: gfx.White})
	s.particles.droplets(m, s.hitPoint(m.Enemy, m.at), spray{count: 5, speed: 8, size: 0.11, color: paint.AttributeColor(kind.Water)})
}

// shatter blows apart the bricks or the ice that held its victim.
func shatter(s *stage, m moment) {
	at, dice := s.hitPoint(m.Enemy, m.at), m.dice(0)
	s.brush.starburst(starburst{at: at, radius: 1.5 * s.blastScale(), angle: dice.Angle(), t: m.t * 2.2, spikes: 5, color: gfx.Hex(0xC77DFF)})
	s.particles.streaks(m, at, spray{count: 9, speed: 2.2, size: 0.12, color: gfx.Hex(0xE6C8FF)})
	s.particles.debris(m, at, shot.Brick, spray{count: 5, speed: 11, size: 0.85})
	s.particles.debris(m.varied(1), at, shot.Chip, spray{count: 6, speed: 12, size: 0.9, color: ice})
}

// wildfire throws flames out to the edge of the blast.
func wildfire(s *stage, m moment) {
	s.particles.wave(m, m.at, units(m.Radius), ember)
	s.particles.fan(m, m.at, shot.Flame, spray{count: 6, speed: units(m.Radius), size: 0.85})
}

// bounce is one hop of a ball, which lands in a splash.
func bounce(s *stage, m moment) {
	const hopSeconds = 0.2
	ground, water := s.ToScreen(m.Aim), paint.AttributeColor(kind.Water)
	if hop, ok := m.later(0, hopSeconds); ok {
		s.particles.toss(kind.Ball, s.hitPoint(m.Enemy, m.at), s.above(ground, 0.5), hop.t)
	}
	if splash, ok := m.later(hopSeconds, 0.6); ok {
		s.brush.ripple(ground, 1, splash.t, water)
		s.brush.starburst(starburst{at: s.above(ground, 0.5), radius: 0.6, t: splash.t * 2, spikes: 5, color: paint.AttributeColor(kind.Ball)})
		s.particles.droplets(splash, s.above(ground, 0.5), spray{count: 5, speed: 6, size: 0.12, color: water})
	}
}

var reactionColors = [defense.ReactionCount]gfx.Color{
	defense.Steam: ice, defense.Shatter: gfx.Hex(0xD9A0FF), defense.Wildfire: paint.GoldDeep, defense.Bounce: gfx.Hex(0xA4F03C),
}

// reactionName says which reaction it was, so that a player learns what caused it.
func reactionName(s *stage, m moment) {
	if s.Film.Closeness < 0.2 {
		words := paint.Format("%s!", lore.Reaction(s.c, s.Game.Rules, m.Reaction).Name)
		s.labels.float(m, s.above(m.at, 1.7), words, 0.44, reactionColors[m.Reaction])
	}
}
