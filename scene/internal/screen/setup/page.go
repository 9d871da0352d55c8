package setup

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/lore"
)

// Both screens are laid out on a page of one of these sizes.
var widePage, tallPage = gfx.V(1840, 900), gfx.V(732, 1430)

// pushPage shrinks the page to fit a room, until Pop, and gives the page's area.
func pushPage(ctx *screen.Context, room gfx.Rect) gfx.Rect {
	size := widePage
	if ctx.Portrait() {
		size = tallPage
	}
	scale := min(room.W/size.X, room.H/size.Y, 1)
	ctx.Push(gfx.Place(room.Center().Sub(size.Mul(scale/2)), 0, scale, scale), 1)
	return gfx.R(0, 0, size.X, size.Y)
}

// drawSection draws a plate under a heading, and gives the heading's row and the room below it.
func drawSection(ctx *screen.Context, area gfx.Rect, heading string) (row, inside gfx.Rect) {
	ctx.Plate(area)
	inside = area.Inset(18)
	row = ui.CutTop(&inside, 44, 10)
	ctx.Text(heading, row.At(0, 0.42).Add(gfx.V(4, 0)), paint.TextStyle{Size: 38, Lower: paint.Lavender, MaxWidth: row.W})
	return row, inside
}

// drawChosenRim goes under the tile that is chosen.
func drawChosenRim(ctx *screen.Context, tile gfx.Rect, radius float32) {
	ctx.Box(tile.Inset(-6), paint.BoxStyle{Top: paint.Gold, Bottom: paint.GoldDeep, Radius: radius + 6, Line: 3.5})
}

// drawEntry writes a name over its text, in the middle of an area's height.
func drawEntry(ctx *screen.Context, area gfx.Rect, words lore.Entry) {
	const nameHeight = 44
	size := textSize(ctx, words.Text, area.W, area.H-nameHeight)
	area.Y += max(area.H-nameHeight-ctx.ParagraphHeight(words.Text, area.W, size), 0) / 2
	ctx.Text(words.Name, ui.CutTop(&area, nameHeight, 0).At(0, 0.45), paint.TextStyle{Size: 34, Color: paint.Cream, Lower: paint.Gold, MaxWidth: area.W})
	ctx.Paragraph(words.Text, area, paint.TextStyle{Size: size, Color: paint.Cream, Bare: true})
}

// textSize is the largest at which words fit a width and a height, down to the least that can be read.
func textSize(ctx *screen.Context, words string, width, height float32) float32 {
	const largest, least = 28, 22
	size := float32(largest)
	for size > least && ctx.ParagraphHeight(words, width, size) > height {
		size -= 2
	}
	return size
}
