package gfx

import (
	"strings"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"

	"mergekeep/scene/internal/desktoptest"
)

// hear runs an xdotool script, and describes what the frames get from it: text as it is, and
// presses in brackets. The End key marks where it stops.
func (s shown) hear(script string) string {
	s.t.Helper()
	desktoptest.Run(s.t, "xdotool %s", script)
	desktoptest.Run(s.t, "xdotool key End")
	var heard strings.Builder
	s.await("the last key", func(in *Input) (ended bool) {
		if in.AltEnter {
			heard.WriteString("[Alt+Enter]")
		}
		for _, e := range in.Keys {
			switch {
			case e.Char != 0:
				heard.WriteRune(e.Char)
			case e.Released || e.Key.Name() == "" || e.Key == Key(glfw.KeyLeftControl):
			case e.Key == KeyEnd:
				ended = true
			case e.Shortcut != 0:
				heard.WriteString("[Ctrl+" + string(e.Shortcut) + "]")
			default:
				heard.WriteString("[" + e.Key.Name() + "]")
			}
		}
		return ended
	})
	return heard.String()
}

func openForTyping(t *testing.T) shown {
	t.Helper()
	return openShown(t, WindowConfig{Width: 320, Height: 320})
}

func TestAltEnterIsNotEnter(t *testing.T) {
	desktoptest.Display(t, 320, 320)
	if got, want := openForTyping(t).hear("key alt+Return Return alt+KP_Enter"), "[Alt+Enter][Enter][Alt+Enter]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLabelsAndShortcutsFollowTheLayoutAsItChanges(t *testing.T) {
	desktoptest.Display(t, 320, 320)
	w := openForTyping(t)
	w.SetTyping(true)
	w.hear("key Home") // the server gives its test keyboard a layout of its own at the first key
	glfw.SetClipboardString("pasted")
	// The X11 key codes of the places that a US layout calls W, Z, V and full stop, with Ctrl.
	const chords = "key 37+25 37+52 37+55 37+60"
	for _, c := range []struct{ layout, labels, heard string }{
		{"fr", "Q A Z W , M 1", "[Ctrl+Z][Ctrl+W]pasted[.]"},
		{"de", "A Q W Y M Ö 1", "[Ctrl+W][Ctrl+Y]pasted[.]"},
		{"us -variant dvorak", "A ' , ; M S 1", "[W][Z][Ctrl+K]pasted"},
		{"ru", "A Q W Z M ; 1", "[Ctrl+W][Ctrl+Z]pasted[.]"},
	} {
		desktoptest.Run(t, "setxkbmap %s", c.layout)
		w.await("the labels of "+c.layout, func(*Input) bool {
			var labels []string
			for _, key := range "AQWZM;1" {
				labels = append(labels, Key(key).String())
			}
			return strings.Join(labels, " ") == c.labels
		})
		if got := w.hear(chords); got != c.heard {
			t.Errorf("%s: got %s, want %s", c.layout, got, c.heard)
		}
		if name := Key('A').Name(); name != "A" {
			t.Errorf("%s: the settings would call the key %s", c.layout, name)
		}
	}
}

func TestKoreanIsTypedWholeAndOnlyInATextField(t *testing.T) {
	desktoptest.Display(t, 320, 320)
	desktoptest.KoreanInput(t)
	w := openForTyping(t)
	// On the usual Korean layout, g k s is 한 and r m f is 글.
	for _, c := range []struct {
		why          string
		typing       bool
		script, want string
	}{
		{"Enter finishes the syllable, and only that", true, "key g k s r m f Return", "한글"},
		{"a second Enter is a key", true, "key g k s Return Return", "한[Enter]"},
		{"Backspace takes one letter of the unfinished syllable", true, "key g k s r m f BackSpace", "한그"},
		{"and is a key once that is gone", true, "key g k s r BackSpace BackSpace", "한[Backspace]"},
		{"a digit follows its syllable", true, "key r m f 1 Return", "글[1]1[Enter]"},
		{"a fast second Enter is still only one", true, "key --delay 1 g k s Return Return", "한[Enter]"},
		{"hotkeys make no syllables", false, "key g k s", "[G]g[K]k[S]s"},
		{"and leave nothing for the next text field", true, "key r m f", "글"},
	} {
		w.SetTyping(c.typing)
		if got := w.hear(c.script); got != c.want {
			t.Errorf("%s: got %s, want %s", c.why, got, c.want)
		}
	}
	if got := w.hear("key g k s alt+Return"); got != "한[Alt+Enter]" && got != "[Alt+Enter]한" { // a frame gives the two no order
		t.Errorf("Alt+Enter in a syllable: got %s", got)
	}
	if got := w.hear("key g k s Escape"); got != "한" { // last, because nabi then leaves its Hangul mode
		t.Errorf("Esc in a syllable: got %s", got)
	}
}
