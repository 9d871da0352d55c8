package ui

import (
	"strings"

	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
)

const tooltipDelay = 0.3 // seconds

type tooltip struct {
	words string
	about gfx.Rect // in pixels
}

// Tooltip explains a region once the cursor has rested on it. Of several lines, the first is a heading.
func (u *UI) Tooltip(id ID, area gfx.Rect, words string) {
	// Keeping a copy lets every Button stay on its caller's stack.
	if u.hot == id && !u.dragging && u.Since(u.hotSince) > tooltipDelay {
		u.tooltip = tooltip{paint.Format("%s", words), u.pixels(area)}
	}
}

func (u *UI) drawTooltip() {
	if u.tooltip.words == "" {
		return
	}
	about, unit := u.tooltip.about, 1/u.Scale()
	u.Push(gfx.Identity(), fx.Span(u.Since(u.hotSince), tooltipDelay, tooltipDelay+0.1))
	u.callout(gfx.R(about.X*unit, about.Y*unit, about.W*unit, about.H*unit), u.tooltip.words)
	u.Pop()
	u.tooltip = tooltip{}
}

// callout draws words in a bubble above an area, or below it where there is no room, and inside the frame.
func (u *UI) callout(about gfx.Rect, words string) {
	const size, padding, margin, widest = 26, 18, 12, 520
	var width float32
	for line := range strings.SplitSeq(words, "\n") {
		width = max(width, u.TextWidth(line, size)+1)
	}
	width = min(width, widest, u.Size.X-2*(padding+margin))
	bubble := gfx.R(0, 0, width+2*padding, u.ParagraphHeight(words, width, size)+2*padding-6)
	bubble.X = min(max(about.Center().X-bubble.W/2, margin), u.Size.X-margin-bubble.W)
	if bubble.Y = about.Y - margin - bubble.H; bubble.Y < margin {
		bubble.Y = min(about.Y+about.H+margin, u.Size.Y-margin-bubble.H)
	}
	u.Box(bubble, paint.BoxStyle{Top: paint.Cream, Bottom: gfx.Hex(0xF3E2B8), Radius: 18, Line: 4})
	area := bubble.Inset(padding).Move(gfx.V(0, -3))
	style := paint.TextStyle{Size: size, Color: u.Ink(), Bare: true}
	if heading, rest, several := strings.Cut(words, "\n"); several {
		area.Y += u.Paragraph(heading, area, paint.TextStyle{Size: size, Color: gfx.Hex(0x7A35D6), Bare: true})
		words = rest
	}
	u.Paragraph(words, area, style)
}
