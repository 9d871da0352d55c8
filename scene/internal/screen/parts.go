package screen

import (
	"math"

	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/ui"
)

// Slate is the colour of a run's button at rest.
var Slate = gfx.Hex(0x5B4AA8)

// Motion is 1, or 0 if idle hops and pulses are unwanted.
func (ctx *Context) Motion() float32 {
	if ctx.Comfort.ReducedMotion {
		return 0
	}
	return 1
}

// Cycle runs from 0 to 1 again and again.
func (ctx *Context) Cycle(seconds float64) float32 { return float32(math.Mod(ctx.Now/seconds, 1)) }

// Badge is a count on a button's corner. It shows nothing for 0.
func (ctx *Context) Badge(button gfx.Rect, count int, color gfx.Color) {
	if count > 0 {
		ctx.Notch(gfx.V(button.X+14, button.Y+8), paint.Whole(count), color)
	}
}

// Captioned fills a button's face with a picture, and a label across its foot or, if the face is low, beside it.
func (ctx *Context) Captioned(face gfx.Rect, label string, picture func(gfx.Rect)) {
	icon := gfx.R(face.X+5, face.Y+4, face.W-10, face.H-4)
	words := ui.CutBottom(&icon, 42, 0)
	icon = gfx.Centered(icon.At(0.5, 0.54), min(icon.W, icon.H), min(icon.W, icon.H))
	if face.W > 1.3*face.H {
		words = face.Inset(6)
		icon = ui.CutLeft(&words, min(face.H, face.W*0.42), 2)
	}
	picture(icon)
	ctx.Text(label, words.Center(), paint.TextStyle{Size: 30, Align: paint.Center, MaxWidth: words.W})
}

// Figure shows a value over its name, in a recess.
func (ctx *Context) Figure(area gfx.Rect, name, value string) {
	ctx.Well(area, 14)
	ctx.Text(value, area.At(0.5, 0.33), paint.TextStyle{Size: area.H * 0.45, Color: paint.Cream, Lower: paint.Gold, Align: paint.Center, MaxWidth: area.W - 14})
	ctx.Text(name, area.At(0.5, 0.75), paint.TextStyle{Size: ctx.SmallText(), Color: paint.Lavender, Align: paint.Center, MaxWidth: area.W - 14, Bare: true})
}

// Nametag shows who plays, over a smaller line.
func (ctx *Context) Nametag(area gfx.Rect, name, about string) {
	ctx.Readout(area)
	words := paint.TextStyle{Size: 30, Color: paint.Cream, Align: paint.Center, MaxWidth: area.W - 30}
	ctx.Text(name, area.At(0.5, 0.31), words)
	words.Size, words.Color = ctx.SmallText(), paint.Lavender
	ctx.Text(about, area.At(0.5, 0.7), words)
}

// SheetID is the region that a Sheet covers.
var SheetID = ui.Named("panel")

// Sheet draws a panel of a size that rises into a room, shrunk to fit. Side places it, from 0 to 1 each way.
func (ctx *Context) Sheet(room gfx.Rect, size, side gfx.Vec2, opened float64, draw func(area gfx.Rect)) {
	const entrance, travel = 0.22, 60
	scale := min(room.W/size.X, room.H/size.Y, 1)
	arrived := fx.Span(ctx.Since(opened), -entrance/4, entrance)
	corner := gfx.V(room.X+(room.W-size.X*scale)*side.X, room.Y+(room.H-size.Y*scale)*side.Y)
	corner.Y += ctx.Motion() * travel * (1 - fx.Back(arrived))
	ctx.Push(gfx.Place(corner, 0, scale, scale), fx.Out(arrived))
	area := gfx.R(0, 0, size.X, size.Y)
	ctx.Panel(area)
	ctx.Region(SheetID, area)
	draw(area.Inset(20))
	ctx.Pop()
}

// Keycap draws a key of the keyboard.
func (ctx *Context) Keycap(area gfx.Rect, name string, size float32, color gfx.Color) {
	ctx.Box(area, paint.BoxStyle{Top: color.Mix(paint.Panel, 0.45), Radius: 14, Line: 3.5})
	top := area.Inset(6)
	top.Y, top.H = top.Y-2, top.H-5
	ctx.Box(top, paint.BoxStyle{Top: color, Radius: 9})
	ctx.Text(name, top.Center(), paint.TextStyle{Size: size, Color: ctx.Ink(), Align: paint.Center, MaxWidth: top.W - 8, Bare: true})
}
