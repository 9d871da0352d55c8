package main

import (
	"bytes"
	"encoding/json"
	"io"
	"path/filepath"
	"strings"
	"testing"
)

// firstWaveFile is 90 s in which a boss falls at 65.7 s, and its Epic chest is opened.
func firstWaveFile(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "내 기록.mkreplay")
	outputOf(t, "sim", "--season", "1", "--seed", "2", "--minutes", "1.5", "--record", path)
	return path
}

func TestHighlightsPrintsItsContractWithNoDisplay(t *testing.T) {
	t.Setenv("DISPLAY", "")
	path := firstWaveFile(t)
	for lang, title := range map[string]string{"en": "Epic chest!", "ko": "영웅 상자!"} {
		var rows []map[string]any
		if err := json.Unmarshal([]byte(outputOf(t, "highlights", path, "--json", "--lang", lang)), &rows); err != nil || len(rows) == 0 {
			t.Fatalf("%v, %v", rows, err)
		}
		for key, want := range map[string]any{"kind": "epic_chest", "title": title, "start_s": 62.7, "end_s": 68.3, "wall_time": nil} {
			if got, ok := rows[0][key]; !ok || got != want {
				t.Errorf("%s is %v, want %v", key, got, want)
			}
		}
	}
	outputOf(t, "sim", "--season", "1", "--bot", "idle", "--minutes", "0.1", "--force", "--record", path)
	if got := outputOf(t, "highlights", path, "--json"); got != "[]\n" {
		t.Errorf("a run in which nothing happened gave %q", got)
	}
}

func TestRenderReplaySoundLastsWhatAPlayerWouldSee(t *testing.T) {
	t.Setenv("DISPLAY", "")
	const bytesPerSecond = 48_000 * 2 * 2
	wav := rendered(t, "x.wav", "replay", firstWaveFile(t), "--from", "10", "--to", "20", "--speed", "5")
	if _, data, _ := bytes.Cut(wav, []byte("data")); len(data)-4 != 2*bytesPerSecond {
		t.Errorf("%.3f s of sound, want 2", float64(len(data)-4)/bytesPerSecond)
	}
}

func TestRenderReplayRefusesWhatIsNotInTheRun(t *testing.T) {
	path := firstWaveFile(t)
	t.Chdir(t.TempDir())
	for flags, want := range map[string]string{
		"--highlight 0": "from 1 to", "--highlight 99": "from 1 to", "--highlight 1 --reel": "together", "--reel --to 5": "together",
		"--from 91": "0 to 90", "--from=-1": "0 to 90", "--from NaN": "0 to 90", "--to NaN": "0 to 90", "--from 9 --to 9": "before",
		"--at 91": "0 to 90", "--from 10 --at 5": "between", "--highlight 1 --at 500": "clip lasts", "--speed 3": "--speed",
	} {
		if err := run(append([]string{"render", "replay", path, "-o", "x.png"}, strings.Fields(flags)...), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want a message with %q", flags, err, want)
		}
	}
	if left, _ := filepath.Glob("*"); len(left) > 0 {
		t.Errorf("it wrote %v", left)
	}
}
