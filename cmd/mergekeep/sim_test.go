package main

import (
	"encoding/json"
	"io"
	"path/filepath"
	"strings"
	"testing"
)

func TestSimPrintsOneObjectForEachSeed(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(outputOf(t, strings.Fields("sim --mode classic --bot idle --seed 7 --runs 2 --minutes 0.51 --json")...)), "\n")
	if len(lines) != 2 {
		t.Fatalf("got %q", lines)
	}
	for i, line := range lines {
		var got map[string]any
		if err := json.Unmarshal([]byte(line), &got); err != nil {
			t.Fatal(err)
		}
		for key, want := range map[string]any{
			"mode": "classic", "seed": float64(7 + i), "bot": "idle", "seconds": 30.6, "over": false, "score": 30.0,
			"chests": 0.0, "kills": 0.0, "bosses": 0.0, "first_kill_s": nil, "first_chest_s": nil, "peak_enemies": 7.0,
		} {
			if value, ok := got[key]; !ok || value != want {
				t.Errorf("%s is %v, want %v", key, value, want)
			}
		}
		if hash, _ := got["hash"].(string); len(hash) != 16 {
			t.Errorf("hash is %q", hash)
		}
	}
}

func TestSimSummarisesForPeople(t *testing.T) {
	const want = "siege, idle, median of 3: survived 0:30 (0:30 to 0:30), first kill -, first chest -, peak enemies 16\n"
	if got := outputOf(t, "sim", "--season", "1", "--bot", "idle", "--runs", "3", "--minutes", "0.5"); !strings.HasSuffix(got, want) {
		t.Errorf("got\n%s", got)
	}
}

func TestSimPlaysARulesFileInItsOwnMode(t *testing.T) {
	mine := writeRules(t, "mode = 'classic'\ncastle.hp = 1")
	var got runReport
	if err := json.Unmarshal([]byte(outputOf(t, "sim", "--bot", "idle", "--rules", mine, "--json")), &got); err != nil {
		t.Fatal(err)
	}
	// The first walker has about 1,720 px to go, at 93.75 a second.
	if got.Mode != "classic" || !got.Over || got.Score != 18 {
		t.Errorf("got %+v", got)
	}
	if err := run([]string{"sim", "--mode", "siege", "--rules", mine}, io.Discard); err == nil || !strings.Contains(err.Error(), "pass --mode classic") {
		t.Errorf("a file of another mode gave %v", err)
	}
}

func TestQuarryPlaysItsPrintedRulesAsChangedOnWindows(t *testing.T) {
	text := strings.NewReplacer("interval_ms = 800", "interval_ms = 100", "\n", "\r\n").Replace(outputOf(t, "rules", "quarry"))
	file := filepath.Join(t.TempDir(), "run.mkreplay")
	var got quarryReport
	if err := json.Unmarshal([]byte(outputOf(t, "sim", "--bot", "idle", "--rules", writeRules(t, "\ufeff"+text), "--json", "--record", file)), &got); err != nil {
		t.Fatal(err)
	}
	// Ten to fifteen stones fill the middle. Each falls nine rows on average, and rests for half a second.
	if got.Mode != "quarry" || !got.Over || got.Stones < 10 || got.Stones > 15 || got.Seconds < 12 || got.Seconds > 24 {
		t.Errorf("got %+v", got)
	}
	if verdict := outputOf(t, "verify", file); !strings.HasPrefix(verdict, "ok: quarry") || !strings.Contains(verdict, "not rankable") {
		t.Errorf("verify says %q", verdict)
	}
}

func TestSimPlaysTheNewestSeasonAndNamesItsCourseAndRelics(t *testing.T) {
	var got defenseReport
	if err := json.Unmarshal([]byte(outputOf(t, strings.Fields("sim --map snow --minutes 3 --json")...)), &got); err != nil {
		t.Fatal(err)
	}
	if got.Season != 2 || *got.Map != "snow" || *got.Rank != 1 || len(got.Relics) < 2 || len(got.Relics) > got.Chests {
		t.Errorf("got %+v", got)
	}
	for _, id := range got.Relics {
		if !strings.Contains(outputOf(t, "rules", "siege"), `id = "`+id+`"`) {
			t.Errorf("%q is no relic's id", id)
		}
	}
	const none = `"map":null,"rank":null,"relics":[]`
	if line := outputOf(t, strings.Fields("sim --season 1 --minutes 3 --json")...); !strings.Contains(line, `"season":1`) || !strings.Contains(line, none) {
		t.Errorf("season 1 gave %s", line)
	}
}

func TestEachOfTheExpertsHandicapsChangesItsRun(t *testing.T) {
	seen := map[string]string{}
	for _, flags := range []string{
		"", "--bot masher", "--favor blood", "--without bomb", "--without chests", "--without merges",
		"--without placement", "--without choice", "--without spells", "--without items",
	} {
		var got runReport
		if err := json.Unmarshal([]byte(outputOf(t, strings.Fields("sim --minutes 9 --json "+flags)...)), &got); err != nil {
			t.Fatal(err)
		}
		if same, ok := seen[got.Hash]; ok {
			t.Errorf("%q plays as %q does", flags, same)
		}
		seen[got.Hash] = flags
	}
}

func TestSimRefusesWhatASeasonLacks(t *testing.T) {
	for flags, want := range map[string]string{
		"--season 3":                  "its newest is 2",
		"--map moon":                  "use one of meadow, desert, snow",
		"--season 1 --map snow":       "from season 2 on",
		"--season 1 --without spells": "from season 2 on",
		"--without luck":              "or chests, merges",
		"--bot novice --favor fire":   "needs --bot expert",
		"--favor fire --without fire": "the same attribute",
		"--mode quarry --bot masher":  "use idle, novice or expert",
	} {
		if err := run(strings.Fields("sim "+flags), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", flags, err, want)
		}
	}
}

func TestEachSeasonsPrintedRulesPlayAsThatSeason(t *testing.T) {
	for _, season := range []string{"1", "2"} {
		file := writeRules(t, outputOf(t, "rules", "siege", "--season", season))
		if got, want := outputOf(t, "sim", "--minutes", "2", "--rules", file), outputOf(t, "sim", "--minutes", "2", "--season", season); got != want {
			t.Errorf("season %s: got\n%s\nwant\n%s", season, got, want)
		}
	}
}
