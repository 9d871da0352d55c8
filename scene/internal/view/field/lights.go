package field

import (
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
)

type lightShape uint8

// In the order that they are drawn; the last three share a shader.
const (
	glowLight lightShape = iota
	ringLight
	sparkLight
	twinkleLight
	streakLight
)

type light struct {
	shape    lightShape
	at, tail gfx.Vec2
	// flat squashes a glow or a ring.
	radius, flat, angle float32
	color               gfx.Color
}

func (s *stage) light(l light) {
	if l.color.A > 0 {
		s.lights = append(s.lights, l)
	}
}

// ripple spreads a ring along the ground, fading as t runs to 1.
func (s *stage) ripple(at gfx.Vec2, radius, t float32, color gfx.Color) {
	if t > 0 && t < 1 {
		s.floorLights = append(s.floorLights, light{shape: ringLight, at: at, radius: radius * fx.Out(t), flat: 1 - groundSlant, color: color.Fade(1 - fx.In(t))})
	}
}

func (s *stage) drawLights(lights []light) {
	const ringWidth = 0.42
	for batch := glowLight; batch <= sparkLight; batch++ {
		for i := range lights {
			l := &lights[i]
			if min(l.shape, sparkLight) != batch {
				continue
			}
			switch radius := l.radius * s.Unit; l.shape {
			case glowLight:
				s.c.Glow(l.at, radius, radius*(1-l.flat), l.color.Fade(s.c.Look.Intensity.Glow))
			case ringLight:
				s.c.Shockwave(l.at, radius, radius*(1-l.flat), ringWidth, l.color)
			case sparkLight:
				s.c.Spark(l.at, radius, l.color)
			case twinkleLight:
				s.c.Twinkle(l.at, radius, l.angle, l.color)
			case streakLight:
				s.c.Streak(l.tail, l.at, radius, l.color)
			}
		}
	}
}
