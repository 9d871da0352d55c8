package scene

import (
	"testing"

	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
)

func TestAltEnterTogglesFullscreenOnEveryScreen(t *testing.T) {
	d := newDriver(t, easeltest.Open(t), calmConfig(), screen.Title{})
	toggles := func(where any) {
		t.Helper()
		before := screenNames(d.stack)
		for _, want := range []bool{true, false} {
			d.in.AltEnter = true
			if d.frames(1); d.ctx.Settings.Fullscreen != want || screenNames(d.stack) != before {
				t.Errorf("%#v: fullscreen is %t, and the screens are %s", where, !want, screenNames(d.stack))
			}
		}
	}
	for _, to := range []screen.Route{screen.Title{}, siegeRun, quarryRun, screen.Vault{}, screen.Album{}, screen.Scores{}, screen.Theater{}, screen.Showcase{}, screen.Settings{}} {
		d.Restart(to)
		d.frames(2)
		toggles(to)
	}
	for shown := false; !shown; _, shown = d.ctx.Find(ui.Named("key-summon")) {
		d.press(gfx.KeyTab)
	}
	d.wait(1)
	d.click(ui.Named("key-summon"))
	toggles("waiting for a key to bind")
}

func TestAMacsDeleteKeyDiscardsUnlessItHasAnotherJob(t *testing.T) {
	for action, discards := range map[string]bool{"hold": true, "speed": false, "mute": false} { // hold is Quarry's
		t.Run(action, func(t *testing.T) {
			k := siegeKeeper(t)
			k.ctx.Settings.Keys[action] = "Backspace"
			k.press('S')
			id := k.g.Bench[0].ID
			k.inspect(id)
			k.press(gfx.KeyBackspace)
			if k.press(gfx.KeyBackspace); (k.g.Tower(id) == nil) != discards {
				t.Errorf("the tower is now %v", k.g.Tower(id))
			}
		})
	}
}

func TestAShortcutIsItsLetterAndNotAHotkey(t *testing.T) {
	d := newDriver(t, easeltest.Open(t), calmConfig(), screen.Vault{})
	// On a French keyboard, Ctrl+Z is on the key that a US one calls W.
	d.ctx.Settings.Keys["mute"] = "W"
	d.in.Keys = []gfx.KeyEvent{{Key: 'W', Control: true, Shortcut: 'Z'}}
	undoes := d.in.Shortcut('Z') && !d.in.Shortcut('W')
	if d.frames(1); !undoes || d.ctx.Settings.Muted {
		t.Errorf("it is Ctrl+Z alone: %t; it mutes: %t", undoes, d.ctx.Settings.Muted)
	}
}
