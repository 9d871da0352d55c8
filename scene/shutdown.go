package scene

import "errors"

// shutDown closes the screens, which saves the run, and waits for the disk. Defer it directly: it
// does so in a panic too, which then goes on.
func (a *app) shutDown(err *error) {
	if cause := recover(); cause != nil {
		a.Rescue(len(a.stack), func() { a.leave(1) })
		panic(cause)
	}
	a.leave(len(a.stack))
	*err = errors.Join(*err, a.Flush())
}
