package scene

import "mergekeep/scene/internal/mainthread"

// ShareMainThread runs work on another goroutine, and meanwhile lets any goroutine use a [Renderer].
// A test needs this on macOS, where only the main thread may open a window. Call it from main or TestMain.
func ShareMainThread(work func()) { mainthread.Share(work) }
