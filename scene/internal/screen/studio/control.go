package studio

import (
	"math"
	"strconv"

	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/look"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/ui"
	"mergekeep/shaders"
)

const controlRow = 50

func (s *Screen) controlHeight(c shaders.Control) float32 {
	if c.Key == s.panel.picker.key {
		return controlRow * float32(1+c.Kind.Channels())
	}
	return controlRow
}

// drawControl names a value, in amber while it is unsaved. A right click returns it to the file's.
func (s *Screen) drawControl(area gfx.Rect, control shaders.Control) {
	c, id := s.ctx, ui.Named(control.File+":"+control.Name)
	row := ui.CutTop(&area, controlRow, 0)
	label, labelID := ui.CutLeft(&row, row.W*0.38, 0), ui.ID{Name: id.Name, N: -1}
	was, color := s.desk.value(control), paint.Cream
	if was != control.Value {
		color = ui.Amber
	}
	_, name := heading(control)
	c.Text(name, label.At(0.06, 0.5), paint.TextStyle{Size: 25, Color: color, MaxWidth: label.W * 0.92})
	c.Region(labelID, label)
	if control.About != "" {
		c.Tooltip(labelID, label, control.About)
	}

	value := was
	switch control.Kind {
	case shaders.Bool:
		if value[0] = 0; c.Switch(id, ui.CutRight(&row, 92, 0).Inset(6), was[0] != 0) {
			value[0] = 1
		}
	case shaders.Float, shaders.Int:
		value[0] = s.slide(id, row, control, was[0])
	default:
		value = s.pick(id, row, area, control, was)
	}
	if c.Input.Right.Pressed && c.Hot().Name == id.Name {
		value = control.Value
	}
	if value != was {
		if !s.panel.moving {
			s.desk.remember()
		}
		s.panel.moving = true
		s.desk.set(control, value)
	}
}

// slide moves in steps of a power of ten, so that what is saved reads as if it had been typed.
func (s *Screen) slide(id ui.ID, area gfx.Rect, control shaders.Control, value float32) float32 {
	const figureWidth, leastSteps = 72, 50
	c, span := s.ctx, control.High-control.Low
	digits := max(int(math.Ceil(math.Log10(leastSteps/float64(span)))), 0)
	if control.Kind == shaders.Int {
		digits = 0
	}
	figure, share := ui.CutRight(&area, figureWidth, 0), min(max((value-control.Low)/span, 0), 1)
	if moved := c.Slider(id, area.Inset(5), share); moved != share {
		scale := math.Pow10(digits)
		value = min(max(float32(math.Round(float64(control.Low+moved*span)*scale)/scale), control.Low), control.High)
	}
	c.Text(strconv.FormatFloat(float64(value), 'f', digits, 32), figure.At(0.92, 0.5), paint.TextStyle{Size: 24, Align: paint.Right, MaxWidth: figure.W - 6})
	return value
}

// picker is the one colour that is open. It keeps its own hue, which a grey would lose.
type picker struct {
	key  shaders.Key
	hsva shaders.Value
	gave shaders.Value
}

// pick shows a swatch, which opens into strips of hue, saturation, value and alpha.
func (s *Screen) pick(id ui.ID, row, below gfx.Rect, control shaders.Control, value shaders.Value) shaders.Value {
	c, p, swatch := s.ctx, &s.panel.picker, row.Inset(6)
	open := p.key == control.Key
	if c.Region(id, swatch).Clicked {
		if *p = (picker{}); !open {
			p.key = control.Key
		}
	}
	c.Box(swatch, paint.BoxStyle{Top: opaque(value), Radius: 12, Line: 3.5, Bevel: 3})
	c.Text(look.Hex(value), swatch.Center(), paint.TextStyle{Size: 24, Align: paint.Center})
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
		p.hsva[channel] = min(max((c.Cursor.X-area.X)/area.W, 0), 1)
	}
	c.Box(gfx.Centered(area.At(min(p.hsva[channel], 1), 0.5), 16, area.H+14), paint.BoxStyle{Top: paint.Cream, Bottom: paint.Lavender, Radius: 7, Line: 3})
	return held
}

func opaque(v shaders.Value) gfx.Color { return gfx.Color{R: v[0], G: v[1], B: v[2], A: 1} }

func toHSV(rgb shaders.Value) shaders.Value {
	r, g, b := rgb[0], rgb[1], rgb[2]
	high := max(r, g, b)
	chroma := high - min(r, g, b)
	if chroma == 0 {
		return shaders.Value{0, 0, high, rgb[3]}
	}
	sixths := 4 + (r-g)/chroma
	switch high {
	case r:
		sixths = 6 + (g-b)/chroma
	case g:
		sixths = 2 + (b-r)/chroma
	}
	return shaders.Value{float32(math.Mod(float64(sixths), 6) / 6), chroma / high, high, rgb[3]}
}

// toRGB rounds to three decimals, which is finer than a screen's steps.
func toRGB(hsv shaders.Value) (rgb shaders.Value) {
	round := func(v float32) float32 { return float32(math.Round(float64(v)*1000) / 1000) }
	for i, offset := range [3]float32{5, 3, 1} {
		k := float32(math.Mod(float64(offset+hsv[0]*6), 6))
		rgb[i] = round(hsv[2] * (1 - hsv[1]*max(min(k, 4-k, 1), 0)))
	}
	rgb[3] = round(hsv[3])
	return rgb
}
