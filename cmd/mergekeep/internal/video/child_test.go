package video

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"testing"
)

// TestMain lets the test binary stand in for the game's: "export PATH SECONDS FPS" writes the test card.
func TestMain(m *testing.M) {
	if len(os.Args) != 5 || os.Args[1] != "export" {
		os.Exit(m.Run())
	}
	ctx, cancel := context.WithCancel(context.Background())
	options := small(os.Args[2])
	options.Progress = Serve(os.Stdin, os.Stdout, cancel)
	seconds, _ := strconv.ParseFloat(os.Args[3], 64)
	options.FPS, _ = strconv.Atoi(os.Args[4])
	if err := Write(ctx, card(seconds), options); err != nil {
		fmt.Fprintln(os.Stderr, "mergekeep:", err)
		os.Exit(1)
	}
}

func self(t *testing.T) string {
	t.Helper()
	program, err := os.Executable()
	must(t, err)
	t.Chdir(t.TempDir())
	return program
}

func TestAParentFollowsCancelsAndHearsWhyAChildFailed(t *testing.T) {
	program := self(t)
	var heard []Progress
	hear := func(p Progress) { heard = append(heard, p) }
	must(t, Follow(t.Context(), program, []string{"export", "a.mp4", "1", "10"}, hear))
	if len(heard) < 10 || heard[len(heard)-1] != (Progress{Done: 1}) || heard[len(heard)-2].SecondsLeft < 1 {
		t.Errorf("heard %v", heard)
	}

	err := Follow(t.Context(), program, []string{"export", "a.mp4", "1", "10"}, hear)
	if want := "cannot write a.mp4: a.mp4 exists: pass --force to overwrite it"; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err = Follow(ctx, program, []string{"export", "long.gif", "3600", "10"}, func(p Progress) {
		if p.Done > 0 {
			cancel()
		}
	})
	if !errors.Is(err, ErrCancelled) {
		t.Errorf("got %v", err)
	}
	wantOnly(t, "a.mp4")
}
