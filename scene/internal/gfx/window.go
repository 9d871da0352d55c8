// Package gfx is the only door to the window system and the GPU. It is flat and uses raylib's
// nouns, so that it can be rewritten on raylib alone. Everything in it belongs to the goroutine
// that opened the window. All textures and targets hold premultiplied alpha.
package gfx

import (
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"mergekeep/assets/icon"
	"mergekeep/scene/internal/mainthread"
)

// errNoDisplay means that there is no screen to open a window on.
var errNoDisplay = errors.New("cannot open a window, because there is no display: " +
	"run this from a desktop session, or put xvfb-run in front of the command")

// Smallest window that the screens are laid out for.
const minWindowWidth, minWindowHeight = 320, 320

// WindowConfig describes the window to open. The size is in screen coordinates.
type WindowConfig struct {
	Title         string
	Width, Height int
	Hidden        bool
	// Transparent asks for a window that shows what is behind it by its alpha. The system may refuse.
	Transparent bool
}

// Window is the game's window and its OpenGL 3.3 context. Only one may be open at a time.
type Window struct {
	native   *glfw.Window
	queue    inputQueue
	windowed struct{ x, y, width, height int } // where to return to from fullscreen
}

// OpenWindow opens the window and ties the calling goroutine to its thread. On macOS that must be
// the main goroutine, unless the main thread is shared and the window is only drawn in and closed.
func OpenWindow(config WindowConfig) (w *Window, err error) {
	runtime.LockOSThread()
	if mainthread.Call(func() { w, err = createWindow(config) }); err != nil {
		return nil, err
	}
	w.native.MakeContextCurrent()
	if err := gl.Init(); err != nil {
		w.Close()
		return nil, driverFault(err)
	}
	slog.Debug("window", "renderer", gl.GoStr(gl.GetString(gl.RENDERER)), "opengl", gl.GoStr(gl.GetString(gl.VERSION)))
	return w, nil
}

func driverFault(err error) error {
	return fmt.Errorf("cannot open an OpenGL 3.3 window (%w): install or update the graphics driver", err)
}

// createWindow is the part of opening that belongs on the main thread. It makes no OpenGL call.
func createWindow(config WindowConfig) (*Window, error) {
	if err := startGLFW(); err != nil {
		return nil, err
	}
	glfw.WindowHint(glfw.ContextVersionMajor, 3)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.ScaleToMonitor, glfw.True)
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	glfw.WindowHintString(glfw.X11ClassName, "Mergekeep") // the desktop entry's StartupWMClass
	glfw.WindowHintString(glfw.X11InstanceName, "mergekeep")
	if config.Hidden {
		glfw.WindowHint(glfw.Visible, glfw.False)
	}
	if config.Transparent {
		glfw.WindowHint(glfw.TransparentFramebuffer, glfw.True)
	}
	native, err := glfw.CreateWindow(config.Width, config.Height, config.Title, nil, nil)
	if err == nil && native == nil { // the binding only logs a platform's own errors
		err = errors.New("the window system refused")
	}
	if err != nil {
		glfw.Terminate()
		return nil, driverFault(err)
	}
	if !config.Hidden {
		native.SetIcon(icon.Images())
	}
	native.SetSizeLimits(minWindowWidth, minWindowHeight, glfw.DontCare, glfw.DontCare)
	w := &Window{native: native}
	w.listen()
	return w, nil
}

// startGLFW turns the binding's way of failing without a display, a nil error and then a panic, into an error.
func startGLFW() (err error) {
	defer func() {
		if recover() != nil {
			err = errNoDisplay
		}
	}()
	if glfw.Init() != nil {
		return errNoDisplay
	}
	glfw.DefaultWindowHints()
	return nil
}

// Close destroys the window and everything that was loaded on the GPU.
func (w *Window) Close() {
	glfw.DetachCurrentContext() // GLFW cannot destroy a context that another thread is using
	mainthread.Call(glfw.Terminate)
}

// ShouldClose reports whether the player has asked to close the window.
func (w *Window) ShouldClose() bool { return w.native.ShouldClose() }

// Size is the drawable size in pixels. It is 0×0 while the window is minimised.
func (w *Window) Size() (width, height int) {
	if w.native.GetAttrib(glfw.Iconified) == glfw.True {
		return 0, 0
	}
	return w.native.GetFramebufferSize()
}

// Transparent reports whether the system shows what is behind the window.
func (w *Window) Transparent() bool {
	return w.native.GetAttrib(glfw.TransparentFramebuffer) == glfw.True
}

// Present shows the frame that was drawn.
func (w *Window) Present() { w.native.SwapBuffers() }

// Wait sleeps until something happens to the window, or for the given seconds.
func (w *Window) Wait(seconds float64) { glfw.WaitEventsTimeout(seconds) }

// SetVSync chooses whether Present waits for the monitor.
func (w *Window) SetVSync(on bool) {
	if on {
		glfw.SwapInterval(1)
	} else {
		glfw.SwapInterval(0)
	}
}

// SetFullscreen fills the main monitor, or returns to the window as it was.
func (w *Window) SetFullscreen(on bool) {
	if on == (w.native.GetMonitor() != nil) {
		return
	}
	was := &w.windowed
	if !on {
		w.native.SetMonitor(nil, was.x, was.y, was.width, was.height, glfw.DontCare)
	} else if monitor := glfw.GetPrimaryMonitor(); monitor != nil {
		was.x, was.y = w.native.GetPos()
		was.width, was.height = w.native.GetSize()
		mode := monitor.GetVideoMode()
		w.native.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	}
}

// Software reports whether OpenGL is Mesa's, running on the CPU.
func Software() bool { return strings.Contains(Driver(), "llvmpipe") }

// Driver names the OpenGL implementation of the open window.
func Driver() string { return gl.GoStr(gl.GetString(gl.RENDERER)) }
