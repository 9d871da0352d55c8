package reveal

import (
	cards "mergekeep/scene/internal/card"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/look"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/toon"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
)

// heroExit is the seconds of the reveal in which the hero leaves and the chest returns.
const heroExit = 0.1

// curtainDown is how far the curtain has come down. It stays for a Legendary medal or tower, which is its own hero.
func (f *frame) curtainDown() float32 {
	if f.reward.hasHero() {
		return fx.Out(f.through(f.hero, curtainFall)) - fx.InOut(f.through(f.reveal, curtainFall))
	}
	if f.reward.tier == kind.Legendary {
		return fx.Out(f.through(f.reveal, curtainFall))
	}
	return 0
}

// giveWay is how far the chest and all around it have faded for the hero.
func (f *frame) giveWay() float32 {
	if !f.reward.hasHero() {
		return 0
	}
	return f.through(f.hero, heroEnters*0.8) - f.through(f.reveal+heroExit, heroExit)
}

func (f *frame) onHeroStage() bool { return f.giveWay() >= 1 }

func (f *frame) drawCurtain(down float32) {
	if down <= 0 {
		return
	}
	centre := f.stage.middle()
	if f.reward.hasHero() {
		centre = f.layout.hero.ground.Sub(gfx.V(0, f.layout.hero.unit*1.5))
	}
	if f.view.Setting.bare() { // of the curtain, only its turning light is left
		rays(f.Canvas, gfx.BlendScreen, f.Frame(), centre, look.Tier{Light: f.colors.Main.Fade(down)}, [4]float32{f.time, 1.5 * f.Look.Intensity.Glow, 1})
	} else {
		f.drawCloth(centre, down)
	}
	// The hero's glow is behind it, and so shows only at its edges.
	radius := f.layout.hero.unit * 2.7
	f.Glow(centre, radius, radius, f.colors.Main.Fade(min(fx.In(down)*f.Look.Intensity.Glow*(0.85+0.1*fx.Sin(f.time*2)), 1)))
}

func (f *frame) drawCloth(centre gfx.Vec2, down float32) {
	colors := f.colors
	colors.Light, colors.Backdrop, colors.Shadow = colors.Main, f.Look.Hero.Curtain, f.Look.Hero.Shadow
	// Its hem is a few strips that fade out, since no light here has a hard edge.
	const strips, hem = 8, 0.3
	foot := f.Size.Y * (down*(1+hem) - hem)
	rays(f.Canvas, gfx.BlendAlpha, gfx.R(0, 0, f.Size.X, max(foot, 0)), centre, colors, [4]float32{f.time, f.Look.Intensity.Glow, 1})
	for i := range strips {
		f.Push(gfx.Identity(), 1-(float32(i)+0.5)/strips)
		height := f.Size.Y * hem / strips
		rays(f.Canvas, gfx.BlendAlpha, gfx.R(0, foot+height*float32(i), f.Size.X, height), centre, colors, [4]float32{f.time, f.Look.Intensity.Glow, 1})
		f.Pop()
	}
}

// heroCard is the best card of the reward.
func (f *frame) heroCard() loot.Card {
	var best loot.Card
	for _, c := range f.reward.cards {
		if c.kind == towerCard && c.tower.Star > best.Star {
			best = c.tower
		}
	}
	return best
}

func (f *frame) heroMeshes() []*gfx.Mesh { return f.towerMeshes(cards.Portrait(f.heroCard())) }

func (f *frame) drawHero() {
	age, s := f.since(f.hero), f.layout.hero
	f.Push(gfx.Identity(), 1-f.through(f.reveal, heroExit))
	if t := fx.Span(age, heroLands, heroLands+0.7); t > 0 {
		radius := s.unit * fx.Lerp(1.4, 4.5, fx.Out(t))
		f.Shockwave(s.ground, radius, radius*0.22, 0.3, f.colors.Light.Fade(1-t))
	}
	f.shadow(s.ground, s.unit*1.5*fx.Span(age, heroEnters, heroLands))
	f.orbit(s, age-heroLands)
	f.drawHeroModel()

	which := f.heroCard()
	f.slam(f.T("reveal.tower", f.T("attribute."+which.Attribute.String())), age-heroLands, paint.Cream, paint.Gold)
	plate := gfx.Centered(s.ground.Add(gfx.V(0, s.unit*0.3+52)), 400, 78)
	shown := fx.Span(age, heroNamed, heroNamed+0.4)
	f.PushScale(plate.Center(), fx.Spring(shown), fx.Span(shown, 0, 0.1))
	f.Nameplate(plate, f.TierName(kind.Legendary), f.colors.Main)
	about := f.T("reveal.does_" + which.Attribute.String())
	f.Text(about, plate.Center().Add(gfx.V(0, 82)), paint.TextStyle{Size: 42, Align: paint.Center, MaxWidth: f.Size.X - 90})
	f.Pop()
	f.Pop()
}

// drawHeroModel flips the hero in as a figure of light, in real 3D; it lands, takes its colours, and sways to show its sides.
func (f *frame) drawHeroModel() {
	if !f.onHeroStage() {
		return
	}
	const turns, height = 1.5, 2.9
	age := f.since(f.hero)
	air := fx.Span(age, heroEnters, heroLands)
	p := pose{
		height: 0.9 * fx.Arch(air), scale: max(fx.Out(air), 0.001),
		yaw:    -0.34*fx.Sin((age-heroLands)*1.2) - turns*fx.Tau*(1-fx.Out(air)),
		squash: 0.22*fx.Wobble((age-heroLands)/0.6, 1) + 0.012*fx.Sin(age*3),
	}
	mesh, s := f.heroMeshes()[0], newStage(f.layout.hero, f.Size, f.view.Orbit.Add(gfx.V(0, 8)))
	wash := f.asLight(0.88 * (1 - fx.InOut(fx.Span(age, heroLands+0.05, heroLands+0.4))))
	scene := f.scene(&s, wash)
	scene.Vanish = f.through(f.reveal, heroExit)
	scene.Objects = append(scene.Objects, toon.Object{Mesh: mesh, Transform: p.transform().Mul4(enlarged(mesh, height)), Wash: wash})
	f.Toon.Draw(&scene)
	f.view.objects = scene.Objects
}

// drawStardust circles a Legendary medal or tower once it is revealed.
func (f *frame) drawStardust() {
	if f.reward.tier == kind.Legendary && f.reward.subject != ChestSubject {
		f.Push(gfx.Identity(), 1-f.collecting)
		f.orbit(f.stage.spot, f.since(f.reveal))
		f.Pop()
	}
}

// orbit sends stardust round a hero, wholly outside its silhouette.
func (f *frame) orbit(s spot, age float32) {
	shown := fx.Span(age, 0, 0.5)
	centre := s.ground.Sub(gfx.V(0, s.unit*1.4))
	for i := range f.Particles(44) {
		d := f.dice(stardust, i)
		angle, wide := d.Angle()+f.time*d.Between(0.25, 0.5), s.unit*d.Between(2.15, 2.9)
		at := centre.Add(fx.Orbit(angle, wide, s.unit*d.Between(1.75, 2), -0.15))
		// It fades where it would cross the words above and below.
		color := f.colors.Main.Fade(shown * fx.In(fx.Cos(angle)) * (0.7 + 0.3*fx.Sin(f.time*4+d.Angle())))
		if size := s.unit * d.Between(0.07, 0.16); i%3 == 0 {
			f.Twinkle(at, size*1.5, 0, color)
		} else {
			f.Spark(at, size, color)
		}
	}
}
