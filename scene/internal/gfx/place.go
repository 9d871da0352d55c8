package gfx

import (
	"image"
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// WindowPlace is where a window lies, in screen coordinates. The zero value is nowhere in particular.
type WindowPlace struct {
	// Monitor names the monitor, from whose top left corner X and Y count.
	Monitor string
	// X, Y, Width and Height are those of the drawable area, while it is neither maximised nor fullscreen.
	X, Y, Width, Height int
	Maximized           bool
}

// show puts the window where it was before, or else where the system likes, and all of it within the work area.
func (w *Window) show(before WindowPlace) {
	monitors := listMonitors()
	if len(monitors) == 0 {
		w.native.Show()
		return
	}
	wanted := w.bounds()
	if before.Width > 0 && before.Height > 0 {
		wanted = boxAt(0, 0, before.Width, before.Height)
	}
	if before.Monitor == "" {
		size := fit(wanted, w.roomOn(monitors[0]))
		w.native.SetSize(size.Dx(), size.Dy())
		w.native.Show()
		// Only now is it known which monitor the system has chosen.
		wanted = w.bounds()
		wanted = fit(wanted, w.roomOn(monitorUnder(wanted, monitors)))
		if wanted != w.bounds() {
			w.moveTo(wanted)
		}
	} else {
		// If its monitor is gone, the primary one stands in.
		home := monitors[max(slices.IndexFunc(monitors, func(m monitor) bool { return m.name == before.Monitor }), 0)]
		wanted = fit(wanted.Sub(wanted.Min).Add(home.bounds.Min.Add(image.Pt(before.X, before.Y))), w.roomOn(home))
		w.moveTo(wanted)
		w.native.Show()
	}
	w.place, w.windowed = placeOn(monitorUnder(wanted, monitors), wanted), wanted
	if before.Maximized {
		w.native.Maximize()
		w.place.Maximized = true
	}
}

func placeOn(m monitor, window box) WindowPlace {
	at := window.Min.Sub(m.bounds.Min)
	return WindowPlace{Monitor: m.name, X: at.X, Y: at.Y, Width: window.Dx(), Height: window.Dy()}
}

// roomOn is where the drawable area may lie, if the title bar and borders are to stay in a monitor's work area.
func (w *Window) roomOn(m monitor) box {
	left, top, right, bottom := w.native.GetFrameSize()
	room := box{Min: m.work.Min.Add(image.Pt(left, top)), Max: m.work.Max.Sub(image.Pt(right, bottom))}
	if room.Empty() {
		return m.bounds
	}
	return room
}

func (w *Window) bounds() box {
	x, y := w.native.GetPos()
	width, height := w.native.GetSize()
	return boxAt(x, y, width, height)
}

func (w *Window) moveTo(area box) {
	// Windows rescales a window that arrives on a monitor of another scale, so the size is set there.
	w.native.SetPos(area.Min.X, area.Min.Y)
	w.native.SetSize(area.Dx(), area.Dy())
	w.native.SetPos(area.Min.X, area.Min.Y)
}

// Place is where the window lay when it was last looked at, which Poll does twice a second.
func (w *Window) Place() WindowPlace { return w.place }

// NotePlace brings Place up to date at once.
func (w *Window) NotePlace() {
	if w.fullscreen() || w.is(glfw.Iconified) || glfw.GetTime() < w.settlesAt {
		return
	}
	window, maximized := w.bounds(), w.is(glfw.Maximized)
	if window == w.windowed && maximized == w.place.Maximized {
		return
	}
	monitors := listMonitors()
	if len(monitors) == 0 {
		return
	}
	switch under := monitorUnder(window, monitors); {
	case maximized:
		w.place.Monitor, w.place.Maximized = under.name, true
	case window == under.bounds:
		return // the window manager has made it fullscreen
	default:
		w.place = placeOn(under, window)
	}
	w.windowed = window
}

func (w *Window) fullscreen() bool { return w.native.GetMonitor() != nil }

// SetFullscreen fills the monitor that the window is on, or returns to the window as it was.
func (w *Window) SetFullscreen(on bool) {
	if on == w.fullscreen() {
		return
	}
	monitors := listMonitors()
	if len(monitors) == 0 {
		return
	}
	if on {
		w.NotePlace()
		under := monitorUnder(w.windowed, monitors)
		mode := under.device.GetVideoMode()
		w.native.SetMonitor(under.device, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
		w.holdFullscreenOn(under)
		w.letOthersCover(true)
		return
	}
	back := w.windowed
	if under := monitorUnder(back, monitors); !back.Overlaps(under.bounds) { // its monitor was unplugged
		back = fit(back, under.work)
	}
	w.native.SetMonitor(nil, back.Min.X, back.Min.Y, back.Dx(), back.Dy(), glfw.DontCare)
	// A window manager takes its time, and meanwhile the window may have its old place with the monitor's size.
	const settling = 1 // seconds
	w.settlesAt = glfw.GetTime() + settling
}
