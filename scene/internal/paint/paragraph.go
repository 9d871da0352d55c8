package paint

import (
	"strings"

	"mergekeep/scene/internal/gfx"
)

// Paragraph wraps text to an area's width, from its top, and returns the height that it took.
func (c *Canvas) Paragraph(words string, area gfx.Rect, style TextStyle) float32 {
	style.MaxWidth = area.W
	var height float32
	for words != "" {
		var line string
		line, words = c.breakLine(words, area.W, style.Size)
		c.Text(line, gfx.V(area.X+area.W*float32(style.Align), area.Y+height+style.Size*lineHeight/2), style)
		height += style.Size * lineHeight
	}
	return height
}

// ParagraphHeight measures what Paragraph would draw.
func (c *Canvas) ParagraphHeight(words string, width, size float32) float32 {
	var height float32
	for ; words != ""; height += size * lineHeight {
		_, words = c.breakLine(words, width, size)
	}
	return height
}

// breakLine cuts at a newline, or at the last space that leaves a line no wider than width.
func (c *Canvas) breakLine(words string, width, size float32) (line, rest string) {
	line, rest, _ = strings.Cut(words, "\n")
	for c.TextWidth(line, size) > width {
		space := strings.LastIndexByte(line, ' ')
		if space < 0 {
			break
		}
		line, rest = words[:space], words[space+1:]
	}
	return line, rest
}
