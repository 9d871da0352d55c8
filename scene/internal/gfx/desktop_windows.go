package gfx

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
	"golang.org/x/sys/windows"
)

var (
	imm32                 = windows.NewLazySystemDLL("imm32.dll")
	immAssociateContextEx = imm32.NewProc("ImmAssociateContextEx")
	immGetContext         = imm32.NewProc("ImmGetContext")
	immNotifyIME          = imm32.NewProc("ImmNotifyIME")
	immReleaseContext     = imm32.NewProc("ImmReleaseContext")
	setWindowPos          = windows.NewLazySystemDLL("user32.dll").NewProc("SetWindowPos")
)

func (w *Window) handle() uintptr { return uintptr(unsafe.Pointer(w.native.GetWin32Window())) }

func initGLFW() error { return glfw.Init() }

func divideMonitors(devices []monitor) []monitor { return devices }

func (*Window) holdFullscreenOn(monitor) {}

// letOthersCover takes a fullscreen window out of the topmost ones, where GLFW puts it and where
// it would hide whatever Alt+Tab brings up. The call also raises it, so it is made only while it has the focus.
func (w *Window) letOthersCover(focused bool) {
	const notTopmost = ^uintptr(1)               // HWND_NOTOPMOST, which is -2
	const onlyRestack = 0x0001 | 0x0002 | 0x0010 // SWP_NOSIZE, SWP_NOMOVE and SWP_NOACTIVATE
	if focused {
		_, _, _ = setWindowPos.Call(w.handle(), notTopmost, 0, 0, 0, 0, onlyRestack)
	}
}

// useInputMethod gives the window its input context, or takes it away. With one, a Korean input method swallows the letter keys.
func (w *Window) useInputMethod(on bool) {
	const restoreDefault = 0x0010 // IACE_DEFAULT
	var flags uintptr
	if on {
		flags = restoreDefault
	}
	_, _, _ = immAssociateContextEx.Call(w.handle(), 0, flags)
}

// finishComposing ends an unfinished syllable, which then arrives as any typed text does.
func (w *Window) finishComposing() string {
	const composition, complete = 0x0015, 0x0001 // NI_COMPOSITIONSTR and CPS_COMPLETE
	if context, _, _ := immGetContext.Call(w.handle()); context != 0 {
		_, _, _ = immNotifyIME.Call(context, composition, complete, 0)
		_, _, _ = immReleaseContext.Call(w.handle(), context)
	}
	return ""
}

// composing is never true when a key arrives, because GLFW drops those that the input method takes.
func (*Window) composing() bool { return false }

func (*Window) noteTyped() {}
