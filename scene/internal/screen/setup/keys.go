package setup

import (
	"cmp"
	"slices"

	"mergekeep/assets/synth"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
)

var arrows = map[gfx.Key]string{gfx.KeyUp: glyph.Up, gfx.KeyDown: glyph.Down, gfx.KeyLeft: glyph.Previous, gfx.KeyRight: glyph.Play}

// drawKeys shows the keys that work a section, at the right of its heading, and a click on one does what
// the key does. A tall window has no room for them.
func (c *chooser) drawKeys(ctx *screen.Context, row gfx.Rect, keys ...gfx.Key) {
	const size = 22
	if ctx.Portrait() {
		return
	}
	for _, key := range slices.Backward(keys) {
		name := cmp.Or(arrows[key], key.String())
		area := ui.CutRight(&row, max(ctx.TextWidth(name, size)+24, row.H), 4)
		ctx.Keycap(area, name, size, paint.Lavender)
		if ctx.Region(ui.ID{Name: "keycap", N: int(key)}, area).Clicked {
			c.clickedKey = key
		}
	}
}

func (c *chooser) takeKeys(ctx *screen.Context) {
	was := c.shown
	presses := func(key gfx.Key) int {
		if ctx.Input.Pressed(key) || c.clickedKey == key {
			return 1
		}
		return 0
	}
	c.shown.Map = c.rules.Maps[(c.mapIndex()+presses(gfx.KeyTab))%len(c.rules.Maps)].Name
	c.shown.Rank = min(max(c.shown.Rank+presses(gfx.KeyDown)-presses(gfx.KeyUp), 1), c.rules.TopRank())
	if by := presses(gfx.KeyRight) - presses(gfx.KeyLeft); by != 0 {
		c.shown.Banner = c.ownedBannerBeside(ctx, by)
	}
	if c.clickedKey = 0; c.shown != was {
		ctx.Sound(synth.Click)
	}
}
