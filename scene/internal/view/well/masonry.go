package well

import (
	"math"

	"mergekeep/assets/model/castle"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/toon"
	"mergekeep/scene/internal/view/landscape"
	"mergekeep/sim/quarry"
)

var (
	shaftTop, shaftBottom = gfx.Hex(0x2C2160), gfx.Hex(0x171038)
	alarmRed              = gfx.Hex(0xFF2E4C)
)

const towerAside = (quarry.Width/2 + castle.WellTowerRadius + 0.16) * cell // from the well's middle

// throb swings slowly between 0 and the alarm's strength. In haste it is off, or it would blink with the stack.
func (s *stage) throb() float32 {
	const seconds = 1.2
	return alarm(s.Game) * (1 - s.haste) * (0.75 + 0.25*s.c.Comfort.Flashes*fx.Sin(fx.Tau*float32(math.Mod(s.Now/seconds, 1))))
}

func (s *stage) drawLand() {
	frame := s.c.Frame()
	site := landscape.Vista(s.Theme, frame)
	site.Field = gfx.R(0, frame.H*0.56, frame.W, frame.H*0.38)
	site.Gate, site.Unit = site.Field.At(0.5, 0.8), min(frame.H/19, frame.W/14)
	vignette := s.c.Ink().Fade(0.4).Mix(alarmRed.Fade(0.7), s.throb())
	s.land.Draw(s.c, site, landscape.Weather{Time: s.Now, Vignette: vignette})
}

// jolt is how far the well is knocked out of place: down by a hard drop, and about by a landslide or the end.
func (s *stage) jolt() (by gfx.Vec2) {
	const dip, dipSeconds, quakeSeconds = 7, 0.3, 0.5
	by.Y = dip * fx.Wobble(s.since(quarry.EventHardDrop)/dipSeconds, 1.25)
	quake := func(age, size float32) { by = by.Add(fx.Tremble(age).Mul(size * fx.In(1-age/quakeSeconds))) }
	s.each(quarry.EventClear, quakeSeconds, func(e *quarry.Event, age float32) { quake(age, 0.8*float32(e.Count*e.Count)) })
	s.each(quarry.EventGameOver, quakeSeconds, func(_ *quarry.Event, age float32) {
		if !s.Game.Finished {
			quake(age, 16)
		}
	})
	return by.Mul(s.c.Shake() * (1 - s.haste))
}

// drawShaft is the well's back wall: dark and ruled, so that the stones and their columns read at a glance.
func (s *stage) drawShaft() {
	const joint, spawnRows, overlap = 2, 2, 20
	c, heat := s.c, s.throb()
	c.Shadow(gfx.V(width/2, height+56), width*0.92, 40, landscape.Shadow(s.Theme))
	for _, x := range [...]float32{-overlap, width - 1} {
		c.Rect(gfx.R(x, 0, overlap+1, height), shaftBottom)
	}
	for y := range quarry.Height {
		depth := float32(y) / quarry.Height
		color := shaftTop.Mix(shaftBottom, depth).Mix(alarmRed, 0.5*heat*fx.In(1-fx.Span(depth, 0, 0.4)))
		for x := -y % 2; x < quarry.Width; x += 2 { // bricks in a running bond, each of its own tone
			dice := fx.Roll(uint64(y), x+1)
			brick := gfx.R(float32(x)*cell, float32(y)*cell, 2*cell, cell+1).Intersect(shaft)
			c.Rect(brick, color.Mix(paint.Lavender, dice.Between(0, 0.055)))
		}
	}
	s.drawBlaze()
	groove := paint.Lavender.Fade(0.09)
	for x := range quarry.Width + 1 {
		c.Rect(gfx.R(float32(x)*cell-joint/2, 0, joint, height), groove)
	}
	for y := 1; y < quarry.Height; y++ {
		c.Rect(gfx.R(0, float32(y)*cell-joint/2, width, joint), groove.Fade(0.6))
	}
	c.Rect(gfx.R(0, spawnRows*cell-joint, width, 2*joint), paint.Lavender.Fade(0.14).Mix(paint.Loss, heat))
}

// drawMasonry stands the towers on their footing, with a brass beam between them.
func (s *stage) drawMasonry() {
	const storeys, line, pitch = 4, 0.085, 7
	c := s.c
	piece := func(name string, variant int, at gfx.Vec2, build func(toon.Key) toon.Figure) {
		sprite := c.Bake(toon.Key{Name: name, Variant: [3]int16{int16(variant)}}, cell, build)
		c.Sprite(sprite, gfx.Place(at, 0, cell, cell), gfx.White, gfx.Color{})
	}
	brass := paint.BoxStyle{Top: paint.Gold, Bottom: paint.GoldDeep, Radius: 8, Line: 4, Bevel: 3, Brushed: 1}
	for _, x := range [...]float32{-24, width} {
		c.Box(gfx.R(x, -10, 24, 3*cell), brass)
	}
	c.Box(gfx.R(-34, -28, width+68, 28), brass)
	for x := range quarry.Width {
		c.Disc(gfx.V(centre(x, 0).X, -14), 6.5, paint.BoxStyle{Top: paint.Cream, Bottom: paint.GoldDeep, Line: 2.2})
	}
	rise := castle.StoreyHeight * cell * fx.Cos(pitch*fx.Tau/360)
	for _, x := range [...]float32{width/2 - towerAside, width/2 + towerAside} {
		for n := range storeys {
			piece("well storey", n+1, gfx.V(x, height-float32(n)*rise), func(key toon.Key) toon.Figure {
				return toon.Figure{Mesh: castle.Storey(int(key.Variant[0])), Pitch: pitch, Line: line}
			})
		}
		piece("well turret", int(art.CastleStyle(c)), gfx.V(x, height-storeys*rise), func(key toon.Key) toon.Figure {
			return toon.Figure{Mesh: castle.TurretIn(castle.Style(key.Variant[0])), Pitch: pitch, Line: line}
		})
	}
	piece("well footing", 0, gfx.V(width/2, height+3), func(toon.Key) toon.Figure {
		return toon.Figure{Mesh: castle.Footing(2*towerAside/cell + 2.4), Line: line}
	})
}
