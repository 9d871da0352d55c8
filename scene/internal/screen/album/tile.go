package album

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/toon"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/kind"
)

// unknown stands in for the name of a thing that the player has not met.
const unknown = "???"

// The backdrop of such a thing is lit just enough to show its silhouette.
var dimLight, dimShade = gfx.Hex(0x7566CC), gfx.Hex(0x362A78)

// drawNiche draws a tile's frame and backdrop, and returns the area inside.
func drawNiche(ctx *screen.Context, area gfx.Rect, tier kind.Tier, found bool) gfx.Rect {
	colors := ctx.Look.Tier(tier)
	metal, top, bottom, light := colors.Main, colors.Shadow.Mix(colors.Backdrop, 0.5), colors.Backdrop, colors.Light.Fade(0.6)
	if !found {
		metal, top, bottom, light = paint.Panel, dimShade, dimShade.Mix(dimLight, 0.3), dimLight.Fade(0.6)
	}
	ctx.Box(area, paint.BoxStyle{Top: paint.Lighten(metal), Bottom: paint.Deepen(metal), Radius: 20, Line: 4, Bevel: 3, Brushed: 1})
	area = area.Inset(10)
	ctx.Box(area, paint.BoxStyle{Top: top, Bottom: bottom, Radius: 12, Line: 2.5, Inset: 9})
	ctx.Glow(area.Center(), area.W/2, area.H/2, light)
	return area
}

// drawNamedNiche is drawNiche with a nameplate at its foot. It returns the area for a picture.
func drawNamedNiche(ctx *screen.Context, area gfx.Rect, tier kind.Tier, found bool, name string) gfx.Rect {
	inside := drawNiche(ctx, area, tier, found)
	plate := ui.CutBottom(&area, 50, 0)
	ctx.Nameplate(plate, name, either(found, ctx.Look.Tier(tier).Main, paint.Panel))
	inside.H = plate.Y - inside.Y
	return inside.Inset(8)
}

// drawFigure fits a sprite into an area. What is not found shows as a silhouette.
func drawFigure(c *paint.Canvas, sprite toon.Sprite, area gfx.Rect, found bool) {
	c.Sprite(sprite, paint.Fit(sprite, area), gfx.White, silhouette(c, found))
}

// silhouette is the wash that hides what is not found.
func silhouette(c *paint.Canvas, found bool) gfx.Color { return either(found, gfx.Color{}, c.Ink()) }

// drawQuestion lays a question mark over a silhouette.
func drawQuestion(ctx *screen.Context, at gfx.Vec2, size float32) {
	ctx.Text("?", at, paint.TextStyle{Size: size, Color: paint.Lavender, Lower: dimLight, Align: paint.Center})
}

// drawAttribute draws an attribute's tower on a disc of its colour.
func drawAttribute(ctx *screen.Context, attribute kind.Attribute, area gfx.Rect) {
	color := paint.AttributeColor(attribute)
	ctx.Disc(area.Center(), area.W/2, paint.BoxStyle{Top: paint.Lighten(color), Bottom: paint.Deepen(color), Line: 3.5, Bevel: 3})
	art.TowerIcon(ctx.Canvas, art.Tower{Attribute: attribute, Level: 1, Star: 1}, area.Inset(area.W*0.08))
}

func attributeName(ctx *screen.Context, attribute kind.Attribute) string {
	return ctx.T(paint.Format("attribute.%s", attribute.String()))
}
