package scene

import (
	"image/color"
	"slices"
	"testing"

	"mergekeep/assets/settings"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/sample"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/reveal"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/profile"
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

func TestAlbumSellsAMissingCardForDust(t *testing.T) {
	wanted, buy := loot.Card{Attribute: kind.Bomb, Star: 2}, ui.Named("buy-card")
	config := testConfig()
	config.Profile.Dust = profile.CardPrice(wanted) - 1
	d, m := openMenu(t, config, screen.Album{})
	d.click(ui.ID{Name: "card-bomb", N: 2})
	if d.click(buy); len(d.ctx.Profile.Album) > 0 {
		t.Fatal("a card was sold for too little dust")
	}
	d.ctx.Profile.Dust += 8
	d.click(buy)
	d.press('B') // The card is owned by now, so this buys nothing.
	if stored := d.store.profile; stored == nil || !slices.Equal(stored.Album, []loot.Card{wanted}) || stored.Dust != 7 {
		t.Errorf("the stored profile is %+v, want the card and 7 dust", stored)
	}
	if _, offered := d.ctx.Find(buy); offered {
		t.Error("the card is still for sale")
	}
	m.wantRoutes(t)
}

func TestAlbumRevealsAMedalThatAPurchaseEarns(t *testing.T) {
	config := testConfig()
	config.Profile.Album = []loot.Card{{Attribute: kind.Fire, Star: 1}, {Attribute: kind.Fire, Star: 2}, {Attribute: kind.Fire, Star: 3}}
	config.Profile.Dust = 1000
	d, m := openMenu(t, config, screen.Album{})
	d.press(gfx.KeyDown)
	d.press('B')
	m.wantRoutes(t) // The card has its moment first.
	d.step = 0.1
	d.frames(20)
	if len(m.routes) != 1 {
		t.Fatalf("went to %+v, want one reveal", m.routes)
	}
	if !slices.ContainsFunc(m.routes[0].(screen.Reveal).Rewards, func(r reveal.Reward) bool {
		medal, _ := r.Medal()
		return medal.String() == "album-row"
	}) {
		t.Error("the reveal lacks the medal for four cards of one attribute")
	}
}

func TestAlbumModelIsHiddenUntilMetAndTurnsWhenDragged(t *testing.T) {
	config := testConfig()
	config.Settings.ReducedMotion = settings.ReduceOn // so that only the drag turns it
	d, _ := openMenu(t, config, screen.Album{})
	d.click(ui.Named("album.monsters"))
	// model gives the pixels of the stage's middle.
	model := func() (pixels []color.RGBA) {
		d.blind = false
		settleMenu(d)
		d.blind = true
		at := d.at(ui.Named("turntable"))
		for y := -12; y < 0; y++ {
			for x := -12; x < 12; x++ {
				pixels = append(pixels, d.picture.RGBAAt(int(at.X)+x, int(at.Y)+y))
			}
		}
		return pixels
	}
	changed := func(a, b []color.RGBA) (count int) {
		for i := range a {
			if a[i] != b[i] {
				count++
			}
		}
		return 100 * count / len(a)
	}
	unmet := model()
	d.ctx.Profile.MeetMonster(defense.Snaggle)
	d.frames(1)
	front := model()
	if share := changed(unmet, front); share < 50 {
		t.Errorf("meeting the monster changed %d%% of its pixels", share)
	}
	if share := changed(front, model()); share > 20 {
		t.Errorf("at rest, %d%% of its pixels changed", share)
	}
	from := d.at(ui.Named("turntable"))
	d.drag(from, from.Add(gfx.V(50, 0)))
	if share := changed(front, model()); share < 50 {
		t.Errorf("a drag changed %d%% of its pixels", share)
	}
}

func TestAlbumKeysScrollToWhatTheyPick(t *testing.T) {
	d, _ := openMenu(t, testConfig(), screen.Album{})
	d.press(gfx.KeyTab)
	settleMenu(d)
	last := ui.Named("meteor_orb")
	if _, shown := d.ctx.Find(last); shown {
		t.Fatal("the last relic is in sight from the start")
	}
	d.press(gfx.KeyLeft)
	d.wait(1)
	if area, _ := d.ctx.Find(last); area.H < 0.9*area.W || area.W <= 0 {
		t.Errorf("of the last relic, %v is in sight", area)
	}
}

func TestAlbumHasWordsForEverything(t *testing.T) {
	config := testConfig()
	config.Profile = sample.Player()
	config.Width, config.Height = 192, 108
	d, _ := openMenu(t, config, screen.Album{})
	// The catalogs have the same keys, and the poses are drawn in both languages.
	for _, presses := range []int{kind.AttributeCount, 2, 2, 2, 2, 12} {
		for range presses {
			d.press(gfx.KeyRight)
		}
		d.press(gfx.KeyTab)
	}
	if len(d.ctx.Missing) > 0 {
		t.Errorf("missing words or glyphs: %v", d.ctx.Missing)
	}
}
