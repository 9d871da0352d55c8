package gfx

import "slices"

// Input is what the player did since the last frame. Its slices are valid until the next Poll.
type Input struct {
	// Cursor is in pixels of the drawable area. It can lie outside it during a drag.
	Cursor      Vec2
	Left, Right Button
	// Wheel is in notches; positive Y scrolls up.
	Wheel Vec2
	// Keys holds key presses, releases and typed characters, in order.
	Keys []KeyEvent
	// AltEnter is a press of Alt+Enter, which is not among the Keys.
	AltEnter bool
	// LostFocus is true when the player has gone to another window, or minimised this one.
	LostFocus bool
	// Dropped is the path of a file that was dropped on the window; of several, the first.
	Dropped string
	// InOrder may be set by a reader that goes through Keys one by one. The next frame then has every
	// key that waits, where it would else end at the first release.
	InOrder bool
}

// Button is a mouse button's state. Pressed and Released are each true for one frame, never the same one.
type Button struct{ Down, Pressed, Released bool }

// KeyEvent is either a key's press, repeat or release, or, when Char is set, a typed or pasted character.
type KeyEvent struct {
	Key              Key
	Char             rune
	Repeat, Released bool
	// Control is true while Ctrl is held, or a Mac's Command.
	Control bool
	// Shortcut is then the upper-case letter that the key has in the player's layout, if it has one.
	Shortcut rune
}

// Pressed reports whether the key went down in this frame, other than in a shortcut.
func (in *Input) Pressed(key Key) bool {
	return slices.ContainsFunc(in.Keys, func(e KeyEvent) bool {
		return e.Key == key && e.Char == 0 && e.Shortcut == 0 && !e.Repeat && !e.Released
	})
}

// Idle reports whether the player did nothing but perhaps move the cursor or the wheel.
func (in *Input) Idle() bool {
	clicked := in.Left.Pressed || in.Left.Released || in.Right.Pressed || in.Right.Released
	return len(in.Keys) == 0 && !clicked && !in.AltEnter && !in.LostFocus && in.Dropped == ""
}

// Shortcut reports whether Ctrl and an upper-case letter were pressed, or repeated, in this frame.
func (in *Input) Shortcut(letter rune) bool {
	return slices.ContainsFunc(in.Keys, func(e KeyEvent) bool { return e.Shortcut == letter && !e.Released })
}

// rawEvent is one callback from the window system.
type rawEvent struct {
	kind   rawKind
	vector Vec2
	down   bool
	key    KeyEvent
	path   string
}

type rawKind uint8

const (
	rawMove rawKind = iota
	rawLeft
	rawRight
	rawWheel
	rawKey
	rawAltEnter
	rawBlur
	rawMinimise
	rawDrop
)

// inputQueue hands events out so that a slow frame loses none of them.
type inputQueue struct {
	pending []rawEvent
	input   Input
}

// next consumes events up to and including one change of a mouse button. The rest wait for the
// next frame, so each press and release is seen by itself, where it happened.
func (q *inputQueue) next() *Input {
	in, inOrder := &q.input, q.input.InOrder
	*in = Input{Cursor: in.Cursor, Left: Button{Down: in.Left.Down}, Right: Button{Down: in.Right.Down}, Keys: in.Keys[:0]}
	used := 0
	for _, e := range q.pending {
		isButton := e.kind == rawLeft || e.kind == rawRight
		if isButton && len(in.Keys) > 0 {
			break // the keys came first, so they act first
		}
		used++
		changed := Button{Down: e.down, Pressed: e.down, Released: !e.down}
		switch e.kind {
		case rawMove:
			in.Cursor = e.vector
		case rawLeft:
			in.Left = changed
		case rawRight:
			in.Right = changed
		case rawWheel:
			in.Wheel = in.Wheel.Add(e.vector)
		case rawKey:
			in.Keys = append(in.Keys, e.key)
		case rawAltEnter:
			in.AltEnter = !in.AltEnter // a second press takes the first back
		case rawBlur, rawMinimise:
			in.LostFocus = true
		case rawDrop:
			in.Dropped = e.path
		}
		// A second press of a key in one frame would read as a single one, so presses come singly too.
		if isButton || e.kind == rawKey && e.key.Released && !inOrder {
			break
		}
	}
	q.pending = slices.Delete(q.pending, 0, used)
	return in
}
