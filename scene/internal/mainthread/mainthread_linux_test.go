package mainthread

import (
	"syscall"
	"testing"
)

func TestMain(m *testing.M) { Share(func() { m.Run() }) }

// On Linux the first thread's id is the process's.
func TestACallFromATestRunsOnTheFirstThread(t *testing.T) {
	var thread int
	Call(func() { thread = syscall.Gettid() })
	if first := syscall.Getpid(); thread != first || syscall.Gettid() == first {
		t.Errorf("the call ran on thread %d and the test on %d; the first is %d", thread, syscall.Gettid(), first)
	}
}
