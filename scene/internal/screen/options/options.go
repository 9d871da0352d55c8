// Package options is the settings screen. It may stand above a paused run, so it leaves the music alone.
package options

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/kind"
)

// tab is one page of settings. Its name is a text key and, after "settings-", a pose.
type tab struct {
	name   string
	mascot kind.Attribute
	rows   []row // the keys' tab has none
}

var tabs = [...]tab{
	{"game", kind.Plain, gameRows},
	{"sound", kind.Water, soundRows},
	{"display", kind.Fire, displayRows},
	{"comfort", kind.Ball, comfortRows},
	{"keys", kind.Power, nil},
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
		poses[i] = screen.Pose{Name: "settings-" + t.name, Open: func(*screen.Context) (screen.Screen, error) { return &options{tab: i}, nil }}
	}
	poses[0].Name = "settings"
	return poses
}

func (o *options) Frame(ctx *screen.Context) {
	o.keys.capture(ctx)
	o.entrance.Advance(ctx)
	ctx.Wallpaper(gfx.Hex(0x2F9BE8), gfx.Hex(0x1B2478))
	body := ctx.Header(ctx.T("menu.settings"), &o.entrance, 1560)
	if !ctx.Portrait() {
		body = gfx.Centered(body.Center(), body.W, min(body.H, 820))
	}
	o.chooseTab(ctx, &body)
	o.page.Advance(ctx)
	if rows := tabs[o.tab].rows; rows != nil {
		o.drawRows(ctx, body, rows)
	} else {
		o.drawKeys(ctx, body)
	}
}

// chooseTab takes the tabs' room from the page's.
func (o *options) chooseTab(ctx *screen.Context, body *gfx.Rect) {
	var strip gfx.Rect
	columns, rows := 1, len(tabs)
	if ctx.Portrait() {
		strip, columns, rows = ui.CutTop(body, 140, screen.Margin), rows, columns
	} else {
		strip = ui.CutLeft(body, 380, 2*screen.Gap)
	}
	for i, t := range tabs {
		button := ui.Button{Label: ctx.T("options." + t.name)}
		if i == o.tab {
			button.Color = ui.Amber
		}
		o.entrance.Push(ctx, i)
		if ctx.Tile(ui.Named("tab-"+t.name), ui.Cell(strip, columns, rows, screen.Gap, i), button, func(area gfx.Rect) {
			art.TowerIcon(ctx.Canvas, art.Tower{Attribute: t.mascot, Level: 1, Star: 1}, area)
		}) && i != o.tab {
			*o = options{tab: i, entrance: o.entrance}
		}
		ctx.Pop()
	}
}
