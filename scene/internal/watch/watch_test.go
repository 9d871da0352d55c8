package watch

import (
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fsnotify/fsnotify"
)

func TestAWaitEndsAtASaveAndLeavesItToBeSeenOnce(t *testing.T) {
	dir := t.TempDir()
	folder, err := Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	defer folder.Close()
	if folder.Wait(time.Millisecond); folder.Changed() {
		t.Error("an untouched folder has changed")
	}
	if err := os.Mkdir(filepath.Join(dir, "lib"), 0o755); err != nil {
		t.Fatal(err)
	}
	if folder.Wait(time.Minute); !folder.Changed() || folder.Changed() {
		t.Error("the change was not seen exactly once")
	}
}

// synctest fails the test at once if every goroutine is stuck.
func TestAddMayWaitForEventsToBeTakenAsItDoesOnWindows(t *testing.T) {
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		events := make(chan fsnotify.Event)
		folder := &Folder{
			dir:   dir,
			add:   func(string) error { events <- fsnotify.Event{Name: dir + "-beside"}; return nil },
			close: func() error { close(events); return nil },
		}
		if err := folder.start(events, nil); err != nil {
			t.Fatal(err)
		}
		defer folder.Close()
		for save := range 3 {
			events <- fsnotify.Event{Name: filepath.Join(dir, "toon.fs")}
			if folder.Wait(time.Minute); !folder.Changed() {
				t.Fatalf("save %d was not seen", save)
			}
		}
	})
}
