package main

import (
	"io"
	"path/filepath"
	"strings"
	"testing"
)

func TestADaysRunIsRecordedAndVerifiesWithNoProfile(t *testing.T) {
	file := filepath.Join(t.TempDir(), "day.mkreplay")
	played := outputOf(t, "sim", "--daily", "--date", "2026-03-14", "--minutes", "0.2", "--json", "--record", file)
	if !strings.Contains(played, `"seed":20260314`) || strings.Contains(played, `"relics":[]`) {
		t.Errorf("a day's run starts with its banner's relic, but got %s", played)
	}
	if got := outputOf(t, "verify", file, "--json", "--data-dir", t.TempDir()); !strings.Contains(got, `"ok":true`) {
		t.Errorf("got %s", got)
	}
}

func TestDailyRefusesWhatTheDateChooses(t *testing.T) {
	for args, want := range map[string]string{
		"sim --daily --map snow": "leave out", "sim --daily --seed 4": "leave out", "play --daily --banner fire:2": "leave out",
		"sim --daily --runs 2": "one run", "sim --date 2026-03-14": "needs --daily",
		"sim --daily --date 2026-02-30": "such as", "sim --daily --date 1969-12-31": "such as",
	} {
		if err := run(strings.Fields(args), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}
