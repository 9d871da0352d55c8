package gfx

import (
	"unicode"
	"unicode/utf8"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// layout holds what the printable keys type on the player's keyboard, in upper case. It is empty
// without a visible window, so a render has the same labels everywhere.
var layout = map[Key]rune{}

// readKeyboardLayout is called again and again, because GLFW does not report a change of layout.
func readKeyboardLayout() {
	clear(layout)
	for key, name := range keyNames {
		// Layouts that need Shift for the digits, such as the French, still have them printed on those keys.
		if len(name) > 1 || unicode.IsDigit(rune(key)) || glfw.GetKeyScancode(glfw.Key(key)) < 0 {
			continue
		}
		char, size := utf8.DecodeRuneInString(glfw.GetKeyName(glfw.Key(key), 0))
		if size == 0 || !unicode.IsGraphic(char) {
			continue
		}
		if unicode.IsLetter(char) && !unicode.Is(unicode.Latin, char) && key >= 'A' && key <= 'Z' {
			// Keyboards for other scripts have the US letters printed too, and their users' hotkeys go by those.
			clear(layout)
			return
		}
		// The Turkish ı stays as it is, since its capital is that of i.
		if upper := unicode.ToUpper(char); unicode.ToLower(upper) == char {
			char = upper
		}
		layout[key] = char
	}
}

// shortcutLetter gives the letter from A to Z that a key types, or 0.
func shortcutLetter(key Key) rune {
	if label := key.String(); len(label) == 1 && label >= "A" && label <= "Z" {
		return rune(label[0])
	}
	return 0
}
