package main

import (
	"io"
	"strings"
	"testing"

	"mergekeep/cmd/mergekeep/internal/store"
	"mergekeep/scene"
)

func TestOnlyAGivenSizeOverridesTheRememberedOne(t *testing.T) {
	folder, err := store.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer folder.Close()
	start := func(line string) (config scene.Config) {
		_, g, err := parse(strings.Fields(line), io.Discard)
		if err != nil {
			t.Fatal(err)
		}
		g.rememberWindow(&config, folder)
		return config
	}
	left := scene.WindowPlace{Monitor: "DP-2", X: 40, Y: 60, Width: 900, Height: 506, Maximized: true}
	if err := start("").SaveWindow(left); err != nil {
		t.Fatal(err)
	}
	unsized := scene.WindowPlace{Monitor: "DP-2", X: 40, Y: 60}
	for line, want := range map[string]scene.WindowPlace{"": left, "play --mute": left, "--size 1280x720": unsized, "play --size=390x844": unsized} {
		if got := start(line).Window; got != want {
			t.Errorf("%q: got %+v, want %+v", line, got, want)
		}
	}
}
