package video

import (
	"os/exec"
	"runtime"
	"syscall"
	"testing"
)

func TestTenMinutesTakeNoMoreMemoryThanOne(t *testing.T) {
	program := self(t)
	for _, ending := range []string{".mp4", ".gif"} {
		// The system gives the peak of the largest process: the exporter or its ffmpeg.
		peak := func(seconds string) int64 {
			cmd := exec.Command(program, "export", seconds+ending, seconds, "4")
			_, err := cmd.StdinPipe()
			must(t, err)
			must(t, cmd.Run())
			return cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
		}
		if short, long := peak("60"), peak("600"); long > short*11/10 {
			t.Errorf("%s: one minute took %d KiB, and ten took %d", ending, short, long)
		}
	}
}

func TestFramesAndSoundReuseTheirBuffers(t *testing.T) {
	t.Chdir(t.TempDir())
	options := small("a.mp4")
	options.FPS = 30
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	must(t, Write(t.Context(), card(10), options))
	runtime.ReadMemStats(&after)
	// The frames are 4.9 MB in all, and the samples 3.8 MB.
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 500_000 {
		t.Errorf("%d bytes were allocated", allocated)
	}
}
