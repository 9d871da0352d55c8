package gfx

import (
	"image"
	"testing"

	"pgregory.net/rapid"
)

func TestADragWithinOneFrameIsSeenStepByStep(t *testing.T) {
	q := inputQueue{pending: []rawEvent{
		{kind: rawMove, vector: V(1, 1)}, {kind: rawLeft, down: true},
		{kind: rawMove, vector: V(5, 5)}, {kind: rawMove, vector: V(9, 9)}, {kind: rawLeft},
		{kind: rawMove, vector: V(2, 2)},
	}}
	for frame, want := range []Input{
		{Cursor: V(1, 1), Left: Button{Down: true, Pressed: true}},
		{Cursor: V(9, 9), Left: Button{Released: true}},
		{Cursor: V(2, 2)},
	} {
		if got := q.next(); got.Cursor != want.Cursor || got.Left != want.Left {
			t.Errorf("frame %d: cursor %v and button %+v, want %v and %+v", frame, got.Cursor, got.Left, want.Cursor, want.Left)
		}
	}
}

func TestNoPressIsLostHoweverSlowTheFrames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var q inputQueue
		var clicks, taps int
		for _, isClick := range rapid.SliceOf(rapid.Bool()).Draw(t, "inputs") {
			if isClick {
				clicks++
				q.pending = append(q.pending, rawEvent{kind: rawLeft, down: true}, rawEvent{kind: rawLeft})
			} else {
				taps++
				q.pending = append(q.pending, rawEvent{kind: rawKey, key: KeyEvent{Key: 'S'}}, rawEvent{kind: rawKey, key: KeyEvent{Key: 'S', Released: true}})
			}
		}
		for len(q.pending) > 0 {
			in := q.next()
			if in.Left.Pressed {
				clicks--
			}
			if in.Pressed('S') {
				taps--
			}
		}
		if clicks != 0 || taps != 0 {
			t.Fatalf("%d clicks and %d key presses went unseen", clicks, taps)
		}
	})
}

func TestShelvesNeverOverlapOrOverflow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		shelves := Shelves{Size: 64}
		var taken []image.Rectangle
		for range 40 {
			size := image.Pt(rapid.IntRange(1, 70).Draw(t, "width"), rapid.IntRange(1, 30).Draw(t, "height"))
			at, ok := shelves.Reserve(size.X, size.Y)
			if !ok {
				continue
			}
			area := image.Rectangle{at, at.Add(size)}
			for _, other := range taken {
				if area.Overlaps(other) {
					t.Fatalf("%v overlaps %v", area, other)
				}
			}
			if !area.In(image.Rect(0, 0, 64, 64)) {
				t.Fatalf("%v is off the texture", area)
			}
			taken = append(taken, area)
		}
	})
}
