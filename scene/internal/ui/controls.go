package ui

import (
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
)

// Choice draws labels side by side with one of them raised, and returns the one now chosen.
// Each is the region ID{name, its index}.
func (u *UI) Choice(name string, area gfx.Rect, chosen int, labels ...string) int {
	u.Well(area, min(area.H*0.3, 22))
	was := chosen
	for i, label := range labels {
		cell := Cell(area, len(labels), 1, 0, i)
		touch := u.Region(ID{name, i}, cell)
		style := paint.TextStyle{Size: min(area.H*0.46, 34), Align: paint.Center, MaxWidth: cell.W - 18}
		if i == was {
			cell = u.slab(cell, Amber, 0.4)
		} else if !touch.Hovered {
			style.Color = paint.Lavender
		}
		u.Text(label, cell.Center(), style)
		if touch.Clicked && i != was {
			u.Sound(synth.Click)
			chosen = i
		}
	}
	return chosen
}

// Switch draws an on/off switch, and returns how it now stands.
func (u *UI) Switch(id ID, area gfx.Rect, on bool) bool {
	if u.Region(id, area).Clicked {
		u.Sound(synth.Click)
		on, u.clicked, u.clickedAt = !on, id, u.Now
	}
	travel := float32(1)
	if u.clicked == id {
		travel = fx.Back(fx.Clamp(u.Since(u.clickedAt) / 0.18))
	}
	if on {
		u.Box(area, paint.BoxStyle{Top: paint.Deepen(Green), Bottom: Green, Radius: area.H, Line: 3, Inset: 8})
	} else {
		u.Well(area, area.H)
		travel = 1 - travel
	}
	u.knob(gfx.V(area.X+area.H/2+(area.W-area.H)*travel, area.Center().Y), area.H/2)
	return on
}

// Slider draws a value from 0 to 1, and returns where it now stands.
func (u *UI) Slider(id ID, area gfx.Rect, value float32) float32 {
	radius := area.H * 0.42
	track := gfx.Centered(area.Center(), area.W-2*radius, area.H*0.44)
	if touch := u.Region(id, area); touch.Held || touch.Clicked || touch.Dropped {
		pixels := u.pixels(track)
		value = fx.Span(u.Input.Cursor.X, pixels.X, pixels.X+pixels.W)
	}
	u.Bar(track, value, Amber)
	u.knob(track.At(value, 0.5), radius)
	return value
}

func (u *UI) knob(at gfx.Vec2, radius float32) {
	u.Disc(at, radius, paint.BoxStyle{Top: paint.Cream, Bottom: paint.Lavender, Line: 3.5, Bevel: 4})
}
