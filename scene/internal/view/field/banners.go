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

// banners draws the ribbons that announce a wave, a boss or the victory.
type banners struct {
	*instant
	// celebrating is set while the victory's banner is up, which keeps the others away.
	celebrating bool
}

// presence brings a banner in with a spring, and takes it away at the end of its life.
func presence(age, life float32) (scale, opacity float32) {
	leaving := fx.Span(age, life-0.3, life)
	return fx.Spring(age/0.6) * (1 - 0.3*fx.In(leaving)), 1 - leaving
}

// ribbon draws a banner around the origin, with a folded tail at each end.
func (bn *banners) ribbon(width, height float32, color gfx.Color) {
	deep := color.Mix(bn.c.Ink(), 0.45)
	for _, side := range [...]float32{-1, 1} {
		bn.c.Push(gfx.Place(gfx.V(side*width/2, height*0.16), side*0.14, side, 1), 1)
		for _, fork := range [...]float32{1, 0} {
			bn.c.Box(gfx.R(-height*0.4, height*(0.34*fork-0.38), height*(1.1-0.2*fork), height*0.42), paint.BoxStyle{Top: color.Mix(deep, 0.5+0.3*fork), Bottom: deep, Radius: 10, Line: 5})
		}
		bn.c.Pop()
	}
	band := gfx.Centered(gfx.Vec2{}, width, height)
	bn.c.Box(band, paint.BoxStyle{Top: paint.Gold, Bottom: paint.GoldDeep, Radius: height * 0.2, Line: 5, Bevel: 4})
	bn.c.Box(band.Inset(11), paint.BoxStyle{Top: color, Bottom: color.Mix(deep, 0.7), Radius: height*0.2 - 9, Line: 2.5, Inset: 6, Gloss: 0.3})
}

// title slams its letters in one at a time, from age 0.
func (bn *banners) title(words string, at gfx.Vec2, size, width, age float32) {
	gap := min(0.06, 0.35/float32(utf8.RuneCountInString(words)))
	style := paint.TextStyle{Size: size, Color: paint.Cream, Lower: paint.Gold, Align: paint.Center, MaxWidth: width}
	bn.c.Letters(words, at, style, func(letter int) (gfx.Transform, float32) {
		t := fx.Span(age-gap*float32(letter), 0, 0.45)
		scale := 1 + 0.9*fx.Wobble(t, 1.3)
		return gfx.Place(gfx.Vec2{}, 0, scale, scale), fx.Span(t, 0, 0.08)
	})
}

// caption is a line of small print on a dark plate, which reads over any fight.
func (bn *banners) caption(words string, at gfx.Vec2) {
	const size, widest = 32, 680
	plate := gfx.Centered(at, min(bn.c.TextWidth(words, size), widest)+size*1.4, size*1.7)
	bn.c.Box(plate, paint.BoxStyle{Top: bn.c.Ink().Fade(0.8), Radius: size})
	bn.c.Text(words, at, paint.TextStyle{Size: size, Color: paint.Cream, Align: paint.Center, MaxWidth: widest, Bare: true})
}

// spot is high in the field, clear of a boss's bar and of the edge where it lands.
func (bn *banners) spot() gfx.Vec2 {
	switch {
	case bn.overRoads() && bn.Portrait: // the entrances are at the top, so it lies over the castle, above a boss's bar
		return bn.sight.At(0.5, 1).Sub(gfx.V(0, 135))
	case bn.overRoads():
		return gfx.V(bn.sight.Center().X, bn.sight.Y+112)
	case bn.Portrait:
		return bn.sight.At(0.5, 0.4)
	}
	return gfx.V(bn.sight.Center().X, bn.sight.Y+190)
}

// push draws around a point until Pop, smaller where the frame is too narrow for the widest banner.
func (bn *banners) push(at gfx.Vec2, angle, scale, opacity float32) {
	scale *= bn.scale()
	bn.c.Push(gfx.Place(at, angle, scale, scale), opacity)
}

// scale is larger in a film, which is watched on small screens.
func (bn *banners) scale() float32 {
	const widest, filmed = 860, 1.5
	if bn.filmed {
		return min(bn.sight.W/widest, filmed)
	}
	if bn.overRoads() && !bn.celebrating {
		return min(bn.sight.W/widest, 0.68)
	}
	return min(bn.sight.W/widest, 1)
}

// inTheWay reports whether the player has stopped the battle to look at what a banner would cover.
func (bn *banners) inTheWay() bool { return bn.Paused && bn.overRoads() }

func waveBanner(s *stage, m moment) {
	if s.banners.celebrating || s.filmed || s.banners.inTheWay() {
		return
	}
	words := s.c.T("field.wave", m.Index)
	scale, opacity := presence(m.age, waveSeconds)
	s.banners.push(s.banners.spot(), 0, scale, opacity)
	s.banners.ribbon(430, 112, bannerBlue)
	s.banners.title(words, gfx.V(0, -3), 68, 370, m.age-0.15)
	if m.Index == s.Game.Rules.VictoryWave() {
		s.banners.caption(s.c.T("field.last_wave"), gfx.V(0, 112))
	}
	s.c.Pop()
}

func bossBanner(s *stage, m moment) {
	const width, height, portrait = 560, 130, 210
	if s.banners.celebrating || s.banners.inTheWay() {
		return
	}
	monster := MonsterOf(m.Enemy)
	words := paint.Format(glyph.Warning+" %s", s.c.T("field.boss", m.Enemy.Level))
	if monster.Named { // its level is only the wave's number
		words = paint.Format(glyph.Warning+" %s", s.c.T("field.wave_boss", m.Enemy.Level))
	}
	// It charges in from the enemies' side, and runs off towards the castle.
	slide := 1 - fx.Back(fx.Span(m.age, 0, 0.45)) - fx.In(fx.Span(m.age, entranceSeconds-0.35, entranceSeconds))
	s.banners.push(s.banners.spot().Add(gfx.V(slide*700, 20)), -0.035, 1, (1-fx.Span(max(slide, -slide), 0.3, 1))*fx.Span(s.Film.Closeness, 0.1, 0))
	s.banners.ribbon(width, height, bossRed)
	face := gfx.V(-width/2+80, -22+5*fx.Sin(m.age*5))
	s.c.Glow(face, portrait*0.8, portrait*0.8, paint.GoldDeep.Fade(0.8))
	art.MonsterIcon(s.c, monster, gfx.Centered(face, portrait, portrait))
	s.c.Text(words, gfx.V(85, -30), paint.TextStyle{Size: 28, Align: paint.Center, MaxWidth: 330})
	s.banners.title(s.c.T(monster.NameKey()), gfx.V(85, 16), 54, 335, m.age-0.2)
	s.c.Pop()
}

// victory waits for the boss to burst, then raises its banner among fireworks.
func victory(s *stage, m moment) {
	const from = bossBurstSeconds + 0.3
	s.banners.celebrating = true
	m, ok := m.later(from, victorySeconds)
	if !ok {
		return
	}
	at := s.sight.At(0.5, 0.42)
	scale, opacity := presence(m.age, victorySeconds-from)
	const veilLifts, veilGone = 2.7, 3.3 // before the banner goes, since the run goes on behind it
	if veil := fx.Span(m.age, 0, 0.25) - fx.Span(m.age, veilLifts, veilGone); veil > 0 {
		Glory(s.c, s.c.Frame(), at, 440*s.banners.scale(), m.age*0.25, veil)
	}
	fireworks(s, m)
	s.brush.drawFront() // the fireworks go behind the banner

	s.banners.push(at, 0, scale, opacity)
	s.banners.ribbon(560, 160, bannerRoyal)
	s.banners.title(s.c.T("field.victory"), gfx.V(0, -4), 104, 500, m.age-0.2)
	s.banners.caption(s.c.T("field.victory_more"), gfx.V(0, 150))
	s.c.Pop()
	for i, spot := range [...]gfx.Vec2{{X: -135, Y: -122}, {X: 135, Y: -122}, {Y: -150}} {
		size := (54 + 22*float32(i/2)) * s.banners.scale() / s.Unit * fx.Spring((m.age-0.7-0.2*float32(i))/0.6) * opacity
		s.brush.piece(piece{model: shot.Trophy, at: at.Add(spot.Mul(scale * s.banners.scale())), size: size, angle: spot.X / 500})
	}
}

func fireworks(s *stage, m moment) {
	const rockets, gap, seconds = 8, 0.4, 1.3
	for i := range rockets {
		burst, ok := m.later(gap*float32(i), gap*float32(i)+seconds)
		if !ok {
			continue
		}
		dice, color := m.dice(800+i), paint.StarColor(i%5+1)
		at := s.sight.At(0.5+float32(i%2*2-1)*dice.Between(0.2, 0.42), dice.Between(0.12, 0.7))
		s.particles.streaks(burst, at, spray{count: 16, speed: 3.6, size: 0.2, color: color})
		s.particles.twinkles(burst, at, spray{count: 8, speed: 12, size: 0.6, color: color})
		s.particles.debris(burst, at, shot.Star, spray{count: 7, speed: 10, size: 1.1, color: color})
	}
}
