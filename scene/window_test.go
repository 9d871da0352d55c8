//go:build linux

package scene

import (
	"context"
	"fmt"
	"testing"
	"time"

	"mergekeep/scene/internal/desktoptest"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/screen"
	battle "mergekeep/scene/internal/screen/defense"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/mode"
)

func TestRealWindowPlaysFromTitleToUpgrade(t *testing.T) {
	config, store := calmConfig(), &memoryStore{}
	config.Width, config.Height, config.Store = 640, 360, store
	desktoptest.Display(t, config.Width, config.Height) // with no window manager, the window lies at 0,0

	var ctx *screen.Context
	var g *defense.Game
	shows := func(id ui.ID) bool {
		_, shown := ctx.Find(id)
		return shown
	}
	moveTo := func(at gfx.Vec2) string { return fmt.Sprintf(" mousemove %.0f %.0f ", at.X, at.Y) }
	moveOnto := func(id ui.ID) string {
		area, _ := ctx.Find(id)
		return moveTo(area.Center())
	}
	drag := func(tower defense.ID, move string) string {
		return moveOnto(towerRegion(tower)) + "mousedown 1" + move + "mouseup 1"
	}
	benchShows := func(count int) bool { return len(g.Bench) == count && shows(towerRegion(g.Bench[count-1].ID)) }

	// Each step waits for its condition, which is the outcome of the one before, and then acts.
	steps := []struct {
		awaits string
		ready  func() bool
		act    func() string
	}{
		{"the title", func() bool { return shows(ui.Named("nickname")) }, func() string { return moveOnto(ui.Named("nickname")) + "type Nova" }},
		{"the name", func() bool { return ctx.Settings.Nickname == "Nova" }, func() string { return "key Return" }},
		{"the set-up", func() bool { return shows(ui.Named("start")) }, func() string { return "key Return" }},
		{"a run", func() bool { return g != nil && shows(ui.Named("summon")) }, func() string { return moveOnto(ui.Named("summon")) + "click 1" }},
		{"a tower summoned by a click", func() bool { return benchShows(1) }, func() string { return "key s" }},
		{"a tower summoned by a key", func() bool { return benchShows(2) }, func() string { return drag(g.Bench[0].ID, moveOnto(towerRegion(g.Bench[1].ID))) }},
		{"a merge", func() bool { return benchShows(1) && g.Bench[0].Level == 2 }, func() string { return drag(g.Bench[0].ID, moveTo(ground(ctx, 500, 300))) }},
		{"a placed tower", func() bool { return len(g.Field) == 1 }, func() string { return moveOnto(towerRegion(g.Field[0].ID)) + "click 1" }},
		{"its panel", func() bool { return shows(buyRegion(defense.UpPower)) }, func() string { return moveOnto(buyRegion(defense.UpPower)) + "click 1" }},
		{"an upgrade", func() bool { return g.Field[0].Power == 1 }, nil},
	}
	patience, stop := context.WithTimeout(t.Context(), 5*time.Minute)
	defer stop()
	settled := false
	err := live(patience, config, screen.Title{}, func(a *app) {
		a.ctx.Choose(mode.Course{Mode: defense.Siege}) // season 1, whose prices are counted below
		ctx = &a.ctx
		if run, ok := a.stack[0].(*battle.Screen); ok {
			g = run.Game()
		}
		// A condition must hold for two frames, so that the second has drawn what the first changed.
		wasSettled := settled
		if settled = steps[0].ready(); !settled || !wasSettled {
			return
		}
		if a.quit = steps[0].act == nil; !a.quit {
			desktoptest.Run(t, "xdotool %s", steps[0].act())
		}
		steps, settled = steps[1:], false
	})
	if err != nil {
		t.Fatal(err)
	}
	if len(steps) > 0 {
		t.Fatalf("still waiting for %s", steps[0].awaits)
	}
	const pixel = 5 // of the field, to one of this small window
	tower := g.Field[0]
	if x, y := tower.Pos.Pixel(); max(x-500, 500-x, y-300, 300-y) > pixel || tower.Level != 2 || len(g.Bench) != 0 {
		t.Errorf("the field has %+v at %d,%d, and the bench %v", tower.TowerTag, x, y, g.Bench)
	}
	if spent := 30 + g.Tally.GoldEarned - g.Gold; spent != 1+1+10 || store.settings.Nickname != "Nova" {
		t.Errorf("%d gold was spent and the name %q stored, want 12 and Nova", spent, store.settings.Nickname)
	}
}

func TestRealWindowOpensARunUnpaused(t *testing.T) {
	config := calmConfig()
	desktoptest.Display(t, config.Width, config.Height)
	const enough = 20 // frames
	var ticks []sim.Tick
	err := live(t.Context(), config, siegeRun, func(a *app) {
		ticks = append(ticks, a.stack[0].(*battle.Screen).Game().Tick)
		a.quit = len(ticks) >= enough && a.ctx.Now > 0.5
	})
	if err != nil || ticks[len(ticks)-1] <= ticks[1] {
		t.Errorf("the frames came at ticks %v (%v)", ticks, err)
	}
}

func TestRealWindowSavesTheRunInAPanicAndPassesItOn(t *testing.T) {
	disk, config := &ledger{}, calmConfig()
	config.Runs = disk
	desktoptest.Display(t, config.Width, config.Height)
	var reached sim.Tick
	defer func() {
		if cause, saved := recover(), disk.latest(t); cause != "boom" || saved.Ticks != reached {
			t.Errorf("the panic came out as %v, and the save is at tick %d of %d", cause, saved.Ticks, reached)
		}
	}()
	_ = live(t.Context(), config, siegeRun, func(a *app) {
		g := a.stack[0].(*battle.Screen).Game()
		if reached = g.Tick; reached > 20 {
			g.Gold++
			panic("boom")
		}
	})
}
