package main

import (
	"io"
	"path/filepath"
	"strings"
	"testing"

	"mergekeep/cmd/mergekeep/internal/store"
	"mergekeep/sim/profile"
)

func TestSprintsRankByTheShortestTimeOnABoardOfTheirOwn(t *testing.T) {
	dir := t.TempDir()
	folder, err := store.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	defer folder.Close()
	// The expert's sprints take 54.93 s on seed 2 and 52.67 s on seed 1.
	for i, played := range []struct{ name, flags string }{
		{"slow", "--mode sprint --seed 2"}, {"fast", "--mode sprint --seed 1"}, {"buried", "--mode sprint --bot idle"}, {"still", "--mode blitz --bot idle"},
	} {
		file := filepath.Join(t.TempDir(), "run.mkreplay")
		outputOf(t, append([]string{"sim", "--record", file}, strings.Fields(played.flags)...)...)
		r, err := store.ReadReplay(file)
		if err != nil {
			t.Fatal(err)
		}
		r.Name, r.Bot, r.Practice, r.Run, r.Date = played.name, "", false, profile.RunID(i+1), 86_400_000
		if _, err := folder.StoreRun(r); err != nil {
			t.Fatal(err)
		}
	}
	for mode, want := range map[string]string{
		"sprint": " 1    0:52.67  1970-01-02  fast\n 2    0:54.93  1970-01-02  slow\n",
		"blitz":  " 1          0  1970-01-02  still\n",
		"quarry": "No scores yet.\n",
	} {
		if got := outputOf(t, "scores", "--mode", mode, "--data-dir", dir); got != want {
			t.Errorf("%s: got %q, want %q", mode, got, want)
		}
	}
	if got := outputOf(t, "scores", "--mode", "sprint", "--json", "--data-dir", dir); !strings.HasPrefix(got, `[{"name":"fast","score":8634733,"seconds":52.67,`) {
		t.Errorf("as JSON: %s", got)
	}
}

func TestRulesFilesSetQuarrysGoalsAndBonuses(t *testing.T) {
	short := objectOf(t, outputOf(t, "sim", "--json", "--rules", writeRules(t, "mode = 'blitz'\nseconds = 7")))
	if short["seconds"] != 7.0 || short["finished"] != true {
		t.Errorf("a blitz of 7 s gave %v", short)
	}
	for text, want := range map[string]string{
		"mode = 'quarry'\n[bonus]\ncombo = 10":         "came with version 2",
		"version = 2\nmode = 'quarry'\ngoal_rows = 20": `:3: goal_rows: belongs to mode "sprint"`,
		"mode = 'sprint'\ngoal_rows = 0":               ":2: goal_rows: 0 is out of range",
	} {
		if err := run([]string{"sim", "--rules", writeRules(t, text)}, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", text, err, want)
		}
	}
}
