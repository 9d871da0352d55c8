package gfx

import (
	"github.com/ebitengine/purego/objc"
	"github.com/go-gl/glfw/v3.3/glfw"
)

func (w *Window) cocoaWindow() objc.ID { return objc.ID(uintptr(w.native.GetCocoaWindow())) }

func (w *Window) cocoaView() objc.ID { return w.cocoaWindow().Send(objc.RegisterName("contentView")) }

func initGLFW() error { return glfw.Init() }

func divideMonitors(devices []monitor) []monitor { return devices }

func (*Window) holdFullscreenOn(monitor) {}

// letOthersCover keeps a fullscreen window over the menu bar only while it has the focus. GLFW
// would leave it there, where it hides whatever Command+Tab brings up.
func (w *Window) letOthersCover(focused bool) {
	const normalLevel, overMenuBar = 0, 25 // NSNormalWindowLevel, and NSMainMenuWindowLevel + 1
	level := normalLevel
	if focused {
		level = overMenuBar
	}
	w.cocoaWindow().Send(objc.RegisterName("setLevel:"), level)
}

// useInputMethod only drops what hotkeys have composed, since GLFW reports every key before the input method sees it.
func (w *Window) useInputMethod(bool) {
	w.cocoaView().Send(objc.RegisterName("inputContext")).Send(objc.RegisterName("discardMarkedText"))
	w.noteTyped()
}

// finishComposing leaves it to the input method, which sees a click by itself.
func (*Window) finishComposing() string { return "" }

// composing reports an unfinished syllable, for which a Backspace or an Enter is then meant.
func (w *Window) composing() bool {
	return objc.Send[bool](w.cocoaView(), objc.RegisterName("hasMarkedText"))
}

// noteTyped clears the unfinished syllable once its text has arrived, which GLFW forgets to do.
func (w *Window) noteTyped() { w.cocoaView().Send(objc.RegisterName("unmarkText")) }
