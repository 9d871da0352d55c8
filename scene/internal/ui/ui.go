// Package ui is the widgets. They are immediate: a screen calls one on every frame, and it draws
// itself and reports what the player did to it. Whatever is drawn later lies on top and takes the cursor.
package ui

import (
	"slices"

	"mergekeep/assets/synth"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
)

// ID names a widget from one frame to the next. N tells apart those of one name.
type ID struct {
	Name string
	N    int
}

// Named is the ID of a widget that has no siblings.
func Named(name string) ID { return ID{Name: name} }

// UI is a canvas, with this frame's input and what the widgets remember.
type UI struct {
	*paint.Canvas
	Input *gfx.Input
	// Cursor is in the frame's layout units.
	Cursor gfx.Vec2
	// Now is the real time in seconds since the game started, and Delta the last frame's length.
	Now   float64
	Delta float32
	// Play sounds a cue at once.
	Play func(synth.Cue)
	// BackspaceDeletes makes Backspace a second Del. It is the key that a Mac calls delete.
	BackspaceDeletes bool

	regions, before []region // this frame's, and the last one's
	clip            gfx.Rect // in pixels
	hot, held       ID
	hotSince        float64
	pressedAt       gfx.Vec2
	dragging        bool
	clicked         ID // the latest to be clicked, which bounces
	clickedAt       float64
	typing          bool // a text field had the keys in the last frame
	typed           bool // and in this one
	heldKeys        []gfx.Key
	tooltip         tooltip
}

type region struct {
	id     ID
	pixels gfx.Rect
}

// dragSlop is how far, in units, a press may wander and still be a click.
const dragSlop = 12

// BeginFrame takes the frame's input. Call it after the canvas's Begin.
func (u *UI) BeginFrame(in *gfx.Input, now float64) {
	if !in.Left.Down && !in.Left.Released {
		u.held, u.dragging = ID{}, false
	}
	u.Input, u.Cursor = in, in.Cursor.Mul(1/u.Scale())
	u.Now, u.Delta = now, float32(now-u.Now)
	u.before, u.regions = u.regions, u.before[:0]
	u.typing, u.typed = u.typed, false
	u.noteHeldKeys(in)
	u.clip = u.pixels(u.Frame())

	// The last frame's layout says what is on top, since this one's is not known yet.
	var hot ID
	for _, r := range u.before {
		if r.pixels.Contains(in.Cursor) {
			hot = r.id
		}
	}
	if hot != u.hot {
		u.hot, u.hotSince = hot, now
	}
	if in.Left.Pressed {
		u.held, u.pressedAt, u.dragging = hot, u.Cursor, false
	}
	u.dragging = u.dragging || u.held != ID{} && u.Cursor.Sub(u.pressedAt).Len() > dragSlop
}

// EndFrame draws what lies above every widget.
func (u *UI) EndFrame() { u.drawTooltip() }

// Forget drops the cursor's hold on every widget, for when the screen changes under it.
func (u *UI) Forget() { u.regions, u.held, u.dragging, u.typed = u.regions[:0], ID{}, false, false }

// Touch is what the player is doing to a region.
type Touch struct {
	// Hovered is true while the cursor is on it, even if something else is being dragged.
	Hovered bool
	// Pressed is the frame in which the button went down on it, and Held lasts until the button comes up.
	Pressed, Held bool
	// Clicked is a press and release on it. RightClicked is a press of the other button.
	Clicked, RightClicked bool
	// Dragged is Held, once the cursor has left the place of the press. Dropped is the release that ends it.
	Dragged, Dropped bool
}

// Region makes an area answer the cursor, and hides whatever was drawn under it from the cursor.
func (u *UI) Region(id ID, area gfx.Rect) Touch {
	u.regions = append(u.regions, region{id, u.pixels(area).Intersect(u.clip)})
	hot, held, left := u.hot == id, u.held == id, u.Input.Left
	return Touch{
		Hovered: hot, Pressed: held && left.Pressed, Held: held && left.Down,
		Clicked: held && hot && left.Released, RightClicked: hot && u.Input.Right.Pressed,
		Dragged: held && left.Down && u.dragging, Dropped: held && left.Released && u.dragging,
	}
}

// Hot names the region under the cursor, such as the target of a drop.
func (u *UI) Hot() ID { return u.hot }

// Dragging reports whether any region is being dragged.
func (u *UI) Dragging() bool { return u.dragging }

// Typing reports whether a text field has the keyboard, so that letters are not hotkeys.
func (u *UI) Typing() bool { return u.typing }

// WantsText reports whether the frame that has just been drawn has a text field.
func (u *UI) WantsText() bool { return u.typed }

// Find gives the pixels that a region covered in the latest frame, for pointing at it.
func (u *UI) Find(id ID) (gfx.Rect, bool) {
	for _, frame := range [2][]region{u.regions, u.before} {
		if i := slices.IndexFunc(frame, func(r region) bool { return r.id == id }); i >= 0 {
			return frame[i].pixels, true
		}
	}
	return gfx.Rect{}, false
}

// Dim darkens everything drawn so far and shields it from the cursor. It reports a click on itself.
func (u *UI) Dim(id ID, strength float32) bool {
	u.Rect(u.Frame(), u.Ink().Fade(strength))
	return u.Region(id, u.Frame()).Clicked
}

// Sound plays a sound that needs no more said about it.
func (u *UI) Sound(sound synth.Sound) { u.Play(synth.Cue{Sound: sound, Seed: uint32(u.Now * 1000)}) }

// Since is the age in seconds of a moment of Now.
func (u *UI) Since(moment float64) float32 { return float32(u.Now - moment) }

func (u *UI) pixels(area gfx.Rect) gfx.Rect {
	from, to := u.ToPixels(area.At(0, 0)), u.ToPixels(area.At(1, 1))
	return gfx.R(from.X, from.Y, to.X-from.X, to.Y-from.Y)
}
