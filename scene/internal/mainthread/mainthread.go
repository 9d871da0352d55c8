// Package mainthread lets any goroutine open a window. macOS takes window calls from the process's
// first thread only. The game runs on that thread, but a test never does, so a test binary shares it:
//
//	func TestMain(m *testing.M) { mainthread.Share(func() { m.Run() }) }
package mainthread

import "runtime"

// This keeps the main goroutine on the first thread.
func init() { runtime.LockOSThread() }

// calls is nil unless Share is running.
var calls chan func()

// Share runs work on another goroutine, and carries out every Call until it returns. Only the main goroutine may call it.
func Share(work func()) {
	calls = make(chan func())
	defer func() { calls = nil }()
	go func() {
		defer close(calls)
		work()
	}()
	for call := range calls {
		call()
	}
}

// Shared reports whether Share is running.
func Shared() bool { return calls != nil }

// Call runs f on the main thread, and waits for it. Unless that thread is shared, the caller is taken to be on it.
func Call(f func()) {
	if !Shared() {
		f()
		return
	}
	done := make(chan struct{})
	calls <- func() {
		defer close(done)
		f()
	}
	<-done
}
