package album

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/kind"
)

// figure is a record in words. Its value is "" if none has been set.
type figure struct{ name, about, value string }

// figureHeight is the room that drawLarge needs.
const figureHeight = 190

// drawTile returns the area that it leaves for a picture.
func (f figure) drawTile(ctx *screen.Context, area gfx.Rect, tier kind.Tier) gfx.Rect {
	ctx.Box(area, paint.BoxStyle{Top: gfx.Hex(0x4C3C96), Bottom: gfx.Hex(0x30236A), Radius: 20, Line: 4, Bevel: 4})
	area = area.Inset(10)
	side := min(area.H, 104)
	picture := gfx.Centered(ui.CutLeft(&area, side, 10).Center(), side, side)
	ctx.Glow(picture.Center(), side*0.58, side*0.58, ctx.Look.Tier(tier).Main.Fade(0.8))
	middle := area.At(0, 0.5)
	ctx.Text(f.name, middle.Add(gfx.V(0, -26)), paint.TextStyle{Size: 25, MaxWidth: area.W - 4})
	drawValue(ctx, middle.Add(gfx.V(0, 20)), paint.TextStyle{Size: 44, MaxWidth: area.W - 4}, f.value)
	return picture
}

func (f figure) drawLarge(ctx *screen.Context, area gfx.Rect) {
	ctx.Well(area, 18)
	drawValue(ctx, area.At(0.5, 0.4), paint.TextStyle{Size: 96, Align: paint.Center, MaxWidth: area.W - 30}, f.value)
	ctx.Text(f.about, area.At(0.5, 0.82), paint.TextStyle{Size: 26, Color: paint.Lavender, Align: paint.Center, MaxWidth: area.W - 30})
}

// drawValue writes a record in gold, or says quietly that there is none.
func drawValue(ctx *screen.Context, at gfx.Vec2, style paint.TextStyle, value string) {
	style.Color, style.Lower = paint.Cream, paint.Gold
	if value == "" {
		value, style.Size, style.Color, style.Lower = ctx.T("album.none"), style.Size*0.6, paint.Lavender, gfx.Color{}
	}
	ctx.Text(value, at, style)
}
