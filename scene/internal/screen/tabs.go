package screen

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/ui"
)

// Tab is the button of one part of a page. Key is its label's text key, and also names its ID.
type Tab struct {
	Key     string
	Picture func(*paint.Canvas, gfx.Rect)
}

// Tabs lays tabs along the longer side of an area, and returns the one now chosen. The Tab key takes the next.
func (ctx *Context) Tabs(area gfx.Rect, entrance *Entrance, tabs []Tab, chosen int) int {
	columns, rows, was := len(tabs), 1, chosen
	if area.H > area.W {
		columns, rows = rows, columns
	}
	for i, tab := range tabs {
		button := ui.Button{Label: ctx.T(tab.Key)}
		if i == was {
			button.Color = ui.Amber
		}
		entrance.Push(ctx, i)
		if ctx.Tile(ui.Named(tab.Key), ui.Cell(area, columns, rows, Gap, i), button, func(in gfx.Rect) { tab.Picture(ctx.Canvas, in) }) {
			chosen = i
		}
		ctx.Pop()
	}
	if ctx.KeyPressed(gfx.KeyTab) {
		chosen = (was + 1) % len(tabs)
	}
	return chosen
}
