package gfx

import (
	"errors"
	"os/exec"
	"strings"
	"testing"

	"mergekeep/scene/internal/desktoptest"
)

func TestNoDisplayIsAnErrorAndNotAPanic(t *testing.T) {
	t.Setenv("DISPLAY", "")
	if _, err := OpenWindow(WindowConfig{Width: 64, Height: 64}); !errors.Is(err, errNoDisplay) {
		t.Errorf("got %v", err)
	}
}

func TestAWindowOpensAfterTheWindowManagerHasCrashed(t *testing.T) {
	desktoptest.Display(t, 320, 320)
	crash := desktoptest.WindowManager(t)
	words := strings.Fields(desktoptest.Run(t, "xprop -root _NET_SUPPORTING_WM_CHECK"))
	crash()
	desktoptest.Await(t, "its window to go", func() bool { return exec.Command("xwininfo", "-id", words[len(words)-1]).Run() != nil })
	w, err := OpenWindow(WindowConfig{Width: 64, Height: 64, Hidden: true})
	if err != nil {
		t.Fatal(err)
	}
	w.Close()
}
