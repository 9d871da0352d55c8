//go:build unix

package crash

import (
	"os"

	"golang.org/x/sys/unix"
)

// divert points descriptor 2 at a file, and os.Stderr at a copy of what it was.
func divert(to *os.File) (restore func(), err error) {
	const lowestFree = 3
	kept, err := unix.FcntlInt(uintptr(unix.Stderr), unix.F_DUPFD_CLOEXEC, lowestFree)
	if err != nil {
		return nil, err
	}
	original, copied := os.Stderr, os.NewFile(uintptr(kept), os.Stderr.Name())
	if err := unix.Dup2(int(to.Fd()), unix.Stderr); err != nil {
		copied.Close()
		return nil, err
	}
	os.Stderr, diverted = copied, original
	return func() { _ = unix.Dup2(kept, unix.Stderr) }, nil
}

// diverted keeps the garbage collector from closing descriptor 2.
var diverted *os.File //nolint:unused // being held is its use
