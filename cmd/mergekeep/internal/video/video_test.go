package video

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// during is a source that does something when its pictures are half a second in.
func during(source Source, act func()) Source {
	pictures := source.Pictures
	source.Pictures = func(width, height int) (Draw, error) {
		draw, err := pictures(width, height)
		return func(seconds float64, pixels []byte) {
			if draw(seconds, pixels); seconds == 0.5 {
				act()
			}
		}, err
	}
	return source
}

func TestACancelledExportLeavesNothingAndKeepsWhatWasThere(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("old.mp4", []byte("mine"), 0o600))
	for _, path := range []string{"old.mp4", "new/a.webm", "a.mov", "a.gif", "a.wav", "new/frames/"} {
		ctx, cancel := context.WithCancel(t.Context())
		options := small(path)
		options.Force, options.Progress = true, func(done float64) {
			if done > 0.3 {
				cancel()
			}
			if done > 0.6 {
				t.Errorf("%s went on to %.2f", path, done)
			}
		}
		if err := Write(ctx, card(2), options); !errors.Is(err, ErrCancelled) {
			t.Errorf("%s: %v", path, err)
		}
		cancel()
	}
	wantOnly(t, "old.mp4")
	wantContent(t, "old.mp4", "mine")
}

func wantContent(t *testing.T, path, start string) {
	t.Helper()
	if content, err := os.ReadFile(path); !strings.HasPrefix(string(content), start) {
		t.Errorf("%s holds %.20q, %v", path, content, err)
	}
}

func TestAFailedExportGivesItsCauseAndLeavesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	blind := card(1)
	blind.Pictures = func(int, int) (Draw, error) { return nil, errors.New("no display") }
	for _, path := range []string{"new/a.mp4", "a.gif", "a.png", "new/"} {
		wantError(t, Write(t.Context(), blind, small(path)), "no display")
	}
	if runtime.GOOS != "windows" {
		tools := t.TempDir()
		must(t, os.WriteFile(filepath.Join(tools, "ffmpeg"), []byte("#!/bin/sh\necho half >result.mp4\necho 'No space left' >&2\nexit 1\n"), 0o700))
		t.Setenv("PATH", tools)
		wantError(t, Write(t.Context(), card(60), small("new/a.mp4")), "No space left")
	}
	wantOnly(t, "")
}

func TestNothingIsOverwrittenWithoutForce(t *testing.T) {
	t.Chdir(t.TempDir())
	mine := func(path string) { must(t, os.WriteFile(path, []byte("mine"), 0o600)) }
	wantError(t, Write(t.Context(), during(card(1), func() { mine("late.gif") }), small("late.gif")), "--force")
	wantContent(t, "late.gif", "mine")

	must(t, Write(t.Context(), card(0.4), small("f.png/")))
	mine("f.png/00001.png")
	mine("f.png/notes.txt")
	wantError(t, Write(t.Context(), card(0.2), small("f.png/")), "--force")
	wantContent(t, "f.png/00001.png", "mine")

	forced := func(path string) error {
		options := small(path)
		options.Force = true
		return Write(t.Context(), card(0.2), options)
	}
	wantError(t, forced("f.png"), "is a folder")
	must(t, forced("f.png/"))
	must(t, forced("late.gif"))
	wantContent(t, "f.png/00001.png", "\x89PNG")
	wantContent(t, "late.gif", "GIF89a")
	wantOnly(t, "f.png f.png/00000.png f.png/00001.png f.png/notes.txt late.gif")
}

func TestAnyFileNameIsSafe(t *testing.T) {
	for path, start := range map[string]string{
		"-y.mp4": "\x00\x00\x00", "pipe:1.webm": "\x1aE", "100%d [a];'b'.gif": "GIF", "전설 상자: 1/-%05d.mov": "\x00\x00\x00",
		strings.Repeat("n", 251) + ".wav": "RIFF",
	} {
		if runtime.GOOS == "windows" && strings.Contains(path, ":") {
			continue
		}
		t.Chdir(t.TempDir())
		must(t, Write(t.Context(), card(0.2), small(path)))
		wantContent(t, path, start)
		wantOnly(t, strings.TrimPrefix(filepath.Dir(path)+" "+path, ". "))
	}
}

func TestWhatCannotWorkIsRefusedBeforeAnyDrawing(t *testing.T) {
	t.Chdir(t.TempDir())
	for want, options := range map[string]Options{
		".webm, .mov, .gif": {Path: "a.avi", FPS: 30},
		"end the name":      {FPS: 30},
		"from 1 to 240":     {Path: "a.mp4"},
		"from 1 to 50":      {Path: "a.gif", FPS: 60},
		"--alpha needs":     {Path: "a.mp4", FPS: 30, Alpha: true},
		"--max-size needs":  {Path: "a.mov", FPS: 30, MaxBytes: 1e7},
		"raise --max-size":  {Path: "a.mp4", FPS: 30, MaxBytes: 100},
	} {
		wantError(t, Write(t.Context(), Source{Seconds: 1}, options), want)
	}
	wantError(t, Write(t.Context(), Source{}, small("a.mp4")), "no length")
	wantError(t, Write(t.Context(), Source{Seconds: 7 * 3600}, small("a.wav")), "6 hours")
	wantOnly(t, "")
}
