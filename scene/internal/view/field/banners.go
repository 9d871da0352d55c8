package field

import (
	"unicode/utf8"

	"mergekeep/assets/model/shot"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
)

var (
	bossRed     = gfx.Hex(0xE0294A)
	bannerBlue  = gfx.Hex(0x4A6BF0)
	bannerRoyal = gfx.Hex(0x9A3FE8)
)

// presence brings a banner in with a spring, and takes it away at the end of its life.
func presence(age, life float32) (scale, opacity float32) {
	leaving := fx.Span(age, life-0.3, life)
	return fx.Spring(age/0.6) * (1 - 0.3*fx.In(leaving)), 1 - leaving
}

// ribbon draws a banner around the origin, with a folded tail at each end.
func (s *stage) ribbon(width, height float32, color gfx.Color) {
	deep := color.Mix(s.c.Ink(), 0.45)
	for _, side := range [...]float32{-1, 1} {
		s.c.Push(gfx.Place(gfx.V(side*width/2, height*0.16), side*0.14, side, 1), 1)
		for _, fork := range [...]float32{1, 0} {
			s.c.Box(gfx.R(-height*0.4, height*(0.34*fork-0.38), height*(1.1-0.2*fork), height*0.42), paint.BoxStyle{Top: color.Mix(deep, 0.5+0.3*fork), Bottom: deep, Radius: 10, Line: 5})
		}
		s.c.Pop()
	}
	band := gfx.Centered(gfx.Vec2{}, width, height)
	s.c.Box(band, paint.BoxStyle{Top: paint.Gold, Bottom: paint.GoldDeep, Radius: height * 0.2, Line: 5, Bevel: 4})
	s.c.Box(band.Inset(11), paint.BoxStyle{Top: color, Bottom: color.Mix(deep, 0.7), Radius: height*0.2 - 9, Line: 2.5, Inset: 6, Gloss: 0.3})
}

// title slams its letters in one at a time, from age 0.
func (s *stage) title(words string, at gfx.Vec2, size, width, age float32) {
	gap := min(0.06, 0.35/float32(utf8.RuneCountInString(words)))
	style := paint.TextStyle{Size: size, Color: paint.Cream, Lower: paint.Gold, Align: paint.Center, MaxWidth: width}
	s.c.Letters(words, at, style, func(letter int) (gfx.Transform, float32) {
		t := fx.Span(age-gap*float32(letter), 0, 0.45)
		scale := 1 + 0.9*fx.Wobble(t, 1.3)
		return gfx.Place(gfx.Vec2{}, 0, scale, scale), fx.Span(t, 0, 0.08)
	})
}

// caption is a line of small print on a dark plate, which reads over any fight.
func (s *stage) caption(words string, at gfx.Vec2) {
	const size, widest = 32, 680
	plate := gfx.Centered(at, min(s.c.TextWidth(words, size), widest)+size*1.4, size*1.7)
	s.c.Box(plate, paint.BoxStyle{Top: s.c.Ink().Fade(0.8), Radius: size})
	s.c.Text(words, at, paint.TextStyle{Size: size, Color: paint.Cream, Align: paint.Center, MaxWidth: widest, Bare: true})
}

// bannerSpot is high in the field, clear of a boss's bar and of the edge where it lands.
func (s *stage) bannerSpot() gfx.Vec2 {
	if s.Portrait {
		return s.Sight.At(0.5, 0.4)
	}
	return gfx.V(s.Sight.Center().X, s.Sight.Y+190)
}

// placeBanner draws around a point until Pop, smaller where the frame is too narrow for the widest banner.
func (s *stage) placeBanner(at gfx.Vec2, angle, scale, opacity float32) {
	scale *= s.bannerScale()
	s.c.Push(gfx.Place(at, angle, scale, scale), opacity)
}

// bannerScale is larger in a film, which is watched on small screens.
func (s *stage) bannerScale() float32 {
	const widest, filmed = 860, 1.5
	if s.filmed {
		return min(s.Sight.W/widest, filmed)
	}
	return min(s.Sight.W/widest, 1)
}

func (s *stage) waveBanner(m moment) {
	if s.celebrating || s.filmed {
		return
	}
	words := s.c.T("field.wave", m.Index)
	scale, opacity := presence(m.age, waveSeconds)
	s.placeBanner(s.bannerSpot(), 0, scale, opacity)
	s.ribbon(430, 112, bannerBlue)
	s.title(words, gfx.V(0, -3), 68, 370, m.age-0.15)
	if m.Index == s.Game.Rules.Waves.Victory {
		s.caption(s.c.T("field.last_wave"), gfx.V(0, 112))
	}
	s.c.Pop()
}

func (s *stage) bossBanner(m moment) {
	const width, height, portrait = 560, 130, 210
	if s.celebrating {
		return
	}
	monster := monsterOf(m.Enemy)
	words := paint.Format(glyph.Warning+" %s", s.c.T("field.boss", m.Enemy.Level))
	// It charges in from the enemies' side, and runs off towards the castle.
	slide := 1 - fx.Back(fx.Span(m.age, 0, 0.45)) - fx.In(fx.Span(m.age, entranceSeconds-0.35, entranceSeconds))
	s.placeBanner(s.bannerSpot().Add(gfx.V(slide*700, 20)), -0.035, 1, (1-fx.Span(max(slide, -slide), 0.3, 1))*fx.Span(s.Film.Closeness, 0.1, 0))
	s.ribbon(width, height, bossRed)
	face := gfx.V(-width/2+80, -22+5*fx.Sin(m.age*5))
	s.c.Glow(face, portrait*0.8, portrait*0.8, paint.GoldDeep.Fade(0.8))
	art.MonsterIcon(s.c, monster, gfx.Centered(face, portrait, portrait))
	s.c.Text(words, gfx.V(85, -30), paint.TextStyle{Size: 28, Align: paint.Center, MaxWidth: 330})
	s.title(s.c.T(monster.NameKey()), gfx.V(85, 16), 54, 335, m.age-0.2)
	s.c.Pop()
}

// victory waits for the boss to burst, then raises its banner among fireworks.
func (s *stage) victory(m moment) {
	const from = bossBurstSeconds + 0.3
	s.celebrating = true
	m, ok := m.later(from, victorySeconds)
	if !ok {
		return
	}
	at := s.Sight.At(0.5, 0.42)
	scale, opacity := presence(m.age, victorySeconds-from)
	const veilLifts, veilGone = 2.7, 3.3 // before the banner goes, since the run goes on behind it
	if veil := fx.Span(m.age, 0, 0.25) - fx.Span(m.age, veilLifts, veilGone); veil > 0 {
		Glory(s.c, s.c.Frame(), at, 440*s.bannerScale(), m.age*0.25, veil)
	}
	s.fireworks(m)
	s.drawPieces(s.pieces)
	s.drawLights(s.lights)
	s.pieces, s.lights = s.pieces[:0], s.lights[:0]

	s.placeBanner(at, 0, scale, opacity)
	s.ribbon(560, 160, bannerRoyal)
	s.title(s.c.T("field.victory"), gfx.V(0, -4), 104, 500, m.age-0.2)
	s.caption(s.c.T("field.victory_more"), gfx.V(0, 150))
	s.c.Pop()
	for i, spot := range [...]gfx.Vec2{{X: -135, Y: -122}, {X: 135, Y: -122}, {Y: -150}} {
		size := (54 + 22*float32(i/2)) * s.bannerScale() / s.Unit * fx.Spring((m.age-0.7-0.2*float32(i))/0.6) * opacity
		s.piece(piece{model: shot.Trophy, at: at.Add(spot.Mul(scale * s.bannerScale())), size: size, angle: spot.X / 500})
	}
}

func (s *stage) fireworks(m moment) {
	const rockets, gap, seconds = 8, 0.4, 1.3
	for i := range rockets {
		burst, ok := m.later(gap*float32(i), gap*float32(i)+seconds)
		if !ok {
			continue
		}
		dice, color := m.dice(800+i), paint.StarColor(i%5+1)
		at := s.Sight.At(0.5+float32(i%2*2-1)*dice.Between(0.2, 0.42), dice.Between(0.12, 0.7))
		s.streaks(burst, at, spray{count: 16, speed: 3.6, size: 0.2, color: color})
		s.twinkles(burst, at, spray{count: 8, speed: 12, size: 0.6, color: color})
		s.debris(burst, at, shot.Star, spray{count: 7, speed: 10, size: 1.1, color: color})
	}
}
