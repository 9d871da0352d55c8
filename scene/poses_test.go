package scene

import (
	"image"
	"testing"

	"mergekeep/assets/settings"
	"mergekeep/scene/internal/offscreen/easeltest"
)

func TestEveryScreenHasItsWordsAndGlyphsInBothLanguages(t *testing.T) {
	renderer := &Renderer{easel: easeltest.Open(t)}
	// The catalogs have the same keys, so each language need only be seen in one orientation.
	for language, size := range map[settings.Language]image.Point{settings.English: {256, 144}, settings.Korean: {104, 225}} {
		config := testConfig()
		config.Width, config.Height, config.Settings.Language = size.X, size.Y, language
		for _, name := range ScreenNames() {
			if _, err := renderer.Screen(config, name); err != nil {
				t.Errorf("%s: %v", name, err)
			}
			if missing := renderer.easel.Canvas.Missing; len(missing) > 0 {
				t.Errorf("%s in %s lacks %v", name, language, missing)
				clear(missing)
			}
		}
	}
}
