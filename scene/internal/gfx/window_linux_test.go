package gfx

import (
	"errors"
	"testing"
)

func TestNoDisplayIsAnErrorAndNotAPanic(t *testing.T) {
	t.Setenv("DISPLAY", "")
	if _, err := OpenWindow(WindowConfig{Width: 64, Height: 64}); !errors.Is(err, errNoDisplay) {
		t.Errorf("got %v", err)
	}
}
