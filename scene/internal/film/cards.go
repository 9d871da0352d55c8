package film

import (
	"unicode/utf8"

	"mergekeep/assets/model/logo"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/toon"
	"mergekeep/scene/internal/view/modes"
	"mergekeep/scene/internal/view/moment"
	"mergekeep/scene/internal/view/score"
	"mergekeep/sim/kind"
	"mergekeep/sim/mode"
)

// A card's storyboard, in seconds, which its sound shares.
const (
	iconLands, titleStarts = 0.2, 0.02
	titleTakes             = 0.2
	logoLetterEvery        = 0.06
)

const gameName = logo.Gold + logo.Stone

func (p *Projector) drawTitleCard(card titleCard, age float32) {
	c, m := &p.ctx, card.moment
	safe, tier := titleArea(c.Canvas), card.tier
	side := min(safe.H*0.58, safe.W*0.7)
	middle, words := safe.At(0.5, 0.31), safe.At(0.5, 0.75)
	p.drawBackdrop(tier, middle, age)

	ring := fx.Span(age, iconLands, iconLands+0.7)
	if ring > 0 {
		c.Shockwave(middle, side*(0.4+fx.Out(ring)), side*(0.4+fx.Out(ring)), 0.2, c.Look.Tier(tier).Light.Fade((1-ring)*c.Comfort.Flashes))
	}
	c.Shadow(middle.Add(gfx.V(0, side*0.47)), side*0.42, side*0.07, c.Ink().Fade(0.4))
	squash := 0.22 * fx.Wobble((age-iconLands)/0.6, 1.5)
	drop, foot := 1-fx.In(fx.Span(age, 0, iconLands)), middle.Add(gfx.V(0, side/2))
	c.PushMotion(gfx.Place(foot.Sub(gfx.V(0, drop*side*1.4)), 0.025*fx.Sin(age*2.4), 1+squash, 1-squash), 1)
	moment.TeaserIcon(c.Canvas, m, gfx.R(-side/2, -side, side, side))
	p.drawStars(m, gfx.V(0, -side*0.06), side*0.16)
	c.Pop()
	c.Glitter(gfx.Centered(middle, side*1.5, side), uint64(m.Peak), c.Look.Tier(tier).Light)

	size := min(150, safe.W*0.135)
	title := moment.Teaser(m, c.T)
	if upper, lower, ok := halves(title); ok && c.TextWidth(title, size) > safe.W*0.96 {
		size *= 0.8
		p.slam(upper, words.Sub(gfx.V(0, size*0.5)), size, safe.W*0.96, age-titleStarts)
		words, title = words.Add(gfx.V(0, size*0.5)), lower
	}
	p.slam(title, words, size, safe.W*0.96, age-titleStarts)
	p.drawByline(glyph.Clock+" "+paint.GameClock(m.Peak)+"   "+p.playerName(), words.Add(gfx.V(0, size*0.5+52)), age-titleStarts-titleTakes/2)
}

// halves breaks a title at the space nearest its middle.
func halves(title string) (upper, lower string, ok bool) {
	for i, char := range title {
		if char == ' ' && (!ok || max(i, len(title)-i) < max(len(upper), len(lower)+1)) {
			upper, lower, ok = title[:i], title[i+1:], true
		}
	}
	return upper, lower, ok
}

func (p *Projector) drawEndCard(age float32) {
	c, r := &p.ctx, p.film.source.replay
	safe := titleArea(c.Canvas)
	p.drawBackdrop(kind.Epic, safe.At(0.5, 0.32), age)
	if c.Portrait() {
		p.drawLogo(0, len(logo.Gold), safe.At(0.5, 0.14), safe.W/5.4, age)
		p.drawLogo(len(logo.Gold), len(gameName), safe.At(0.5, 0.36), safe.W/5, age)
	} else {
		p.drawLogo(0, len(gameName), safe.At(0.5, 0.3), min(safe.W/10, safe.H/4), age)
	}
	age -= logoLetterEvery * float32(len(gameName))
	p.drawByline(c.T(score.Caption(r.Mode), p.playerName()), safe.At(0.5, 0.59), age)
	p.slam(score.Write(r.Mode, int64(r.Score)), safe.At(0.5, 0.8), 200, safe.W, age-titleStarts)
	if (r.Map != "" || mode.Family(r.Mode) != r.Mode) && age > 0 { // A score means little without its map or its goal.
		c.Text(modes.Title(c.Canvas, r.Course()), safe.At(0.5, 0.8).Add(gfx.V(0, 130)), paint.TextStyle{Size: 44, Color: paint.Cream, Align: paint.Center})
	}
}

// drawLogo slams some of the game's name in, one letter at a time.
func (p *Projector) drawLogo(from, to int, at gfx.Vec2, unit, age float32) {
	const spacing = 0.06
	c := p.ctx.Canvas
	for i := from; i < to; i++ {
		at.X -= unit * (logo.Width(gameName[i]) + spacing) / 2
	}
	for i := from; i < to; i++ {
		sprite := c.Bake(toon.Key{Name: "film letter", Variant: [3]int16{int16(i)}}, unit, func(key toon.Key) toon.Figure {
			i := int(key.Variant[0])
			return toon.Figure{Mesh: logo.Letter(gameName[i], i >= len(logo.Gold)), Yaw: -7, Pitch: -15, Line: 0.06}
		})
		width := unit * (logo.Width(gameName[i]) + spacing)
		slam, opacity := screen.Slam(c.Comfort, age-logoLetterEvery*float32(i))
		c.Sprite(sprite, gfx.Place(at.Add(gfx.V(width/2, 0)), 0, unit, unit).Mul(slam), gfx.White.Fade(opacity), gfx.Color{})
		at.X += width
	}
}

// drawBackdrop is the reveal's turning rays.
func (p *Projector) drawBackdrop(tier kind.Tier, centre gfx.Vec2, age float32) {
	c := p.ctx.Canvas
	colors, reach := c.Look.Tier(tier), (c.Size.X+c.Size.Y)/3.3
	c.BeginSoft()
	c.Quad(c.Passes.Backdrop, gfx.Texture{}, gfx.BlendAlpha, gfx.Quad{
		Place: c.Frame().Transform(), Source: gfx.R(-centre.X/reach, -centre.Y/reach, c.Size.X/reach, c.Size.Y/reach),
		Color: colors.Light, Color2: colors.Backdrop, Color3: colors.Shadow, Params: [4]float32{age + 3*fx.Out(fx.Span(age, 0, 1.5)), 1.5},
	})
	c.Glow(centre, reach*0.6, reach*0.6, colors.Main.Fade(0.7))
	c.EndSoft()
}

// slam draws a title whose letters fall in one at a time, from age 0.
func (p *Projector) slam(words string, at gfx.Vec2, size, width, age float32) {
	gap := titleTakes / float32(utf8.RuneCountInString(words))
	style := paint.TextStyle{Size: size, Color: paint.Cream, Lower: paint.Gold, Align: paint.Center, MaxWidth: width}
	p.ctx.Letters(words, at, style, func(letter int) (gfx.Transform, float32) {
		return screen.Slam(p.ctx.Comfort, age-gap*float32(letter))
	})
}

func (p *Projector) drawByline(words string, at gfx.Vec2, age float32) {
	const size = 44
	if age <= 0 {
		return
	}
	c := &p.ctx
	width := min(c.TextWidth(words, size), safeArea(c.Canvas).W-2*size)
	c.PushScale(at, fx.Spring(age/0.6), 1)
	c.Readout(gfx.Centered(at, width+1.6*size, 1.8*size))
	c.Text(words, at, paint.TextStyle{Size: size, Color: paint.Cream, Align: paint.Center, MaxWidth: width})
	c.Pop()
}
