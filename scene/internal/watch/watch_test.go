package watch

import (
	"os"
	"path/filepath"
	"testing"
	"time"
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
