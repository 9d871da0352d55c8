package well

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/score"
	"mergekeep/sim/kind"
	"mergekeep/sim/quarry"
)

const praiseSeconds, landslideSeconds, levelSeconds, chestSeconds = 1.3, 1.9, 1.6, 1.3

// isLandslide reports whether a clear is of four rows.
func isLandslide(e *quarry.Event) bool { return e.Count == quarry.StoneCells }

// heart is the middle of a clear's rows.
func heart(e *quarry.Event) gfx.Vec2 {
	return gfx.V(width/2, (centre(0, e.Rows[0]).Y+centre(0, e.Rows[e.Count-1]).Y)/2)
}

// drawDusk dims the land for a landslide, so that its lights show. One after another keep it dim, and do not flash.
func (s *stage) drawDusk() {
	var dusk float32
	s.each(quarry.EventClear, landslideSeconds, func(e *quarry.Event, age float32) {
		if isLandslide(e) {
			dusk = max(dusk, fx.Out(fx.Span(age, 0, 0.25))-fx.InOut(fx.Span(age, 1.1, landslideSeconds)))
		}
	})
	if dusk *= s.c.Comfort.Flashes; dusk > 0 {
		s.c.Rect(s.c.Frame(), gfx.Hex(0x2A1266).Fade(0.66*dusk))
	}
}

// drawGlory fans golden beams out behind the well, for a landslide.
func (s *stage) drawGlory(e *quarry.Event, age float32) {
	const beams = 6
	if !isLandslide(e) {
		return
	}
	light := paint.Gold.Fade(s.c.Comfort.Flashes * (fx.Span(age, 0, 0.2) - fx.InOut(fx.Span(age, 0.8, landslideSeconds))))
	for i := range beams {
		lift := (float32(i)*0.26 + 0.05) * (0.6 + 0.4*fx.Out(age/landslideSeconds))
		s.c.Beam(gfx.V(width, heart(e).Y), -lift, 1500, 60, 330, light)
		s.c.Beam(gfx.V(0, heart(e).Y), fx.Tau/2+lift, 1500, 60, 330, light)
	}
}

// drawLandslide sends a shock wave out, and fireworks up from the towers.
func (s *stage) drawLandslide(e *quarry.Event, age float32) {
	const waveSeconds, rockets = 0.6, 6
	if !isLandslide(e) {
		return
	}
	wave := fx.Span(age, crackSeconds, crackSeconds+waveSeconds)
	s.c.Shockwave(heart(e), 760*fx.Out(wave), 330*fx.Out(wave), 0.22, paint.Gold.Fade(s.c.Comfort.Flashes*fx.In(1-wave)))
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

// drawPraise names a clear and its points in the clear air over the stack.
func (s *stage) drawPraise(e *quarry.Event, age float32) {
	const perLetter = 0.025
	c, row := s.c, min(max(quarry.Height-e.Stack-6, 5), 10)
	at := gfx.V(width/2, float32(row)*cell-26*fx.Out(age/praiseSeconds))
	c.PushScale(at, fx.Spring(fx.Span(age, crackSeconds, 0.6)), 1-fx.Span(age, praiseSeconds-0.25, praiseSeconds))
	defer c.Pop()
	style := paint.TextStyle{Size: 40 + 6*float32(e.Count), Color: gfx.White, Lower: paint.TimeCyan, Align: paint.Center, MaxWidth: width + 3*cell}
	if e.Count > 1 {
		title := style
		if isLandslide(e) {
			title.Size, title.Color, title.Lower = 112, paint.Cream, paint.GoldDeep
		}
		c.Letters(c.T("quarry.clear_"+paint.Whole(e.Count)), at.Sub(gfx.V(0, title.Size*0.7)), title, func(letter int) (gfx.Transform, float32) {
			return gfx.Place(gfx.V(0, -0.3*fx.Arch(fx.Span(age-perLetter*float32(letter), 0.15, 0.4))), 0, 1, 1), 1
		})
	}
	style.Color, style.Lower = paint.Cream, paint.Gold
	c.Text("+"+score.Points(int64(e.Points)), at.Add(gfx.V(0, 16)), style)
	if e.Streak > 1 {
		c.Text(c.T("quarry.streak", e.Streak), at.Add(gfx.V(0, 72)), paint.TextStyle{Size: 36, Lower: paint.GemPink, Align: paint.Center})
	}
}

// drawLevelUp cheers on the level's board, clear of the well.
func (s *stage) drawLevelUp(_ *quarry.Event, age float32) {
	at := s.level.At(0.5, 0).Sub(gfx.V(0, 20*fx.Out(age/levelSeconds)))
	s.c.Shockwave(s.level.Center(), rocketReach*fx.Out(age/levelSeconds), rocketReach*fx.Out(age/levelSeconds), 0.3, paint.Gain.Fade(s.c.Comfort.Flashes*fx.In(1-age/levelSeconds)))
	s.c.PushScale(at, fx.Spring(age/0.5), 1-fx.Span(age, levelSeconds-0.3, levelSeconds))
	s.c.Text(glyph.Up+" "+s.c.T("quarry.level_up"), at, paint.TextStyle{Size: 54, Lower: paint.Gain, Align: paint.Center, MaxWidth: s.level.W + cell})
	s.c.Pop()
}

// drawChestFlight pops a chest out of its gauge, and flies it to the button. Its tier is the reveal's to tell.
func (s *stage) drawChestFlight(_ *quarry.Event, age float32) {
	from := s.chest.At(0.8, 0.5)
	to := gfx.V(from.X, s.c.Size.Y/s.place.X.X+2*chestSide)
	if s.ChestButton != (gfx.Vec2{}) {
		to = s.ChestButton.Sub(s.place.Origin).Mul(1 / s.place.X.X)
	}
	flown := fx.In(fx.Span(age, 0.7, chestSeconds))
	hover := from.Sub(gfx.V(0, 24*fx.Back(fx.Span(age, 0, 0.35))))
	at, size := fx.Curve(hover, gfx.V(from.X+60, min(hover.Y, to.Y)), to, flown), 1+0.9*fx.Spring(age/0.6)*(1-flown)
	s.c.Glow(at, 90*size, 90*size, paint.Gold.Fade(0.7*(1-flown)))
	s.c.PushMotion(gfx.Place(at, 0.2*fx.Wobble(age/0.8, 2.25), size/2, size/2), 1)
	art.ChestIcon(s.c, kind.Common, gfx.Centered(gfx.Vec2{}, 2*chestSide, 2*chestSide))
	s.c.Pop()
}
