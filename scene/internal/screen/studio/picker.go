package studio

import (
	"strconv"
	"strings"

	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/look"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/ui"
	"mergekeep/shaders"
)

// picker is the one colour that is open. It keeps its own hue, which a grey would lose.
type picker struct {
	key   shaders.Key
	hsva  shaders.Value
	gave  shaders.Value
	typed string
}

// pick shows a swatch, which opens into strips of hue, saturation, value and alpha.
func (s *Screen) pick(id ui.ID, row, below gfx.Rect, control shaders.Control, value shaders.Value) shaders.Value {
	c, p, swatch := s.ctx, &s.panel.picker, row.Inset(6)
	open := p.key == control.Key
	touch := c.Region(id, swatch)
	if touch.Clicked {
		if *p = (picker{}); !open {
			p.key = control.Key
		}
	}
	if open && touch.Hovered {
		value = s.typeHex(id, ui.CutRight(&swatch, swatch.W*0.75, 6), value)
	}
	c.Box(swatch, paint.BoxStyle{Top: opaque(value), Radius: 12, Line: 3.5, Bevel: 3})
	if !open || !touch.Hovered {
		c.Text(look.Hex(value), swatch.Center(), paint.TextStyle{Size: 24, Align: paint.Center})
	}
	if !open || p.key != control.Key {
		return value
	}
	if p.gave != value {
		p.hsva, p.gave = toHSV(value), value
	}
	for i, name := range []string{"hue", "saturation", "value", "alpha"}[:control.Kind.Channels()] {
		strip := ui.CutTop(&below, controlRow, 0)
		label := ui.CutLeft(&strip, strip.W*0.38, 0)
		c.Text(c.T("studio."+name), label.At(0.16, 0.5), paint.TextStyle{Size: 24, Color: paint.Lavender, MaxWidth: label.W * 0.8})
		if s.strip(ui.ID{Name: id.Name, N: i + 1}, strip.Inset(12), i) {
			p.gave = toRGB(p.hsva)
			value = p.gave
		}
	}
	return value
}

// typeHex takes a colour that is typed or pasted, as it would be copied from a paint program.
func (s *Screen) typeHex(id ui.ID, area gfx.Rect, value shaders.Value) shaders.Value {
	const digits = 6
	p := &s.panel.picker
	read := func(line string) (uint64, error) {
		return strconv.ParseUint("0"+strings.TrimPrefix(line, "#"), 16, 4*digits)
	}
	p.typed = s.ctx.TextField(id, area.Inset(-4), p.typed, look.Hex(value), func(line string) error {
		_, err := read(line)
		return err
	})
	if rgb, _ := read(p.typed); len(strings.TrimPrefix(p.typed, "#")) >= digits {
		color := gfx.Hex(uint32(rgb))
		p.typed, value = "", shaders.Value{round(color.R), round(color.G), round(color.B), value[3]}
	}
	return value
}

// strip shows what one channel of the open colour would give, and reports whether it was moved.
func (s *Screen) strip(id ui.ID, area gfx.Rect, channel int) bool {
	const swatches = 36
	c, p := s.ctx, &s.panel.picker
	c.Box(area.Inset(-3), paint.BoxStyle{Top: c.Ink(), Radius: 6})
	for i := range swatches {
		sample := p.hsva
		sample[channel] = float32(i) / (swatches - 1)
		switch channel {
		case 0:
			sample[1], sample[2] = 1, 1
		case 3:
			sample[2] *= sample[3]
		}
		c.Rect(ui.Cell(area, swatches, 1, 0, i), opaque(toRGB(sample)))
	}
	held := c.Region(id, area.Inset(-12)).Held
	if held {
		p.hsva[channel] = fx.Clamp((c.Cursor.X - area.X) / area.W)
	}
	c.Box(gfx.Centered(area.At(min(p.hsva[channel], 1), 0.5), 16, area.H+14), paint.BoxStyle{Top: paint.Cream, Bottom: paint.Lavender, Radius: 7, Line: 3})
	return held
}

func opaque(v shaders.Value) gfx.Color { return gfx.Color{R: v[0], G: v[1], B: v[2], A: 1} }
