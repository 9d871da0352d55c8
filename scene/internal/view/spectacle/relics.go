package spectacle

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/defense"
)

// RelicPlace is where the i-th of some relics stands in a strip, which may lie or stand. They shrink to fit it.
func RelicPlace(strip gfx.Rect, i, count int) gfx.Rect {
	const spacing = 3
	pitch := min(strip.W, strip.H, max(strip.W, strip.H)/float32(count))
	if strip.H > strip.W {
		return gfx.R(strip.X, strip.Y+pitch*float32(i), pitch-spacing, pitch-spacing)
	}
	return gfx.R(strip.X+pitch*float32(i), strip.Center().Y-pitch/2, pitch-spacing, pitch-spacing)
}

// DrawRelics shows the relics that the player holds. Each is lit for a second after it acts, so one that
// acts all the time glows steadily.
func DrawRelics(c *paint.Canvas, g *defense.Game, strip gfx.Rect) {
	for i := range g.Relics {
		held, area := &g.Relics[i], RelicPlace(strip, i, len(g.Relics))
		relic := g.Rules.Relic(held.Relic)
		if lit := fx.Span(float32(fx.Seconds(g.Tick-held.LastActed)), 1.2, 0.6); held.Times > 0 && lit > 0 {
			c.Disc(area.Center(), area.W*0.6, paint.BoxStyle{Top: paint.Cream.Fade(lit), Blur: area.W * 0.12})
		}
		art.RelicBadge(c, relic, area)
	}
}
