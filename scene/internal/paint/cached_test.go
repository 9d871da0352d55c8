package paint_test

import (
	"testing"

	"pgregory.net/rapid"

	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/paint"
)

type widget struct {
	area, clip gfx.Rect
	color      gfx.Color
	words      string
}

func (w widget) draw(c *paint.Canvas) {
	c.PushClip(w.clip)
	c.Box(w.area, paint.BoxStyle{Top: w.color, Radius: 30, Line: 8})
	c.Text(w.words, w.area.Center(), paint.TextStyle{Size: 120})
	c.Pop()
}

func TestACachedFrameLooksLikeAPlainOne(t *testing.T) {
	easel := easeltest.Open(t)
	between := rapid.Float32Range
	anyRect := rapid.Custom(func(t *rapid.T) gfx.Rect {
		return gfx.R(between(-200, 1900).Draw(t, "x"), between(-200, 1000).Draw(t, "y"), between(0, 2000).Draw(t, "w"), between(0, 1200).Draw(t, "h"))
	})
	anyWidget := rapid.Custom(func(t *rapid.T) widget {
		color := gfx.Hex(rapid.Uint32Range(0, 0xFFFFFF).Draw(t, "color")).Fade(between(0.3, 1).Draw(t, "alpha"))
		return widget{anyRect.Draw(t, "area"), anyRect.Draw(t, "clip"), color, rapid.SampledFrom([]string{"", "12", "Go"}).Draw(t, "words")}
	})
	// GL belongs to this goroutine, so the examples are drawn by seed and not by rapid.Check.
	widgets := make([]widget, 6)
	for seed := range 60 {
		width := 200 + seed/40*30
		switch i := seed % len(widgets); seed % 7 {
		case 3:
			widgets[i] = widget{}
		case 5:
			widgets[0], widgets[i] = widgets[i], widgets[0]
		default:
			widgets[i] = anyWidget.Example(seed)
		}
		frame := func(through func(*paint.Canvas, func())) []byte {
			return easel.Picture(width, 113, func(c *paint.Canvas) {
				c.Rect(c.Frame(), gfx.Hex(uint32(seed)*0x030201))
				through(c, func() {
					for _, w := range widgets {
						w.draw(c)
					}
				})
			}).Pix
		}
		plain, cached := frame(func(_ *paint.Canvas, draw func()) { draw() }), frame((*paint.Canvas).Cached)
		const rounding = 4
		for i := range plain {
			if gap := int(plain[i]) - int(cached[i]); max(gap, -gap) > rounding {
				t.Fatalf("after change %d, pixel (%d, %d) is off by %d", seed, i/4%width, i/4/width, gap)
			}
		}
	}
}
