package album

import (
	"mergekeep/assets/model/trophy"
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/toon"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// caption is what the close-up says about a thing, in the player's language.
type caption struct {
	name string
	// tag, unless it is empty, is pinned to the stage's top.
	tag  string
	tier kind.Tier
	// notes that have no text are left out.
	notes [3]note
}

// note is a few lines under a heading, beside a picture: a relic, or else towers, or else a symbol.
type note struct {
	heading, text string
	relic         *defense.Relic
	towers        [2]kind.Attribute
	symbol        string
}

// A footed thing has more to show under its notes.
type footed interface {
	footerHeight(ctx *screen.Context) float32
	drawFooter(ctx *screen.Context, area gfx.Rect)
}

// A pictured thing has no model, and stands on the stage as a sprite.
type pictured interface {
	drawPicture(ctx *screen.Context, area gfx.Rect)
}

// closeUp is one thing, large and live, with what it does.
type closeUp struct {
	shown     thing
	found     bool
	turntable turntable
	// arrival begins when the thing is picked, and again when it is bought.
	arrival screen.Entrance
	bought  bool
}

const celebrationSeconds = 1.6

func (c *closeUp) show(ctx *screen.Context, which thing) {
	found := which.found(ctx.Profile)
	if which != c.shown || found != c.found {
		c.bought, c.shown, c.found, c.arrival = which == c.shown, which, found, screen.Entrance{}
		c.turntable.put(which, ctx.Profile)
		if c.bought {
			ctx.Play(synth.Cue{Sound: synth.Fanfare, Step: int(which.caption(ctx).tier)})
		}
	}
	c.arrival.Advance(ctx)
}

func (c *closeUp) draw(ctx *screen.Context, area gfx.Rect, which thing) {
	c.show(ctx, which)
	words := which.caption(ctx)
	colors := ctx.Look.Tier(words.tier)
	light := either(c.found, colors.Light, dimLight)
	stage := area.Inset(18)
	ctx.Region(ui.Named("close-up"), area)
	ctx.Cached(func() {
		ctx.Plate(area)
		if f, ok := which.(footed); ok {
			f.drawFooter(ctx, ui.CutBottom(&stage, f.footerHeight(ctx), 10))
		}
		drawNotes(ctx, &stage, words.notes[:])
		plate := ui.CutBottom(&stage, 72, -20)
		if c.found {
			ctx.Alcove(stage, words.tier)
		} else {
			ctx.Box(stage, paint.BoxStyle{Top: dimShade.Mix(dimLight, 0.45), Bottom: dimShade, Radius: 22, Line: 4, Inset: 16})
		}
		ctx.Nameplate(gfx.Centered(plate.Center(), plate.W+12, plate.H), words.name, either(c.found, colors.Main, screen.Slate))
		stage.H -= 20
		ctx.Glow(stage.At(0.5, 0.45), stage.W*0.48, stage.H*0.44, light.Fade(0.5))
	})
	ctx.Sunburst(stage.Inset(4), light)
	c.drawStage(ctx, stage, words.tier, light)
	if words.tag != "" {
		ctx.Notch(stage.At(0, 0).Add(gfx.V(26+ctx.TextWidth(words.tag, 26)/2, 36)), words.tag, either(c.found, colors.Main, screen.Slate))
	}
}

func (c *closeUp) drawStage(ctx *screen.Context, stage gfx.Rect, tier kind.Tier, light gfx.Color) {
	radius := min(stage.W*0.34, stage.H*0.36)
	feet := stage.At(0.5, 1).Add(gfx.V(0, -radius*0.68-4))
	drawPlinth(ctx, feet, radius, either(c.found, int(tier), kind.TierCount))
	ctx.Shadow(feet, radius*0.72, radius*0.19, ctx.Ink().Fade(0.45))
	room := gfx.R(stage.X+24, stage.Y+30, stage.W-48, feet.Y-stage.Y-30)
	if p, ok := c.shown.(pictured); ok {
		side := min(room.W, room.H, radius*2.2)
		ctx.PushScale(feet, popIn(ctx, c.arrival.Age), 1)
		p.drawPicture(ctx, gfx.R(feet.X-side/2, feet.Y+radius*0.14-side, side, side))
		ctx.Pop()
	} else {
		drawTurnArrows(ctx, feet, radius, c.turntable.turn(ctx, stage))
		c.turntable.draw(ctx, room, radius, c.arrival.Age, light)
		if c.turntable.hidden {
			drawQuestion(ctx, room.At(0.5, 0.6), 110)
		}
	}
	if c.found {
		ctx.Glitter(stage.Inset(40), uint64(tier), light)
	}
	if c.bought && c.arrival.Age < celebrationSeconds {
		drawCelebration(ctx, room.Center(), stage.W/2, c.arrival.Age/celebrationSeconds, light)
	}
}

// drawTurnArrows hints, on each side of the plinth, that the model can be dragged round.
func drawTurnArrows(ctx *screen.Context, feet gfx.Vec2, radius float32, touch ui.Touch) {
	style := paint.TextStyle{Size: 28, Color: paint.Cream.Fade(either[float32](touch.Hovered || touch.Held, 0.95, 0.4)), Align: paint.Center, Bare: true}
	ctx.Text(glyph.Previous, feet.Add(gfx.V(-radius-28, radius*0.24)), style)
	ctx.Text(glyph.Play, feet.Add(gfx.V(radius+28, radius*0.24)), style)
}

// popIn is the scale of a thing that has stood on the stage for age seconds.
func popIn(ctx *screen.Context, age float32) float32 {
	return 1 - ctx.Motion()*0.45*(1-fx.Spring(age/0.7))
}

// drawPlinth takes the cloth's colour by a tier, or by TierCount for a thing that is not found.
func drawPlinth(ctx *screen.Context, top gfx.Vec2, radius float32, cloth int) {
	sprite := ctx.Bake(toon.Key{Name: "plinth", Variant: [3]int16{int16(cloth)}}, radius, func(key toon.Key) toon.Figure {
		cloths := [kind.TierCount + 1]uint32{0x2FA845, 0x2F7BEA, 0x9A45E8, 0xE8304A, 0x4C3C96}
		return toon.Figure{Mesh: trophy.Plinth(cloths[key.Variant[0]]), Pitch: stagePitch, Line: 0.026}
	})
	ctx.Sprite(sprite, gfx.Place(top, 0, radius, radius), gfx.White, gfx.Color{})
}

// drawCelebration spreads a wave and stars from a point, as done runs from 0 to 1.
func drawCelebration(ctx *screen.Context, at gfx.Vec2, radius, done float32, light gfx.Color) {
	spread, left := fx.Out(done), 1-done
	ctx.Shockwave(at, radius*spread, radius*spread, 0.16, light.Fade(left))
	for i := range ctx.Particles(22) {
		dice := fx.Roll(1, i)
		angle, reach := dice.Between(0, fx.Tau), dice.Between(0.4, 1)*radius*spread
		ctx.Twinkle(at.Add(gfx.V(fx.Cos(angle), fx.Sin(angle)).Mul(reach)), dice.Between(24, 52)*left, angle, light)
	}
}

// drawNotes cuts the room for notes off the bottom of an area, the last one lowest.
func drawNotes(ctx *screen.Context, area *gfx.Rect, notes []note) {
	const headingHeight, padding, iconSide, leastHeight = 32, 10, 76, 104
	size := ctx.SmallText() + 2
	for i := len(notes) - 1; i >= 0; i-- {
		n := &notes[i]
		if n.text == "" {
			continue
		}
		height := headingHeight + ctx.ParagraphHeight(n.text, area.W-iconSide-4*padding, size)
		well := ui.CutBottom(area, max(height+2*padding, leastHeight), 8)
		ctx.Well(well, 18)
		n.drawIcon(ctx, gfx.Centered(gfx.V(well.X+padding+iconSide/2, well.Center().Y), iconSide, iconSide))
		words := gfx.R(well.X+iconSide+2.5*padding, well.Center().Y-height/2, well.W-iconSide-4*padding, height)
		ctx.Text(n.heading, ui.CutTop(&words, headingHeight, 0).At(0, 0.5), paint.TextStyle{Size: 27, Color: paint.Cream, Lower: paint.Gold, MaxWidth: words.W})
		ctx.Paragraph(n.text, words, paint.TextStyle{Size: size, Color: gfx.White.Mix(paint.Lavender, 0.2), Bare: true})
	}
}

func (n *note) drawIcon(ctx *screen.Context, area gfx.Rect) {
	switch {
	case n.relic != nil:
		art.RelicBadge(ctx.Canvas, n.relic, area)
	case n.towers[1] != kind.Plain:
		side := area.W * 0.7
		drawAttribute(ctx, n.towers[1], gfx.Centered(area.At(0.68, 0.72), side, side))
		drawAttribute(ctx, n.towers[0], gfx.Centered(area.At(0.32, 0.28), side, side))
	case n.towers[0] != kind.Plain:
		drawAttribute(ctx, n.towers[0], area)
	default:
		ctx.Disc(area.Center(), area.W*0.44, paint.BoxStyle{Top: ui.Violet, Bottom: paint.Deepen(ui.Violet), Line: 3.5, Bevel: 3})
		ctx.Text(n.symbol, area.Center(), paint.TextStyle{Size: area.W * 0.5, Color: paint.Cream, Lower: paint.Gold, Align: paint.Center})
	}
}
