package scene

import (
	"image"

	"golang.org/x/image/draw"

	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/kind"
)

// Icon draws the Legendary chest on nothing, filling a square.
func (r *Renderer) Icon(side int) *image.RGBA {
	const drawn, leastForWings = 512, 24
	large := r.easel.Picture(drawn, drawn, func(c *paint.Canvas) {
		c.Renderer.Clear(gfx.Color{})
		art.ChestIcon(c, kind.Legendary, c.Frame())
	})
	var ink image.Rectangle
	for y := range drawn {
		for x := range drawn {
			if large.RGBAAt(x, y).A > 0 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if side < leastForWings {
		ink.Min.X, ink.Max.X = ink.Min.X+ink.Dx()*7/100, ink.Max.X-ink.Dx()*16/100
	}
	longer := max(ink.Dx(), ink.Dy())
	size := ink.Size().Mul(side).Div(longer)
	icon := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.CatmullRom.Scale(icon, image.Rectangle{Max: size}.Add(icon.Rect.Max.Sub(size).Div(2)), large, ink, draw.Src, nil)
	return icon
}
