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

func (b *brush) light(l light) {
	if l.color.A > 0 {
		b.lights = append(b.lights, l)
	}
}

func (b *brush) floorLight(l light) { b.floorLights = append(b.floorLights, l) }

// ripple spreads a ring along the ground, fading as t runs to 1.
func (b *brush) ripple(at gfx.Vec2, radius, t float32, color gfx.Color) {
	if t > 0 && t < 1 {
		b.floorLight(light{shape: ringLight, at: at, radius: radius * fx.Out(t), flat: 1 - groundSlant, color: color.Fade(1 - fx.In(t))})
	}
}

func (b *brush) drawLights(lights []light) {
	const ringWidth = 0.42
	for batch := glowLight; batch <= sparkLight; batch++ {
		for i := range lights {
			l := &lights[i]
			if min(l.shape, sparkLight) != batch {
				continue
			}
			switch radius := l.radius * b.Unit; l.shape {
			case glowLight:
				b.c.Glow(l.at, radius, radius*(1-l.flat), l.color.Fade(b.c.Look.Intensity.Glow))
			case ringLight:
				b.c.Shockwave(l.at, radius, radius*(1-l.flat), ringWidth, l.color)
			case sparkLight:
				b.c.Spark(l.at, radius, l.color)
			case twinkleLight:
				b.c.Twinkle(l.at, radius, l.angle, l.color)
			case streakLight:
				b.c.Streak(l.tail, l.at, radius, l.color)
			}
		}
	}
}

// halo marks the ground under a tower.
func (b *brush) halo(ground gfx.Vec2, color gfx.Color) {
	b.stain(ground, 1.02, 0, color.Fade(0.6))
	b.floorLight(light{shape: ringLight, at: ground, radius: 1.05, flat: 1 - groundSlant, color: color})
}
