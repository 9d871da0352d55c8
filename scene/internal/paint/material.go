package paint

import "mergekeep/scene/internal/gfx"

// Panel draws the slab that dialogs and bars are made of, with its shadow.
func (c *Canvas) Panel(area gfx.Rect) {
	const radius, line = 28, 5
	c.Box(gfx.R(area.X+6, area.Y+area.H-2*radius, area.W-12, 2*radius+12), BoxStyle{Top: c.Ink().Fade(0.4), Radius: radius, Blur: 8})
	c.Box(area, BoxStyle{Top: Panel, Bottom: PanelDeep, Radius: radius, Line: line, Bevel: 6})
}

// Well draws a sunken area of a panel, for a slot, a list or a figure.
func (c *Canvas) Well(area gfx.Rect, radius float32) {
	c.Box(area, BoxStyle{Top: gfx.Hex(0x1F1648), Bottom: gfx.Hex(0x281D5A), Radius: radius, Line: 2.5, Inset: 10})
}

// Bar draws a gauge filled to a share from 0 to 1.
func (c *Canvas) Bar(area gfx.Rect, share float32, color gfx.Color) {
	line := min(area.H*0.16, 4)
	c.Box(area, BoxStyle{Top: gfx.Hex(0x241A50), Radius: area.H * 0.4, Line: line, Inset: area.H * 0.3})
	fill := area.Inset(line)
	fill.W *= min(max(share, 0), 1)
	c.Box(fill, BoxStyle{Top: color, Bottom: Deepen(color), Radius: area.H*0.4 - line, Gloss: 0.45})
}

// Nameplate draws words on a plate of brushed metal with a rivet at each end.
func (c *Canvas) Nameplate(area gfx.Rect, words string, metal gfx.Color) {
	h := area.H
	c.Box(area, BoxStyle{Top: Lighten(metal), Bottom: Deepen(metal), Radius: h * 0.3, Line: h * 0.07, Bevel: h * 0.08, Brushed: 1})
	for _, x := range [2]float32{area.X + h*0.36, area.X + area.W - h*0.36} {
		c.Disc(gfx.V(x, area.Center().Y), h*0.12, BoxStyle{Top: Cream, Bottom: metal, Line: h * 0.035})
	}
	if size := h * 0.6; size >= c.LeastText()/2 { // on a card that serves as an icon, words would be specks
		c.Text(words, area.Center().Add(gfx.V(0, -h*0.03)), TextStyle{Size: size, Align: Center, MaxWidth: area.W - h*1.1})
	}
}

// Deepen is a colour in shadow: darker, and no greyer.
func Deepen(c gfx.Color) gfx.Color {
	return gfx.Color{R: c.R * (0.5 + 0.42*c.R), G: c.G * (0.48 + 0.36*c.G), B: c.B * (0.6 + 0.34*c.B), A: c.A}
}

// Lighten is a colour in full light.
func Lighten(c gfx.Color) gfx.Color { return c.Mix(Cream.Fade(c.A), 0.3) }
