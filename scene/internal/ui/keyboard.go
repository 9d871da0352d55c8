package ui

import (
	"slices"

	"mergekeep/scene/internal/gfx"
)

// KeyPressed reports a press of a key, unless it is a letter that a text field is taking.
func (u *UI) KeyPressed(key gfx.Key) bool {
	if key == 0 || u.typing && key != gfx.KeyEnter && key != gfx.KeyEscape && key != gfx.KeyF11 {
		return false
	}
	return u.Input.Pressed(key) || key == gfx.KeyDelete && u.BackspaceDeletes && u.Input.Pressed(gfx.KeyBackspace)
}

// HeldKeys lists the keys that are down after this frame's input, the earliest first, whichever screen saw them pressed.
func (u *UI) HeldKeys() []gfx.Key { return u.heldKeys }

func (u *UI) noteHeldKeys(in *gfx.Input) {
	for _, e := range in.Keys {
		switch {
		case e.Released:
			u.heldKeys = slices.DeleteFunc(u.heldKeys, func(key gfx.Key) bool { return key == e.Key })
		case e.Char == 0 && !slices.Contains(u.heldKeys, e.Key):
			u.heldKeys = append(u.heldKeys, e.Key)
		}
	}
	if in.LostFocus { // their releases go to another window
		u.heldKeys = u.heldKeys[:0]
	}
}
