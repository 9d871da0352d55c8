package menu

import (
	"mergekeep/assets/model/logo"
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/toon"
)

const name = logo.Gold + logo.Stone

// The logo's storyboard, in seconds.
const (
	perLetter  = 0.085
	ribbonAt   = float32(len(name)) * perLetter
	rippleAt   = 4.5 // then a hop and a gleam run along the letters
	rippleGap  = 6
	rippleHop  = 0.45
	rippleStep = 0.06
)

// letterPlace is where a letter rests, in letter heights from the middle of the logo's rows.
type letterPlace struct {
	at         gfx.Vec2
	tilt, size float32
}

// lockup is one way to set the name. Its size leaves out the ribbon.
type lockup struct {
	letters []letterPlace
	size    gfx.Vec2
}

var (
	oneRow  = lockup{setRow(0, len(name), 0, 1), gfx.V(8.8, 1.6)}
	twoRows = lockup{append(setRow(0, len(logo.Gold), -0.74, 1), setRow(len(logo.Gold), len(name), 0.56, 1.08)...), gfx.V(5.2, 2.85)}
)

// setRow sets some of the name's letters on an arch, with each word's first one larger.
func setRow(from, to int, y, size float32) (row []letterPlace) {
	const spacing, capital, arch = 0.06, 1.2, 0.016
	var pen float32
	for i := from; i < to; i++ {
		place := letterPlace{size: size}
		if i == 0 || i == len(logo.Gold) {
			place.size *= capital
		}
		width := logo.Width(name[i])*place.size + spacing
		place.at.X, pen = pen+width/2, pen+width
		row = append(row, place)
	}
	for i := range row {
		x := row[i].at.X - pen/2
		row[i].at, row[i].tilt = gfx.V(x, y+arch*x*x-(row[i].size-size)*0.3), 1.2*arch*x
	}
	return row
}

func (t *title) drawLogo(ctx *screen.Context, area gfx.Rect) {
	const ribbonHeight, ribbonLength = 0.44, 3.9
	set, age := oneRow, t.entrance.Age
	if ctx.Portrait() {
		set = twoRows
	}
	unit := min(area.W/set.size.X, area.H/(set.size.Y+ribbonHeight))
	middle := area.Center().Sub(gfx.V(0, unit*ribbonHeight/2))

	band := gfx.Centered(middle.Add(gfx.V(0, unit*(set.size.Y+ribbonHeight*0.7)/2)), unit*min(ribbonLength, set.size.X*0.72), unit*ribbonHeight)
	t.entrance.PushSolid(ctx, 0)
	ctx.Ribbon(band, ctx.T("menu.tagline"), age-ribbonAt)
	ctx.Pop()

	for i, place := range set.letters {
		drawLetter(ctx.Canvas, i, gfx.Place(middle.Add(place.at.Mul(unit)), place.tilt, unit*place.size, unit*place.size), unit, age)
	}
	if t.landed < len(name) && age >= float32(t.landed)*perLetter+screen.SlamFall {
		ctx.Play(synth.Cue{Sound: synth.LetterSlam, Step: t.landed})
		t.landed++
	}
}

func drawLetter(c *paint.Canvas, i int, rest gfx.Transform, unit, logoAge float32) {
	key := toon.Key{Name: "logo letter", Variant: [3]int16{int16(name[i]), int16(i / len(logo.Gold))}}
	// Baked before it shows, so that nothing stalls in the middle of the entrance.
	sprite := c.Bake(key, unit, letterFigure)
	age := logoAge - float32(i)*perLetter
	slam, opacity := screen.Slam(c.Comfort, age)
	var hop float32
	if logoAge > rippleAt && !c.Comfort.ReducedMotion {
		hop = fx.Arch(fx.Clamp((fx.Fract((logoAge-rippleAt)/rippleGap)*rippleGap - float32(i)*rippleStep) / rippleHop))
	}
	place := rest.Mul(gfx.Place(gfx.V(0, -0.1*hop), 0, 1, 1)).Mul(slam)
	c.Sprite(sprite, place, gfx.White.Fade(opacity), paint.Cream.Fade(0.25*hop*c.Comfort.Flashes))
	if landed := fx.Span(age, screen.SlamFall, screen.SlamFall+0.4); landed > 0 && landed < 1 {
		reach := unit * (0.5 + 0.6*fx.Out(landed))
		c.Shockwave(rest.Origin, reach, reach, 0.25, paint.Gold.Fade(0.6*(1-landed)*c.Comfort.Flashes))
	}
}

func letterFigure(key toon.Key) toon.Figure {
	return toon.Figure{Mesh: logo.Letter(byte(key.Variant[0]), key.Variant[1] == 1), Yaw: -7, Pitch: -15, Line: 0.06}
}
