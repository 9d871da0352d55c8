package scene

import (
	"testing"

	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/sample"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
)

func TestAlbumShowsWhichCardsAreOwned(t *testing.T) {
	d, _ := openMenu(t, testConfig(), screen.Album{})
	d.blind = false
	d.frames(1)
	before := d.picture
	d.ctx.Profile.Album = []loot.Card{{Attribute: kind.Wall, Star: 2}}
	d.frames(1)
	for attribute := kind.Water; attribute < kind.AttributeCount; attribute++ {
		for star := 1; star <= loot.MaxCardStar; star++ {
			at := d.at(ui.ID{Name: "card-" + attribute.String(), N: star})
			changed := before.At(int(at.X), int(at.Y)) != d.picture.At(int(at.X), int(at.Y))
			if found := attribute == kind.Wall && star == 2; changed != found {
				t.Errorf("%v %d★: changed is %v, want %v", attribute, star, changed, found)
			}
		}
	}
}

func TestAlbumEscClosesALiftedCardFirst(t *testing.T) {
	config := testConfig()
	config.Width, config.Height = 195, 422
	d, m := openMenu(t, config, screen.Album{})
	lifted := func() bool { _, ok := d.ctx.Find(ui.Named("close")); return ok }
	if d.click(ui.ID{Name: "card-fire", N: 3}); !lifted() {
		t.Fatal("a click did not lift the card")
	}
	if d.press(gfx.KeyEscape); lifted() || m.backs != 0 {
		t.Fatalf("the first Esc: lifted is %v, and it went back %d times", lifted(), m.backs)
	}
	if d.press(gfx.KeyEscape); m.backs != 1 {
		t.Errorf("the second Esc went back %d times", m.backs)
	}
}

func TestAlbumHasWordsForEverything(t *testing.T) {
	config := testConfig()
	config.Profile = sample.Player()
	d, _ := openMenu(t, config, screen.Album{})
	for _, language := range []string{"en", "ko"} {
		d.config.SystemLanguage = language
		for range kind.AttributeCount {
			d.press(gfx.KeyRight)
		}
		for range 3 {
			d.press(gfx.KeyTab)
			settleMenu(d)
		}
	}
	if len(d.ctx.Missing) > 0 {
		t.Errorf("missing words or glyphs: %v", d.ctx.Missing)
	}
}
