package defense

import (
	"strings"

	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
)

// drawHint acts a hint out with a gloved hand, beside its words.
func drawHint(c *screen.Context, h hint, dragging bool) {
	target, ok := find(c, h.at)
	if !ok || dragging && h.to == (gfx.Vec2{}) {
		return
	}
	if h.step > 0 {
		c.HideTooltip()
	}
	if h.to == (gfx.Vec2{}) {
		drawBubble(c, h, target)
		mimeClick(c, target.At(0.62, 0.6))
		return
	}
	c.Ring(h.to, 58+8*breath(c), paint.RingStyle{Color: paint.Cream, Inside: paint.Cream.Fade(0.15), Width: 6, Dashes: 10})
	if !dragging {
		drawBubble(c, h, gfx.Centered(h.to, 130, 130))
		mimeDrag(c, target.Center(), h.to)
	}
}

func mimeClick(c *screen.Context, at gfx.Vec2) {
	t := c.Cycle(1.1)
	ripple := fx.Span(t, 0.25, 0.9)
	c.Ring(at, 14+50*fx.Out(ripple), paint.RingStyle{Color: paint.Cream.Fade(fx.Arch(ripple)), Width: 7})
	drawHand(c, at.Add(gfx.V(8, 14).Mul(1-fx.Pulse(t, 0.25, 0.5))), 1)
}

func mimeDrag(c *screen.Context, from, to gfx.Vec2) {
	const dots = 12
	t := c.Cycle(2.2)
	control := from.Lerp(to, 0.5).Add(gfx.V(110, -20))
	for i := 1; i < dots; i++ {
		c.Disc(fx.Curve(from, control, to, float32(i)/dots), 8, paint.BoxStyle{Top: paint.Cream, Line: 3})
	}
	drawHand(c, fx.Curve(from, control, to, fx.InOut(fx.Span(t, 0.2, 0.75))), fx.Span(t, 0, 0.1)-fx.Span(t, 0.9, 1))
}

// glove is the pointing hand as capsules, with the fingertip at the origin.
var glove = [...]struct {
	from, to gfx.Vec2
	width    float32
}{
	{gfx.V(44, 50), gfx.V(44, 66), 19}, {gfx.V(30, 44), gfx.V(30, 66), 20}, {gfx.V(16, 40), gfx.V(16, 66), 20}, // curled fingers
	{gfx.V(-22, 54), gfx.V(0, 78), 20}, // thumb
	{gfx.V(0, 8), gfx.V(0, 66), 22},    // forefinger
	{gfx.V(10, 74), gfx.V(32, 74), 42}, // palm
}

func drawHand(c *screen.Context, tip gfx.Vec2, alpha float32) {
	const lean, outline, reach = -0.5, 9, 110
	hand := float32(1)
	if tip.X > c.Size.X-reach {
		hand = -1 // the left one, which stays inside the frame
	}
	c.Push(gfx.Place(tip, hand*lean, hand*0.9, 0.9), alpha)
	for _, part := range glove {
		c.Line(part.from, part.to, part.width+outline, paint.BoxStyle{Top: c.Ink()})
	}
	for i, part := range glove {
		c.Line(part.from, part.to, part.width, paint.BoxStyle{Top: gfx.White.Mix(paint.Lavender, 0.14*float32(max(3-i, 0)))})
	}
	c.Box(gfx.R(-9, 88, 60, 24), paint.BoxStyle{Top: paint.Lighten(ui.Blue), Bottom: ui.Blue, Radius: 10, Line: 4.5})
	c.Pop()
}

// drawBubble writes a hint's words above what it is about, or below where there is no room.
func drawBubble(c *screen.Context, h hint, about gfx.Rect) {
	const size, padding, narrowest, widest, footer, tail = 31, 22, 320, 500, 56, 18
	words := c.T(h.key)
	width := float32(narrowest)
	for line := range strings.SplitSeq(words, "\n") {
		width = min(max(width, c.TextWidth(line, size)+1), widest)
	}
	if h.step > 0 {
		width = max(width, 28*float32(h.steps)+150) // for the dots and the Skip button
	}
	bubble := gfx.R(0, 0, width+2*padding, c.ParagraphHeight(words, width, size)+2*padding-8)
	if h.step > 0 {
		bubble.H += footer
	}
	bubble.X = min(max(about.Center().X-bubble.W/2, margin), c.Size.X-margin-bubble.W)
	bubble.Y = about.Y - tail - 10 - bubble.H
	root := gfx.V(min(max(about.Center().X, bubble.X+40), bubble.X+bubble.W-40), bubble.Y+bubble.H-6)
	if bubble.Y < margin {
		bubble.Y = about.Y + about.H + 100
		root.Y = bubble.Y + 6
	}
	diamond := func(radius float32, color gfx.Color) {
		c.Push(gfx.Place(root, fx.Tau/8, 1, 1), 1)
		c.Box(gfx.Centered(gfx.Vec2{}, 2*radius, 2*radius), paint.BoxStyle{Top: color, Radius: 4})
		c.Pop()
	}
	diamond(tail+2, c.Ink())
	c.Box(bubble, paint.BoxStyle{Top: paint.Cream, Radius: 24, Line: 4.5})
	diamond(tail-2.5, paint.Cream)
	inside := bubble.Inset(padding).Move(gfx.V(0, -4))
	c.Paragraph(words, inside, paint.TextStyle{Size: size, Color: c.Ink(), Align: paint.Center, Bare: true})
	if h.step > 0 {
		drawLessonFooter(c, h, ui.CutBottom(&inside, footer-8, 0).Move(gfx.V(0, 10)))
	}
}

func drawLessonFooter(c *screen.Context, h hint, row gfx.Rect) {
	for i := range h.steps {
		color := paint.Lavender
		if i < h.step {
			color = ui.Green
		}
		c.Disc(row.At(0, 0.5).Add(gfx.V(12+28*float32(i), 0)), 11, paint.BoxStyle{Top: color, Line: 3, Gloss: 0.4})
	}
	if c.Button(ui.Named("skip-tutorial"), ui.CutRight(&row, 140, 0), ui.Button{Label: c.T("tutorial.skip"), Size: 24}) {
		c.Settings.TutorialDone = true
	}
}
