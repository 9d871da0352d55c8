// Package options is the settings screen. It may stand above a paused run, so it leaves the music alone.
package options

import (
	"strings"

	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/kind"
)

var (
	tabs = []screen.Tab{
		tab("game", kind.Plain), tab("sound", kind.Water), tab("display", kind.Fire), tab("comfort", kind.Ball), tab("keys", kind.Power),
	}
	// pages holds the rows of each tab but the last.
	pages = [][]row{gameRows, soundRows, displayRows, comfortRows}
)

func tab(name string, mascot kind.Attribute) screen.Tab {
	return screen.Tab{Key: "options." + name, Picture: func(c *paint.Canvas, area gfx.Rect) {
		art.TowerIcon(c, art.Tower{Attribute: mascot, Level: 1, Star: 1}, area)
	}}
}

type options struct {
	tab            int
	entrance, page screen.Entrance
	scroll         ui.Scroll
	keys           rebinder
}

// New opens the settings.
func New(*screen.Context) screen.Screen { return &options{} }

// Poses lists the screen's typical states.
func Poses() []screen.Pose {
	poses := make([]screen.Pose, len(tabs))
	for i, t := range tabs {
		name := "settings-" + strings.TrimPrefix(t.Key, "options.")
		poses[i] = screen.Pose{Name: name, Open: func(*screen.Context) (screen.Screen, error) { return &options{tab: i}, nil }}
	}
	poses[0].Name = "settings"
	return poses
}

func (o *options) Frame(ctx *screen.Context) {
	o.keys.capture(ctx)
	o.entrance.Advance(ctx)
	ctx.Wallpaper(gfx.Hex(0x2F9BE8), gfx.Hex(0x1B2478))
	body := ctx.Header(ctx.T("menu.settings"), &o.entrance, 1560)
	var strip gfx.Rect
	if ctx.Portrait() {
		strip = ui.CutTop(&body, 150, screen.Margin)
	} else {
		body = gfx.Centered(body.Center(), body.W, min(body.H, 820))
		strip = ui.CutLeft(&body, 380, 2*screen.Gap)
	}
	if chosen := ctx.Tabs(strip, &o.entrance, tabs, o.tab); chosen != o.tab {
		*o = options{tab: chosen, entrance: o.entrance}
	}
	o.page.Advance(ctx)
	if o.tab < len(pages) {
		o.drawRows(ctx, body, pages[o.tab])
	} else {
		o.drawKeys(ctx, body)
	}
}
