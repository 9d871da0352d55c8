package gfx

import (
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// Input is what the player did since the last frame. Its slices are valid until the next Poll.
type Input struct {
	// Cursor is in pixels of the drawable area. It can lie outside it during a drag.
	Cursor      Vec2
	Left, Right Button
	// Wheel is in notches; positive Y scrolls up.
	Wheel Vec2
	// Keys holds key presses, releases and typed characters, in order.
	Keys      []KeyEvent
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
	Control          bool
}

// Pressed reports whether the key went down in this frame.
func (in *Input) Pressed(key Key) bool {
	return slices.ContainsFunc(in.Keys, func(e KeyEvent) bool {
		return e.Key == key && e.Char == 0 && !e.Repeat && !e.Released
	})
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
	rawBlur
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
		case rawBlur:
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

// Poll gathers the next frame's input.
func (w *Window) Poll() *Input {
	glfw.PollEvents()
	return w.queue.next()
}

// maxPaste bounds how many pasted characters are queued.
const maxPaste = 256

func (w *Window) listen() {
	push := func(e rawEvent) { w.queue.pending = append(w.queue.pending, e) }
	typed := func(char rune) { push(rawEvent{kind: rawKey, key: KeyEvent{Char: char}}) }
	w.native.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) {
		// On a HiDPI screen the cursor is in larger units than the pixels are.
		pixels, _ := w.native.GetFramebufferSize()
		units, _ := w.native.GetSize()
		push(rawEvent{kind: rawMove, vector: Vec2{float32(x), float32(y)}.Mul(float32(pixels) / float32(max(units, 1)))})
	})
	w.native.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
		switch button {
		case glfw.MouseButtonLeft:
			push(rawEvent{kind: rawLeft, down: action == glfw.Press})
		case glfw.MouseButtonRight:
			push(rawEvent{kind: rawRight, down: action == glfw.Press})
		}
	})
	w.native.SetScrollCallback(func(_ *glfw.Window, x, y float64) {
		push(rawEvent{kind: rawWheel, vector: Vec2{float32(x), float32(y)}})
	})
	w.native.SetCharCallback(func(_ *glfw.Window, char rune) { typed(char) })
	w.native.SetKeyCallback(func(_ *glfw.Window, key glfw.Key, _ int, action glfw.Action, mods glfw.ModifierKey) {
		control := mods&(glfw.ModControl|glfw.ModSuper) != 0
		if control && key == glfw.KeyV && action == glfw.Press {
			pasted := []rune(glfw.GetClipboardString())
			for _, char := range pasted[:min(len(pasted), maxPaste)] {
				typed(char)
			}
			return
		}
		if key == glfw.KeyKPEnter {
			key = glfw.KeyEnter
		}
		push(rawEvent{kind: rawKey, key: KeyEvent{
			Key: Key(key), Repeat: action == glfw.Repeat, Released: action == glfw.Release, Control: control,
		}})
	})
	w.native.SetDropCallback(func(_ *glfw.Window, paths []string) {
		if len(paths) > 0 {
			push(rawEvent{kind: rawDrop, path: paths[0]})
		}
	})
	w.native.SetFocusCallback(func(_ *glfw.Window, focused bool) {
		// A window may lose the focus and get it back while it opens, and that is no loss.
		w.queue.pending = slices.DeleteFunc(w.queue.pending, func(e rawEvent) bool { return e.kind == rawBlur })
		if !focused {
			push(rawEvent{kind: rawBlur})
		}
	})
}
