package scene

import (
	"context"
	"fmt"
	"image"
	"testing"

	"mergekeep/scene/internal/desktoptest"
	"mergekeep/scene/internal/screen"
	battle "mergekeep/scene/internal/screen/defense"
	quarrying "mergekeep/scene/internal/screen/quarry"
	"mergekeep/scene/internal/ui"
)

// desktopStep waits for something to be so after a frame, and then runs an xdotool script, if it has one.
type desktopStep struct {
	awaits string
	so     func(a *app) bool
	script func(a *app) string
}

// onDesktop plays the real window through the steps, and closes it.
func onDesktop(t *testing.T, config Config, first screen.Route, steps ...desktopStep) {
	t.Helper()
	patience, stop := context.WithTimeout(t.Context(), desktoptest.Patience)
	defer stop()
	err := live(patience, config, first, func(a *app) {
		if a.quit || !steps[0].so(a) {
			return
		}
		if script := steps[0].script; script != nil {
			desktoptest.Run(t, "xdotool %s", script(a))
		}
		steps = steps[1:]
		a.quit = len(steps) == 0
	})
	if err != nil {
		t.Fatal(err)
	}
	if len(steps) > 0 {
		t.Fatalf("still waiting for %s", steps[0].awaits)
	}
}

func sends(script string) func(*app) string { return func(*app) string { return script } }

func aFrame(*app) bool { return true }

const gameWindow = "search --onlyvisible --name ^Mergekeep$ "

func TestMinimisingPausesTheRunAtOnce(t *testing.T) {
	desktoptest.Display(t, 800, 600)
	desktoptest.WindowManager(t)
	paused := func(a *app) bool {
		if run, ok := a.stack[0].(*battle.Screen); ok {
			return run.Paused
		}
		return a.stack[0].(*quarrying.Screen).Paused
	}
	for _, run := range []screen.Route{siegeRun, quarryRun} {
		onDesktop(t, calmConfig(), run,
			desktopStep{"a run that is under way", func(a *app) bool { return a.ctx.Now > 0.2 && !paused(a) }, sends(gameWindow + "windowminimize")},
			desktopStep{"the pause", paused, nil},
		)
	}
}

func TestAltEnterOnTheTitleOnlyFillsTheScreenAndTheWindowIsRemembered(t *testing.T) {
	desktoptest.Display(t, 640, 480)
	desktoptest.WindowManager(t)
	config := calmConfig()
	var saved WindowPlace
	config.SaveWindow = func(place WindowPlace) error { saved = place; return nil }
	var left image.Rectangle
	bounds := func() image.Rectangle { return desktoptest.Bounds(t, desktoptest.Find(t, "Mergekeep")) }
	onDesktop(t, config, screen.Title{},
		desktopStep{"the title", aFrame, sends(gameWindow + "windowmove 70 50 windowsize 400 330")},
		desktopStep{"the new size", func(*app) bool { left = bounds(); return left.Dx() == 400 }, sends("key alt+Return")},
		desktopStep{"fullscreen", func(a *app) bool { return bounds() == image.Rect(0, 0, 640, 480) && screenNames(a.stack) == "menu" }, nil},
	)
	config.Window = saved
	onDesktop(t, config, screen.Title{}, desktopStep{"the window to be back at " + left.String(), func(*app) bool { return bounds() == left }, nil})
}

func TestAKoreanNicknameIsKeptWholeByEnterAndByAClick(t *testing.T) {
	config := calmConfig()
	desktoptest.Display(t, config.Width, config.Height) // with no window manager, the window lies at 0,0
	desktoptest.KoreanInput(t)
	named := func(name, showing string) func(*app) bool {
		return func(a *app) bool { return a.ctx.Settings.Nickname == name && screenNames(a.stack) == showing }
	}
	onDesktop(t, config, screen.Title{},
		desktopStep{"the title", func(a *app) bool { return a.ctx.Now > 2 }, sends("key g k s r m f Return")},
		desktopStep{"한글, and no run", named("한글", "menu"), sends("key r m f BackSpace Return s k f k")},
		desktopStep{"한글그나, and an unfinished 라", named("한글그나", "menu"), func(a *app) string {
			play, _ := a.ctx.Find(ui.Named("play"))
			return fmt.Sprintf("mousemove %.0f %.0f click 1", play.Center().X, play.Center().Y)
		}},
		desktopStep{"the set-up, for 한글그나라", named("한글그나라", "menu/setup"), nil},
	)
}
