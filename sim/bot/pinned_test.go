package bot_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/quarry"
)

// TestPinnedRuns fails on any change to the rules, the logic or the expert. If
// the change is meant, put the new hashes here.
func TestPinnedRuns(t *testing.T) {
	for mode, want := range map[string]string{defense.Siege: "1479849328bd13d4", defense.Classic: "9d36aabeb058e79a"} {
		g, player := start(t, mode, bot.Expert, 1)
		player.Play(g, 20*minute, nil)
		if got := g.Hash().String(); got != want {
			t.Errorf("%s: the hash is %s, want %s", mode, got, want)
		}
	}
	for name, want := range map[string]string{"meadow": "bbd8d39ff53f7a81", "desert": "ed1a0c4156ca1e7b", "snow": "0db87ebd0be9af24"} {
		g, player := startOnRoads(t, name, bot.Expert, 1)
		if player.Play(g, 14*minute, nil); g.Hash().String() != want {
			t.Errorf("%s: the hash is %s, want %s", name, g.Hash(), want)
		}
	}
	for _, run := range []struct {
		mode   string
		season int
		until  sim.Tick
		want   string
	}{
		{quarry.Mode, 1, 10 * minute, "5a786ab42bf58ccc"}, {quarry.Mode, 2, minute, "2f745527099fa217"},
		{quarry.Sprint, 2, minute, "99228432f076f617"}, {quarry.Blitz, 2, 2 * minute, "c90b1736a5bca0cd"},
	} {
		if got := masonsRunOf(t, run.mode, run.season, bot.Expert, 1, run.until).Hash.String(); got != run.want {
			t.Errorf("%s, season %d: the hash is %s, want %s", run.mode, run.season, got, run.want)
		}
	}
}

func TestTheSameHashesOnARM64(t *testing.T) {
	const emulator = "qemu-aarch64-static"
	if _, err := exec.LookPath(emulator); err != nil && os.Getenv("CI") == "" {
		t.Skip(emulator + " is not installed (Debian: qemu-user-static)")
	}
	binary := filepath.Join(t.TempDir(), "bot.test")
	build := exec.Command("go", "test", "-c", "-vet=off", "-o", binary)
	build.Env = append(os.Environ(), "GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("building for arm64: %v\n%s", err, output)
	}
	output, err := exec.Command(emulator, binary, "-test.v", "-test.run=^TestPinnedRuns$").CombinedOutput()
	if err != nil || !strings.Contains(string(output), "--- PASS: TestPinnedRuns") {
		t.Fatalf("under %s: %v\n%s", emulator, err, output)
	}
}
