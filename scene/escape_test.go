package scene

import (
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/reveal"
	"mergekeep/sim/defense"
)

func TestEscapeLeadsFromEveryScreenToTheTitle(t *testing.T) {
	d := newTitle(t, nil)
	escapes := func(from any, presses int) {
		t.Helper()
		for left := presses; left > 0 && screenNames(d.stack) != "menu"; left-- {
			d.wait(0.5)
			d.press(gfx.KeyEscape)
		}
		if left := screenNames(d.stack); left != "menu" {
			t.Fatalf("%d presses of Escape in %#v left %s showing", presses, from, left)
		}
	}
	for _, to := range []screen.Route{screen.Vault{}, screen.Album{}, screen.Scores{}, screen.Settings{}, screen.Theater{}, screen.Showcase{}, screen.Theater{Replay: chestWaiting(t)}} {
		d.Open(to)
		d.frames(1)
		escapes(to, 1)
	}
	siege, err := rules.Builtin(defense.Siege)
	if err != nil {
		t.Fatal(err)
	}
	for _, subject := range []reveal.Subject{reveal.ChestSubject, reveal.MedalSubject, reveal.TowerSubject} {
		d.Open(screen.Reveal{Rewards: []reveal.Reward{reveal.Sample{Subject: subject, Seed: 1}.Reward(siege, d.ctx.Profile.Balance)}})
		d.frames(1)
		escapes(subject, 8)
	}
	for _, mode := range rules.Modes {
		d.Restart(screen.Run{Mode: mode, Seed: 1})
		d.wait(0.5)
		d.press(gfx.KeyEscape) // a run only pauses
		d.wait(0.5)
		d.click(ui.Named("give-up"))
		d.click(ui.Named("give-up"))
		escapes(mode, 2)
	}
}
