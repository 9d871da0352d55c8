package crash

import (
	"os"

	"golang.org/x/sys/windows"
)

// divert changes the standard error handle, which the runtime asks for at each write. os.Stderr keeps the old one.
func divert(to *os.File) (restore func(), err error) {
	restore = func() { _ = windows.SetStdHandle(windows.STD_ERROR_HANDLE, windows.Handle(os.Stderr.Fd())) }
	return restore, windows.SetStdHandle(windows.STD_ERROR_HANDLE, windows.Handle(to.Fd()))
}
