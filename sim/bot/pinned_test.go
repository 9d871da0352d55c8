package bot_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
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
	for name, want := range map[string]string{"meadow": "05f94436e46db0be", "desert": "d26aa2ddc001bf7c", "snow": "08571829116353fe"} {
		g, player := startOnRoads(t, name, bot.Expert, 1)
		if player.Play(g, 14*minute, nil); g.Hash().String() != want {
			t.Errorf("%s: the hash is %s, want %s", name, g.Hash(), want)
		}
	}
	if got, want := masonsRun(t, bot.Expert, 1, 10*minute).Hash.String(), "5a786ab42bf58ccc"; got != want {
		t.Errorf("quarry: the hash is %s, want %s", got, want)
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
