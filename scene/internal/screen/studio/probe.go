package studio

import (
	"fmt"

	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/ui"
)

// drawProbe magnifies the pixels under the cursor, and reads out the middle one.
func (s *Screen) drawProbe(picture gfx.Rect) {
	const pixels, side, words, padding, away = 15, 240, 96, 14, 36
	c, p := s.ctx, &s.preview
	from := c.Cursor.Sub(picture.At(0, 0))
	if s.lens.wipe && from.X < picture.W*s.lens.wipeAt {
		p = &s.builtin
	}
	w, h := p.target.Width, p.target.Height
	x, y := min(max(int(from.X*c.Scale()), 0), w-1), min(max(int(from.Y*c.Scale()), 0), h-1)
	var rgb [3]uint8
	p.read(func(r *gfx.Renderer) {
		pixel := r.ReadPixel(x, y)
		rgb = [3]uint8{pixel.R, pixel.G, pixel.B}
	})

	card := gfx.R(c.Cursor.X+away, c.Cursor.Y-side/2, side+2*padding, side+words+2*padding)
	if card.X+card.W > c.Size.X {
		card.X -= card.W + 2*away
	}
	card.Y = max(min(card.Y, picture.Y+picture.H-card.H), picture.Y)
	c.Panel(card)
	card = card.Inset(padding)
	loupe := ui.CutTop(&card, side, 4)
	c.Quad(c.Passes.Inspect, p.target.Texture, gfx.BlendNone, gfx.Quad{
		Place:  loupe.Transform(),
		Source: gfx.R(float32(x-pixels/2)/float32(w), 1-float32(y-pixels/2)/float32(h), pixels/float32(w), -pixels/float32(h)),
	})
	c.Ring(loupe.Center(), side/pixels, paint.RingStyle{Color: c.Ink(), Width: 6})
	c.Ring(loupe.Center(), side/pixels, paint.RingStyle{Color: gfx.White, Width: 2.5})
	for i, line := range [...]string{
		fmt.Sprintf("#%X", rgb),
		fmt.Sprintf("%.2f  %.2f  %.2f", float32(rgb[0])/255, float32(rgb[1])/255, float32(rgb[2])/255),
		fmt.Sprintf("x %d   y %d", x, h-1-y), // as gl_FragCoord counts
	} {
		c.Text(line, ui.Cell(card, 1, 3, 0, i).Center(), paint.TextStyle{Size: 24, Color: [...]gfx.Color{paint.Gold, paint.Cream, paint.Lavender}[i], Align: paint.Center})
	}
}
