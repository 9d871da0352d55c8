package screen

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/kind"
)

// Alcove draws a lit recess in a tier's colours, for showing a prize.
func (ctx *Context) Alcove(area gfx.Rect, tier kind.Tier) {
	colors := ctx.Look.Tier(tier)
	ctx.Box(area, paint.BoxStyle{Top: colors.Backdrop, Bottom: colors.Backdrop.Mix(colors.Shadow, 0.7), Radius: 22, Line: 4, Inset: 16})
}

// Sunburst screens slowly turning rays over the ellipse that fits an area.
func (ctx *Context) Sunburst(area gfx.Rect, color gfx.Color) {
	const turnSeconds = 50
	var turned float32
	if !ctx.Comfort.ReducedMotion {
		turned = fx.Tau * fx.Fract(float32(ctx.Now/turnSeconds))
	}
	ctx.Quad(ctx.Passes.Sunburst, gfx.Texture{}, gfx.BlendScreen, gfx.Quad{
		Place: area.Transform(), Size: gfx.V(2, 2), Color: color, Params: [4]float32{turned},
	})
}

// Glitter scatters a few stars that come and go over an area. The seed picks their places.
func (ctx *Context) Glitter(area gfx.Rect, seed uint64, color gfx.Color) {
	const life = 1.7 // seconds
	for i := range ctx.Particles(5) {
		cycle := ctx.Now/life + float64(i)*0.37
		dice := fx.Roll(seed<<32+uint64(cycle), i)
		size := dice.Between(16, 34) * fx.In(fx.Arch(fx.Fract(float32(cycle))))
		ctx.Twinkle(area.At(dice.Between(0, 1), dice.Between(0, 1)), size, 0, color)
	}
}

// FloatChest bobs a chest over its shadow. It rattles every few seconds, and all the time if it is eager.
func (ctx *Context) FloatChest(tier kind.Tier, area gfx.Rect, eager bool) {
	const rattleEvery, rattleSeconds = 4, 0.7
	time := float32(ctx.Now) + float32(tier)*0.9
	lift, tilt := 0.5+0.5*fx.Sin(time*2), 0.09*fx.Wobble(fx.Fract(time/rattleEvery)*rattleEvery/rattleSeconds, 3.25)
	if eager {
		tilt = 0.04 * fx.Sin(time*20)
	}
	if ctx.Comfort.ReducedMotion {
		lift, tilt = 0, 0
	}
	ctx.Shadow(area.At(0.5, 0.9), area.W*(0.44-0.05*lift), area.W*0.1, ctx.Ink().Fade(0.45))
	ctx.Push(gfx.Place(area.At(0.5, 0.5-0.04*lift), tilt, 1, 1), 1)
	// Horns and wings take up room, and would else leave the better chests looking smaller.
	size := 0.84 + 0.08*float32(tier)
	art.ChestIcon(ctx.Canvas, tier, gfx.Centered(gfx.Vec2{}, area.W*size, area.H*size))
	ctx.Pop()
	ctx.Glitter(area, uint64(tier), ctx.Look.Tier(tier).Light)
}
