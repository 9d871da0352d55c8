package gfx

import (
	"image"
	"strings"
	"testing"

	"mergekeep/scene/internal/desktoptest"
)

// shown is a real window, and its id for the desktop's tools.
type shown struct {
	*Window
	t  *testing.T
	id string
}

func openShown(t *testing.T, config WindowConfig) shown {
	t.Helper()
	config.Title = "Mergekeep"
	w, err := OpenWindow(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if w.native != nil {
			w.Close()
		}
	})
	s := shown{w, t, desktoptest.Find(t, config.Title)}
	s.await("the focus", func(*Input) bool { return w.Focused() })
	return s
}

// quit closes the window, and returns the place that the game would store.
func (s shown) quit() WindowPlace {
	s.NotePlace()
	s.Close()
	s.native = nil
	return s.Place()
}

func (s shown) await(what string, so func(*Input) bool) {
	s.t.Helper()
	desktoptest.Await(s.t, what, func() bool { return so(s.Poll()) })
}

func (s shown) awaitBounds(want box) {
	s.t.Helper()
	s.await("the window to cover "+want.String(), func(*Input) bool { return desktoptest.Bounds(s.t, s.id) == want })
}

// dragTo moves and resizes the window from outside, and returns where its drawable area then is.
func (s shown) dragTo(area box) box {
	s.t.Helper()
	desktoptest.Run(s.t, "xdotool windowmove %s %d %d windowsize %[1]s %[4]d %d", s.id, area.Min.X, area.Min.Y, area.Dx(), area.Dy())
	s.await("the new size", func(*Input) bool { return desktoptest.Bounds(s.t, s.id).Size() == area.Size() })
	return desktoptest.Bounds(s.t, s.id)
}

func TestTheWindowFitsTheWorkAreaAtAnyScale(t *testing.T) {
	desktoptest.Display(t, 1920, 1080)
	desktoptest.WindowManager(t)
	const titleBar = 10 // at the least
	work := image.Rect(0, titleBar, 1920, 1080-desktoptest.TaskBar)
	for _, c := range []struct {
		percent, width, height int
		whole                  bool
	}{{100, 1280, 720, true}, {125, 1280, 720, true}, {150, 1280, 720, false}, {300, 1280, 720, false}, {150, 390, 844, false}} {
		desktoptest.Scale(t, c.percent)
		w := openShown(t, WindowConfig{Width: c.width, Height: c.height})
		got := desktoptest.Bounds(t, w.id)
		w.quit()
		wide := got.Dy() * c.width / c.height
		if !got.In(work) || max(got.Dx()-wide, wide-got.Dx()) > 2 {
			t.Errorf("%+v: the window covers %v, in a work area of %v", c, got, work)
		}
		if c.whole && got.Dx() != c.width*c.percent/100 || !c.whole && got.Dy() < work.Dy()*9/10 {
			t.Errorf("%+v: the window has shrunk to %v", c, got.Size())
		}
	}
}

var rightMonitor = boxAt(800, 0, 800, 600)

func twoMonitors(t *testing.T) {
	t.Helper()
	desktoptest.Display(t, 1600, 600)
	desktoptest.TwoMonitors(t, 800, 600)
	desktoptest.WindowManager(t)
}

func TestTheWindowComesBackWhereItWas(t *testing.T) {
	twoMonitors(t)
	config := WindowConfig{Width: 640, Height: 360}
	w := openShown(t, config)
	left := w.dragTo(boxAt(930, 110, 500, 340))
	// More than once, since a place that forgets the title bar creeps each time.
	for range 2 {
		config.Place = w.quit()
		w = openShown(t, config)
		if got := desktoptest.Bounds(t, w.id); got != left || !got.In(rightMonitor) {
			t.Fatalf("it was left at %v, and came back at %v", left, got)
		}
	}

	maximised := func(*Input) bool {
		got := desktoptest.Bounds(t, w.id)
		return got.In(rightMonitor) && got.Dx() == rightMonitor.Dx() && strings.Count(desktoptest.Run(t, "xprop -id %s _NET_WM_STATE", w.id), "MAXIMIZED") == 2
	}
	w.native.Maximize()
	w.await("a maximised window", maximised)
	config.Place = w.quit()
	w = openShown(t, config)
	w.await("a window that is still maximised", maximised)
	w.native.Restore()
	w.awaitBounds(left)
}

func TestAWindowWhoseMonitorIsGoneOpensOnThePrimaryOne(t *testing.T) {
	twoMonitors(t)
	w := openShown(t, WindowConfig{Width: 640, Height: 360, Place: WindowPlace{Monitor: "unplugged", X: 2900, Y: -700, Width: 3000, Height: 1500}})
	if got := desktoptest.Bounds(t, w.id); !got.In(image.Rect(0, 10, 800, 600-desktoptest.TaskBar)) || got.Dx() < 780 {
		t.Errorf("the window covers %v", got)
	}
}

func TestFullscreenFillsTheWindowsOwnMonitorAndStaysUp(t *testing.T) {
	twoMonitors(t)
	other := desktoptest.OtherProgram(t)
	config := WindowConfig{Width: 640, Height: 360}
	w := openShown(t, config)
	left := w.dragTo(boxAt(930, 110, 500, 340))
	w.SetFullscreen(true)
	w.awaitBounds(rightMonitor)

	desktoptest.Run(t, "xdotool windowactivate %s", other)
	w.await("the focus to leave", func(in *Input) bool { return in.LostFocus })
	w.Poll()
	desktoptest.Run(t, "xdotool windowsize --sync %s 150 150", other) // the window manager has then read all that came before
	if width, height := w.Size(); width != 800 || height != 600 {
		t.Fatalf("with another window in use, this one is %d×%d", width, height)
	}

	// Each change comes before the window manager has answered the one before.
	for _, on := range []bool{false, true, false} {
		w.SetFullscreen(on)
	}
	w.awaitBounds(left)

	w.SetFullscreen(true)
	w.awaitBounds(rightMonitor)
	config.Place = w.quit()
	w = openShown(t, config)
	w.SetFullscreen(true)
	w.awaitBounds(rightMonitor)
	w.SetFullscreen(false)
	w.awaitBounds(left)
}

func TestFullscreenAsksForTheWindowsOwnMonitor(t *testing.T) {
	desktoptest.Display(t, 1600, 600)
	desktoptest.TwoMonitors(t, 800, 600)
	desktoptest.ObedientWindowManager(t)
	w := openShown(t, WindowConfig{Width: 400, Height: 320})
	w.dragTo(boxAt(930, 110, 500, 340))
	w.SetFullscreen(true)
	w.awaitBounds(rightMonitor)
}

func TestMinimisingCountsAsLeavingEvenOnceTheWindowIsBack(t *testing.T) {
	desktoptest.Display(t, 800, 600)
	desktoptest.WindowManager(t)
	w := openShown(t, WindowConfig{Width: 640, Height: 360})
	awaitWidth := func(want int) {
		desktoptest.Await(t, "the window's state to change", func() bool {
			w.Wait(0.01)
			width, _ := w.Size()
			return width == want && w.Focused() == (want > 0)
		})
		w.Wait(0.01)
	}
	desktoptest.Run(t, "xdotool windowminimize %s", w.id)
	awaitWidth(0)
	desktoptest.Run(t, "xdotool windowactivate %s", w.id)
	awaitWidth(640)
	if !w.Poll().LostFocus {
		t.Error("the next frame knows nothing of it")
	}
}
