//go:build !linux

package speaker

// quietenDriver has nothing to do where the driver prints nothing.
func quietenDriver() {}
