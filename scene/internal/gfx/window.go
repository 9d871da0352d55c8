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

// WindowConfig describes the window to open.
type WindowConfig struct {
	Title string
	// Width and Height are the size on a monitor at 100% scale. A window that would not fit is made smaller.
	Width, Height int
	// Place is where the window was before, if anywhere. If it has a size, that is used instead.
	Place  WindowPlace
	Hidden bool
	// Transparent asks for a window that shows what is behind it by its alpha. The system may refuse.
	Transparent bool
}

// Window is the game's window and its OpenGL 3.3 context. Only one may be open at a time.
type Window struct {
	native    *glfw.Window
	queue     inputQueue
	typing    bool        // a text field has the keyboard
	place     WindowPlace // as last seen outside fullscreen
	windowed  box         // where to return to from fullscreen
	settlesAt float64     // when the return from fullscreen will be over, by GLFW's clock
	lookedAt  float64     // when the place and the keyboard's layout were last read
}

// OpenWindow opens the window and ties the calling goroutine to its thread. On macOS that must be
// the main goroutine, unless the main thread is shared and the window is only drawn in and closed.
func OpenWindow(config WindowConfig) (*Window, error) {
	runtime.LockOSThread()
	var w *Window
	var err error
	mainthread.Call(func() { w, err = createWindow(config) })
	if err != nil {
		return nil, err
	}
	w.native.MakeContextCurrent()
	if err := gl.Init(); err != nil {
		w.Close()
		return nil, driverFault(err)
	}
	slog.Debug("window", "renderer", Driver(), "opengl", gl.GoStr(gl.GetString(gl.VERSION)))
	return w, nil
}

func createWindow(config WindowConfig) (*Window, error) {
	if err := startGLFW(); err != nil {
		return nil, err
	}
	glfw.WindowHint(glfw.ContextVersionMajor, 3)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.ScaleToMonitor, glfw.True)
	glfw.WindowHint(glfw.AutoIconify, glfw.False) // fullscreen stays up when another monitor is clicked
	glfw.WindowHint(glfw.Visible, glfw.False)     // until it is in its place
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	glfw.WindowHintString(glfw.X11ClassName, "Mergekeep") // the desktop entry's StartupWMClass
	glfw.WindowHintString(glfw.X11InstanceName, "mergekeep")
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
	w := &Window{native: native}
	if !config.Hidden {
		native.SetIcon(icon.Images())
		native.SetSizeLimits(minWindowWidth, minWindowHeight, glfw.DontCare, glfw.DontCare)
		w.listen()
		w.useInputMethod(false)
		w.show(config.Place)
		readKeyboardLayout()
	}
	return w, nil
}

func driverFault(cause error) error {
	return fmt.Errorf("cannot open an OpenGL 3.3 window (%w): install or update the graphics driver", cause)
}

// startGLFW turns the binding's way of failing without a display, a nil error and then a panic, into an error.
func startGLFW() (err error) {
	defer func() {
		if recover() != nil {
			err = errNoDisplay
		}
	}()
	if initGLFW() != nil {
		return errNoDisplay
	}
	glfw.DefaultWindowHints()
	return nil
}

// Close destroys the window and everything that was loaded on the GPU.
func (w *Window) Close() {
	glfw.DetachCurrentContext() // a context may not be destroyed while another thread has it
	mainthread.Call(glfw.Terminate)
	clear(layout)
}

// ShouldClose reports whether the player has asked to close the window.
func (w *Window) ShouldClose() bool { return w.native.ShouldClose() }

// Size is the drawable size in pixels. It is 0×0 while the window is minimised.
func (w *Window) Size() (width, height int) {
	if w.is(glfw.Iconified) {
		return 0, 0
	}
	return w.native.GetFramebufferSize()
}

// Focused reports whether the keyboard goes to the window.
func (w *Window) Focused() bool { return w.is(glfw.Focused) }

// Transparent reports whether the system shows what is behind the window.
func (w *Window) Transparent() bool { return w.is(glfw.TransparentFramebuffer) }

func (w *Window) is(attribute glfw.Hint) bool { return w.native.GetAttrib(attribute) == glfw.True }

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

// Software reports whether OpenGL is Mesa's, running on the CPU.
func Software() bool { return strings.Contains(Driver(), "llvmpipe") }

// Driver names the OpenGL implementation of the open window.
func Driver() string { return gl.GoStr(gl.GetString(gl.RENDERER)) }
