// Package easeltest opens an easel for a test.
package easeltest

import (
	"testing"

	"mergekeep/scene/internal/offscreen"
)

// Open makes an easel that is closed when the test ends.
func Open(t testing.TB) *offscreen.Easel {
	t.Helper()
	easel, err := offscreen.Open()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(easel.Close)
	return easel
}
