package store

import "testing"

func TestTheWindowsFileIsReadAsSavedAndNeverStopsTheGame(t *testing.T) {
	const stored = `{"version": 1, "monitor": "오른쪽 DP-2", "x": -8, "y": 31, "width": 900, "height": 506, "maximized": true}`
	want := Window{Monitor: "오른쪽 DP-2", X: -8, Y: 31, Width: 900, Height: 506, Maximized: true}
	for text, loaded := range map[string]Window{
		stored:                     want,
		"\ufeff" + stored + "\r\n": want,
		stored[:40]:                {},
		"":                         {},
		`{"version": 1, "width": -900, "height": 506}`:                  {},
		`{"version": 1, "x": 99999999999, "width": 900, "height": 506}`: {},
	} {
		s := opened(t, map[string]string{"window.json": text})
		if got := s.LoadWindow(); got != loaded {
			t.Errorf("%q gave %+v", text, got)
		}
		if check(t, s.SaveWindow(want)); s.LoadWindow() != want {
			t.Errorf("over %q, it saved %s", text, read(t, s, "window.json"))
		}
	}
}

func TestANewerWindowFileIsLeftAlone(t *testing.T) {
	const newer = `{"width": "half", "height": 506, "version": 2}`
	s := opened(t, map[string]string{"window.json": newer})
	check(t, s.SaveWindow(Window{Width: 900, Height: 506}))
	if s.LoadWindow() != (Window{}) || read(t, s, "window.json") != newer {
		t.Errorf("loaded %+v from %s", s.LoadWindow(), read(t, s, "window.json"))
	}
}
