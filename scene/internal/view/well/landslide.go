package well

import (
	"math"

	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/quarry"
)

const landslideSeconds = 1.9

var indigo, magenta, ember = gfx.Hex(0x220A96), gfx.Hex(0xD81E8C), gfx.Hex(0xFF6A1E)

// isLandslide reports whether a clear is of four rows.
func isLandslide(e *quarry.Event) bool { return e.Count == quarry.StoneCells }

// isGrand reports whether an event gets all of a landslide's lights.
func isGrand(e *quarry.Event) bool {
	return isLandslide(e) || e.ClearedWell || e.Spin == quarry.FullSpin && e.Count > 1 || e.Finished
}

// heart is the middle of a clear's rows, or of a spin that cleared none.
func heart(e *quarry.Event) gfx.Vec2 {
	if e.Count == 0 {
		return gfx.V(width/2, centre(0, e.Piece.Y+1).Y)
	}
	return gfx.V(width/2, (centre(0, e.Rows[0]).Y+centre(0, e.Rows[e.Count-1]).Y)/2)
}

// landslideLight rises with a landslide and fades between two ages. One after another keep it up, and do not flash.
func (s *stage) landslideLight(from, to float32) (light float32) {
	shine := func(e *quarry.Event, age float32) {
		if isGrand(e) {
			light = max(light, fx.Out(fx.Span(age, 0, 0.2))-fx.InOut(fx.Span(age, from, to)))
		}
	}
	s.each(quarry.EventClear, to, shine)
	s.each(quarry.EventGameOver, to, shine)
	return light * s.c.Comfort.Flashes
}

func (s *stage) dusk() float32 { return s.landslideLight(1.45, landslideSeconds) }

// drawDusk turns the land to night for a landslide, so that its lights show.
func (s *stage) drawDusk() {
	if dusk := s.dusk(); dusk > 0 {
		s.c.Rect(s.c.Frame(), indigo.Fade(0.86*dusk))
	}
}

// drawGlory turns golden rays behind the well. They fade by way of orange and magenta, since thin gold over blue is grey.
func (s *stage) drawGlory() {
	const turnSeconds = 60
	light := s.landslideLight(1, 1.6)
	if light <= 0 {
		return
	}
	var turned float32
	if !s.c.Comfort.ReducedMotion {
		turned = fx.Tau * float32(math.Mod(s.Now/turnSeconds, 1))
	}
	side := 3400 * (0.6 + 0.4*light)
	s.c.Quad(s.c.Passes.Sunburst, gfx.Texture{}, gfx.BlendAlpha, gfx.Quad{
		Place: gfx.Centered(shaft.At(0.5, 0.68), side, side).Transform(), Size: gfx.V(2, 2), Params: [4]float32{turned},
		Color: magenta.Fade(light), Color2: ember.Fade(light * light), Color3: paint.Gold.Fade(light * light * light),
	})
}

// drawBlaze lights the well's back wall from below, behind the stones.
func (s *stage) drawBlaze() {
	light := s.landslideLight(0.6, 1.5) * (1 - s.haste)
	if light <= 0 {
		return
	}
	s.c.Box(shaft, paint.BoxStyle{Top: indigo.Fade(0.5 * light), Bottom: magenta.Fade(0.6 * light)})
	s.c.Box(gfx.R(0, height*0.6, width, height*0.4), paint.BoxStyle{Top: magenta.Fade(0.001), Bottom: ember.Fade(0.6 * light)})
}

// drawFireworks sends rockets up beside the well.
func (s *stage) drawFireworks(e *quarry.Event, age float32) {
	const rockets = 6
	if !isGrand(e) {
		return
	}
	aside := min(s.bounds.W/2+rocketReach, s.c.Size.X/2/s.place.X.X-rocketReach/2) // past the boards, if the frame has room
	for i := range rockets {
		dice := fx.Roll(e.ID+2, i)
		at := gfx.V(width/2+float32(i%2*2-1)*aside*dice.Between(0.92, 1.05), 60+190*float32(i/2)+dice.Between(0, 90))
		s.firework(at, age-0.15-0.12*float32(i), art.StoneColor(quarry.Stones[i]))
	}
}

const rocketReach = 150

func (s *stage) firework(at gfx.Vec2, age float32, color gfx.Color) {
	const seconds = 0.9
	if age < 0 || age > seconds {
		return
	}
	t, rays := age/seconds, s.c.Particles(16)
	s.c.Glow(at, rocketReach, rocketReach, color.Fade(0.6*s.c.Comfort.Flashes*fx.In(1-t)))
	for i := range rays {
		way := gfx.Polar(fx.Tau*float32(i)/float32(rays), rocketReach*(1-0.35*float32(i%2)))
		head := at.Add(way.Mul(fx.Out(t))).Add(gfx.V(0, 40*t*t))
		s.c.Line(at.Add(way.Mul(fx.Out(t)*fx.Lerp(0.35, 1, t))).Add(gfx.V(0, 40*t*t)), head, 13*(1-fx.In(t)), paint.BoxStyle{Top: paint.Lighten(color), Bottom: color})
		if i%2 == 0 {
			s.c.Twinkle(head, 24*fx.Arch(t), 0, color)
		}
	}
}
