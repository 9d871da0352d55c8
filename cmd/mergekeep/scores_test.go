package main

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"mergekeep/assets/rules"
	"mergekeep/cmd/mergekeep/internal/store"
	"mergekeep/sim"
	"mergekeep/sim/board"
	"mergekeep/sim/defense"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

func TestScoresRanksPeoplesOfficialRunsWhileTheGameHoldsTheFolder(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "기록")
	if got := outputOf(t, "scores", "--json", "--data-dir", dir); got != "[]\n" {
		t.Errorf("with no folder: %q", got)
	}
	folder, err := store.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	defer folder.Close()
	today := board.DayOf(time.Now().UnixMilli())
	for i, name := range []string{"daily", "한별", "bot", "custom", "classic", "unfinished"} {
		mode, seed := defense.Siege, uint64(i)
		switch name {
		case "classic":
			mode = name
		case "daily":
			seed = today.Seed()
		}
		first, _ := rules.OfSeason(mode, 1)
		set := first.Defense
		if name == "custom" {
			set.Castle.HP++
		}
		recorder := replay.NewRecorder(rules.NewReplay(set, seed), replay.Defense{Game: defense.New(set, seed)})
		for range (i + 1) * sim.TicksPerSecond {
			recorder.Step()
		}
		r := recorder.Snapshot()
		r.Name, r.Run, r.Date, r.Ending = name, profile.RunID(i), int64(i+1)*86_400_000, replay.Resigned
		switch name {
		case "bot":
			r.Bot = "idle"
		case "unfinished":
			r.Ending = replay.Unfinished
		}
		if _, err := folder.StoreRun(r); err != nil {
			t.Fatal(err)
		}
	}
	for flags, want := range map[string]string{
		"":               " 1     0:02  1970-01-03  한별\n 2     0:01  1970-01-02  daily\n",
		"--mode classic": " 1     0:05  1970-01-06  classic\n",
		"--daily --json": `[{"name":"daily","score":1,"date":"1970-01-02T00:00:00Z","replay":"`,
	} {
		got := outputOf(t, append([]string{"scores", "--season", "1", "--data-dir", dir}, strings.Fields(flags)...)...)
		pastMidnight := board.DayOf(time.Now().UnixMilli()) != today
		if (!strings.HasPrefix(got, want) || strings.Count(got, "\n") != max(strings.Count(want, "\n"), 1)) && !pastMidnight {
			t.Errorf("%s: got %q, want %q", flags, got, want)
		}
	}
}

func TestScoresLeavesOutACutOffReplayAndACopy(t *testing.T) {
	dir, _ := releasePlayer(t)
	runs, err := store.ReadRuns(dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, run := range runs {
		path := filepath.Join(dir, "replays", map[bool]string{true: "kept"}[run.Kept], run.File+replay.Extension)
		file, err := os.ReadFile(path)
		if run.Mode == defense.Classic {
			file = file[:len(file)-40]
		} else {
			path += " copy" + replay.Extension
		}
		if err := errors.Join(err, os.WriteFile(path, file, 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	for mode, want := range map[string]string{"classic": "No scores yet.\n", "Quarry": " 1      92036  2026-12-25  성지기 Keep\n"} {
		if got := outputOf(t, "scores", "--mode", mode, "--season", "1", "--data-dir", dir); got != want {
			t.Errorf("%s: got %q, want %q", mode, got, want)
		}
	}
}

func TestScoresAndPlayRefuseACourseThatDoesNotExist(t *testing.T) {
	for flags, want := range map[string]string{
		"--season 9": "no season 9", "--season 2 --map moon": "meadow, desert, snow", "--season 1 --map snow": "from season 2", "--rank 99": "no rank 99",
		"--mode quarry --map snow": "only Siege",
	} {
		for _, command := range []string{"scores", "play"} {
			if err := run(append([]string{command, "--data-dir", t.TempDir()}, strings.Fields(flags)...), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s %s: got %v, want %q", command, flags, err, want)
			}
		}
	}
}

func TestScoresOnlineListsTheWebGamesTableAndNeverSendsASecret(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("apikey") != "sb_publishable_a" {
			t.Errorf("was sent the key %q", r.Header.Get("apikey"))
		}
		if r.URL.Query().Has("mode") {
			http.Error(w, `{"code":"42703"}`, http.StatusBadRequest)
			return
		}
		fmt.Fprint(w, `[{"id":1,"name":"a\u001b[2J\n\u009b","survival_time":754}]`)
	}))
	defer server.Close()
	dir := t.TempDir()
	scores := []string{"scores", "--online", "--data-dir", dir}
	refused := func(want string, flags ...string) {
		t.Helper()
		if err := run(append(scores, flags...), io.Discard); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "HUSH") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	useKey := func(key string) {
		text := fmt.Sprintf("\uFEFF[ranking]\r\nurl = %q\r\npublic_key = %q\r\n", server.URL, key)
		if err := os.WriteFile(filepath.Join(dir, "settings.toml"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	refused("online ranking is off")
	useKey("sb_secret_HUSH")
	refused("settings.toml:3: ranking.public_key: this is a secret")
	useKey("sb_publishable_a")
	refused("ranks only Classic", "--mode", "siege")
	if got, want := outputOf(t, scores...), " 1    12:34              unproved  a?[2J??\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := outputOf(t, append(scores, "--json", "--mode", "classic")...), `[{"name":"a?[2J??","score":754,"verified":false}]`+"\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
