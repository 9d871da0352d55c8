//go:build !windows && !darwin

package gfx

/*
#cgo pkg-config: x11 xinerama
#cgo LDFLAGS: -Wl,--wrap=XFilterEvent -Wl,--wrap=XSetICFocus
#include "desktop_x11.h"
*/
import "C"

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
)

func xDisplay() *C.Display { return (*C.Display)(unsafe.Pointer(glfw.GetX11Display())) }

// initGLFW first clears what a dead window manager has left behind, on which GLFW would abort.
func initGLFW() error {
	C.forgetInputContext() // of an earlier window
	if display := C.XOpenDisplay(nil); display != nil {
		// It stays open until GLFW has connected, because an X server resets when its last client leaves.
		defer C.XCloseDisplay(display)
		C.forgetDeadWindowManager(display)
	}
	return glfw.Init()
}

// divideMonitors gives the monitors as the window manager sees them. GLFW knows only the
// devices, and `xrandr --setmonitor` can divide a device or join several.
func divideMonitors(devices []monitor) []monitor {
	var count C.int
	screens := C.XineramaQueryScreens(xDisplay(), &count)
	if screens == nil {
		return devices
	}
	defer C.XFree(unsafe.Pointer(screens))
	if len(devices) == 0 {
		return nil
	}
	var desktopWork box
	for _, device := range devices {
		desktopWork = desktopWork.Union(device.work)
	}
	var monitors []monitor
	for _, screen := range unsafe.Slice(screens, count) {
		bounds := boxAt(int(screen.x_org), int(screen.y_org), int(screen.width), int(screen.height))
		m := monitorUnder(bounds, devices)
		m.bounds, m.work, m.number = bounds, bounds.Intersect(desktopWork), int(screen.screen_number)
		monitors = append(monitors, m)
	}
	return monitors
}

// holdFullscreenOn corrects GLFW, which names the first monitor to the window manager if a device is divided.
func (w *Window) holdFullscreenOn(m monitor) {
	C.setFullscreenMonitor(xDisplay(), C.Window(w.native.GetX11Window()), C.long(m.number))
}

// letOthersCover is the window manager's job.
func (*Window) letOthersCover(bool) {}

func (*Window) useInputMethod(on bool) {
	if on {
		C.useInputMethod(C.True)
	} else {
		C.useInputMethod(C.False)
	}
}

// finishComposing ends an unfinished syllable, and returns it.
func (*Window) finishComposing() string {
	text := C.finishComposing()
	defer C.XFree(unsafe.Pointer(text))
	return C.GoString(text)
}

// composing is never true when a key arrives, because the input method's keys are held back.
func (*Window) composing() bool { return false }

func (*Window) noteTyped() {}
