package studio

import (
	"fmt"
	"image"
	"math"

	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/toon"
	"mergekeep/scene/internal/ui"
)

// Picture is the pack's picture as it was last drawn, with nothing of the studio's over it.
func (s *Screen) Picture() *image.RGBA { return s.preview.picture() }

func (s *Screen) drawViewport(area gfx.Rect) {
	const rim = 6
	c := s.ctx
	picture := s.fit(area.Inset(rim))
	c.Rect(area, c.Ink())
	c.Rect(picture.Inset(-2), paint.GoldDeep)
	s.steer(picture)
	t := s.take(picture)
	if s.panel.tab == timingTab {
		s.panel.stopwatch.measure(s, t)
	}
	s.preview.update(&s.stage, t)
	s.show(&s.preview, picture)
	if s.lens.wipe {
		t.revision = 0
		s.builtin.update(&s.stage, t)
		s.drawWipe(picture)
	}
	s.drawFaults(area.Inset(2 * rim))
	if s.lens.probe && c.Hot() == ui.Named("viewport") {
		s.drawProbe(picture)
	}
}

// fit is the largest picture of the chosen shape, on whole pixels so that it is shown texel for pixel.
func (s *Screen) fit(area gfx.Rect) gfx.Rect {
	shape, scale := gfx.V(16, 9), s.ctx.Scale()
	if s.lens.upright {
		shape = gfx.V(9, 16)
	}
	size := shape.Mul(min(area.W/shape.X, area.H/shape.Y))
	r := gfx.Centered(area.Center(), size.X, size.Y)
	snap := func(units float32) float32 { return max(float32(math.Round(float64(units*scale))), 1) / scale }
	return gfx.R(snap(r.X), snap(r.Y), snap(r.W), snap(r.H))
}

func (s *Screen) take(picture gfx.Rect) take {
	c := s.ctx
	t := take{
		choice: s.stage.built, camera: s.stage.camera, inputs: s.lens.inputs, layer: s.lens.layer, revision: s.desk.revision,
		width: int(picture.W*c.Scale() + 0.5), height: int(picture.H*c.Scale() + 0.5), high: c.Toon.High,
	}
	if t.inputs.Time = s.clock.time; t.subject == fieldSubject {
		t.layer = toon.Final // it is made of sprites, and has no buffers
	}
	return t
}

// steer orbits the camera by a drag, and hands the mouse to shaders that read it.
func (s *Screen) steer(picture gfx.Rect) {
	const degreesPerUnit, steepest, zoomPerNotch = 0.3, 70, 0.2
	c, view := s.ctx, &s.stage.camera
	touch := c.Region(ui.Named("viewport"), picture)
	if touch.Dragged && s.stage.subject != fieldSubject {
		view.orbit = view.orbit.Add(c.Cursor.Sub(s.lens.cursor).Mul(degreesPerUnit))
		view.orbit.Y = min(max(view.orbit.Y, -steepest), steepest)
	}
	if touch.Hovered && s.stage.subject == modelSubject {
		view.zoom = min(max(view.zoom+c.Input.Wheel.Y*zoomPerNotch, -1), 2)
	}
	if touch.RightClicked {
		*view = camera{}
	}
	if (touch.Hovered || touch.Held || s.lens.inputs.Down) && s.preview.canvas.Passes.ReadsMouse() {
		s.lens.inputs.Follow(c.Cursor, picture, touch.Held)
	}
	s.lens.cursor = c.Cursor
}

func (s *Screen) show(p *preview, area gfx.Rect) {
	quad := gfx.Quad{Place: area.Transform(), Source: p.target.Source(p.target.Width, p.target.Height)}
	if s.lens.stripes {
		quad.Params[0] = 1
	}
	s.ctx.Quad(s.ctx.Passes.Inspect, p.target.Texture, gfx.BlendNone, quad)
}

// drawWipe shows the built-in look to the left of a handle.
func (s *Screen) drawWipe(picture gfx.Rect) {
	const reach, tagWidth = 48, 90
	c := s.ctx
	at := picture.At(s.lens.wipeAt, 0.5)
	c.PushClip(gfx.R(picture.X, picture.Y, at.X-picture.X, picture.H))
	s.show(&s.builtin, picture)
	c.Pop()
	c.Rect(gfx.Centered(at, 8, picture.H), c.Ink())
	c.Rect(gfx.Centered(at, 3, picture.H), paint.Cream)
	c.Notch(at, glyph.Previous+glyph.Play, ui.Amber)
	c.Notch(gfx.V(picture.X+tagWidth, picture.Y+picture.H-36), c.T("pack.name_"), ui.Violet)
	c.Notch(gfx.V(picture.X+picture.W-tagWidth, picture.Y+picture.H-36), c.T("studio.yours"), ui.Green)
	if c.Region(ui.Named("wipe-handle"), gfx.Centered(at, reach, picture.H)).Held {
		s.lens.wipeAt = min(max((c.Cursor.X-picture.X)/picture.W, 0), 1)
	}
}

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

// drawFaults lays the first few over the last good picture.
func (s *Screen) drawFaults(area gfx.Rect) {
	const size, lineHeight, padding = 26, 40, 16
	c, width := s.ctx, area.W-2*padding
	defer c.PlainFace()()
	for i, fault := range s.desk.faults {
		height := 2*padding + 2*lineHeight + c.ParagraphHeight(fault.Message, width, size)
		if i > 0 && (i == 2 || height+lineHeight > area.H) {
			c.Notch(area.At(0.5, 0).Add(gfx.V(0, lineHeight/2)), c.T("studio.more_faults", len(s.desk.faults)-i), ui.Red)
			return
		}
		card := ui.CutTop(&area, height, gap)
		c.Box(card, paint.BoxStyle{Top: gfx.Hex(0x3A1230), Bottom: gfx.Hex(0x260C26), Radius: 18, Line: 4, LineColor: ui.Red})
		card = card.Inset(padding)
		c.PushClip(card.Inset(-4))
		c.Text(fmt.Sprintf("%s %s:%d", glyph.Warning, fault.File, fault.Line), ui.CutTop(&card, lineHeight, 0).At(0, 0.4), paint.TextStyle{Size: 30, Color: paint.Gold, Bare: true})
		quote := ui.CutBottom(&card, lineHeight, 0)
		c.Paragraph(fault.Message, card, paint.TextStyle{Size: size, Color: paint.Cream, Bare: true})
		c.Rect(quote, c.Ink())
		c.Text(fault.Text, quote.Inset(10).At(0, 0.5), paint.TextStyle{Size: size, Color: paint.TimeCyan, Bare: true})
		c.Pop()
	}
}
