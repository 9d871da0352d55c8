package ui

import (
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
)

// ScrollBarWidth is the room that a scroll bar takes at the right of its area.
const ScrollBarWidth = 22

// Scroll is how far down a scrolling area stands. Its owner keeps it between frames.
type Scroll struct {
	// Offset is where it is drawn, on its way to Goal.
	Offset, Goal float32
}

// Scrolled shows content of the given height through an area, moved by the wheel or the bar. It
// calls draw with where the whole content lies; anything outside the area is clipped, for the cursor too.
func (u *UI) Scrolled(id ID, area gfx.Rect, scroll *Scroll, height float32, draw func(content gfx.Rect)) {
	const wheelStep, easeRate = 110, 18
	travel := max(height-area.H, 0)
	if u.pixels(area).Contains(u.Input.Cursor) {
		scroll.Goal -= u.Input.Wheel.Y * wheelStep
	}
	if travel > 0 {
		track := CutRight(&area, ScrollBarWidth, 0)
		thumb := gfx.R(track.X+6, 0, track.W-6, max(track.H*area.H/height, 40))
		if u.Region(id, track).Held {
			pixels := u.pixels(gfx.Centered(track.Center(), track.W, track.H-thumb.H))
			scroll.Goal = travel * fx.Span(u.Input.Cursor.Y, pixels.Y, pixels.Y+pixels.H)
		}
		thumb.Y = track.Y + (track.H-thumb.H)*fx.Clamp(scroll.Offset/travel)
		u.Well(gfx.R(thumb.X, track.Y, thumb.W, track.H), thumb.W)
		u.Box(thumb, paint.BoxStyle{Top: paint.Lavender, Bottom: Violet, Radius: thumb.W, Line: 2.5})
	}
	scroll.Goal = min(max(scroll.Goal, 0), travel)
	scroll.Offset = min(fx.Lerp(scroll.Goal, scroll.Offset, fx.Exp(-easeRate*u.Delta)), travel)

	outer := u.clip
	u.clip = outer.Intersect(u.pixels(area))
	u.PushClip(area)
	draw(gfx.R(area.X, area.Y-scroll.Offset, area.W, height))
	u.Pop()
	u.clip = outer
}
