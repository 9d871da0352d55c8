package paint

import "mergekeep/scene/internal/gfx"

// BoxStyle is the material of a rounded box. Lengths are in units.
type BoxStyle struct {
	// The fill runs from Top to Bottom. A zero Bottom repeats Top.
	Top, Bottom gfx.Color
	Radius      float32
	// Line is the outline's width, inside the box. A zero LineColor is the ink.
	Line      float32
	LineColor gfx.Color
	// Bevel is the width of a raised rim, lit from the top left.
	Bevel float32
	// Inset is the depth of an inner shadow.
	Inset float32
	// Blur softens the edge, for a shadow or a halo.
	Blur float32
	// Brushed and Gloss run from 0 to 1: streaks of brushed metal, and a sheen on the upper half.
	Brushed, Gloss float32
}

// Rect fills an area with one colour. It is much cheaper than Box, so use it for large areas.
func (c *Canvas) Rect(area gfx.Rect, color gfx.Color) {
	c.Quad(c.Passes.Flat, gfx.Texture{}, gfx.BlendAlpha, gfx.Quad{Place: area.Transform(), Color: color})
}

// Box draws a rounded box. A radius of half its height or more makes a pill or a disc.
func (c *Canvas) Box(area gfx.Rect, style BoxStyle) {
	if area.W <= 0 || area.H <= 0 {
		return
	}
	if style.Bottom == (gfx.Color{}) {
		style.Bottom = style.Top
	}
	if style.LineColor == (gfx.Color{}) {
		style.LineColor = c.Ink()
	}
	margin := style.Blur + 1/c.Scale()
	outer := area.Inset(-margin)
	c.Quad(c.Passes.Box, gfx.Texture{}, gfx.BlendAlpha, gfx.Quad{
		Place: outer.Transform(), Size: gfx.V(outer.W, outer.H),
		Color: style.Top, Color2: style.Bottom, Color3: style.LineColor,
		Source: gfx.R(style.Brushed, style.Inset, style.Gloss, margin),
		Params: [4]float32{min(style.Radius, area.W/2, area.H/2), style.Line, style.Bevel, style.Blur},
	})
}

// Disc is a round Box.
func (c *Canvas) Disc(at gfx.Vec2, radius float32, style BoxStyle) {
	style.Radius = radius
	c.Box(gfx.Centered(at, 2*radius, 2*radius), style)
}

// Line is a Box with round ends between two points.
func (c *Canvas) Line(from, to gfx.Vec2, width float32, style BoxStyle) {
	along := to.Sub(from)
	style.Radius = width
	c.Push(gfx.Place(from, along.Angle(), 1, 1), 1)
	c.Box(gfx.R(-width/2, -width/2, along.Len()+width, width), style)
	c.Pop()
}

// RingStyle describes a circle's stroke and inside.
type RingStyle struct {
	Color, Inside gfx.Color
	Width         float32
	// Gap leaves out this share of the circle, so that the rest runs clockwise from the top.
	Gap    float32
	Dashes int
}

// Ring draws a circle, an arc or a dashed circle.
func (c *Canvas) Ring(at gfx.Vec2, radius float32, style RingStyle) {
	size := 2 * (radius + style.Width + 1/c.Scale())
	c.Quad(c.Passes.Ring, gfx.Texture{}, gfx.BlendAlpha, gfx.Quad{
		Place: gfx.Centered(at, size, size).Transform(), Size: gfx.V(size, size),
		Color: style.Color, Color2: style.Inside,
		Params: [4]float32{radius, style.Width, 1 - style.Gap, float32(style.Dashes)},
	})
}
