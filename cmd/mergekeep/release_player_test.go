package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"mergekeep/assets/rules"
	"mergekeep/assets/settings"
	"mergekeep/cmd/mergekeep/internal/ranking"
	"mergekeep/cmd/mergekeep/internal/store"
	"mergekeep/sim/replay"
)

// releasePlayer opens a copy of a data folder that the first release wrote.
func releasePlayer(t *testing.T) (dir string, folder *store.Store) {
	t.Helper()
	dir = t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(releaseFile("player"))); err != nil {
		t.Fatal(err)
	}
	folder, err := store.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = folder.Close() })
	return dir, folder
}

func objectIn(t *testing.T, path string) map[string]any {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return objectOf(t, string(text))
}

func TestReleaseProfileLosesNothingWhenItIsStoredAgain(t *testing.T) {
	dir, folder := releasePlayer(t)
	loaded, notice, err := folder.LoadProfile()
	if err != nil || notice != "" {
		t.Fatal(notice, err)
	}
	if loaded.Coins != 3800 || loaded.Gems != 716 || len(loaded.Vault) != 3 || len(loaded.Album) != 21 || len(loaded.Medals) != 9 || loaded.Best("quarry") != 92036 {
		t.Errorf("the profile is %+v", loaded)
	}
	if err := folder.SaveProfile(loaded); err != nil {
		t.Fatal(err)
	}
	stored := objectIn(t, filepath.Join(dir, "profile.json"))
	for key, want := range objectIn(t, releaseFile("player/profile.json")) {
		if key != "version" && !reflect.DeepEqual(stored[key], want) {
			t.Errorf("%s became %v, and was %v", key, stored[key], want)
		}
	}
}

func TestReleaseSaveResumesWithItsWaitingRewardsAndPaysNothingTwice(t *testing.T) {
	_, folder := releasePlayer(t)
	owner, _, err := folder.LoadProfile()
	if err != nil {
		t.Fatal(err)
	}
	saved, notice, err := folder.LoadSave()
	if err != nil || notice != "" || saved == nil {
		t.Fatal(saved, notice, err)
	}
	player, err := replay.Play(saved, rules.Carried)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := player.Resume(owner, func() {}); err != nil {
		t.Fatal(err)
	}
	if chests := player.Game().(replay.Defense).Chests; len(chests) != 2 || len(saved.Track.Waiting) != 1 {
		t.Errorf("%d chests and %d promotions wait, want 2 and 1", len(chests), len(saved.Track.Waiting))
	}
	if owner.Gems != 716 || owner.Opened != 40 {
		t.Errorf("resuming left %d gems and %d chests opened, want 716 and 40", owner.Gems, owner.Opened)
	}
}

func TestReleaseSettingsKeepEveryValue(t *testing.T) {
	_, folder := releasePlayer(t)
	got, err := folder.LoadSettings()
	if err != nil {
		t.Fatal(err)
	}
	want := settings.Default() // for the keys that came later
	want.Nickname, want.Language, want.TutorialDone = "성지기 Keep", settings.Korean, true
	want.MasterVolume, want.MusicVolume, want.EffectsVolume, want.Muted = 0.9, 0.35, 0.7, true
	want.Fullscreen, want.VSync, want.FrameCap, want.Quality, want.UIScale, want.Pack = true, false, 120, settings.QualityLow, 1.1, "ink"
	want.Shake, want.Flashes, want.DamageNumbers, want.ReducedMotion = 0.5, 0, false, settings.ReduceOn
	want.RevealPace, want.PauseOnFocusLoss = settings.PaceAuto, false
	want.RepeatDelay, want.RepeatInterval, want.SoftDropInterval = 120, 10, 0
	want.Keys = map[string]string{"summon": "Space", "hold": "Shift", "discard": "Backspace"}
	want.Ranking.PublicKey, want.Ranking.Table = "sb_publishable_example", "keep_scores"
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestReleaseRunsStayOnTheLocalBoards(t *testing.T) {
	dir, _ := releasePlayer(t)
	for flags, want := range map[string]string{
		"--mode siege --season 1":  " 1    21:56  2026-12-25  성지기 Keep\n 2     2:00  2026-12-25  성지기 Keep\n",
		"--mode classic":           " 1    24:00  2026-12-25  성지기 Keep\n",
		"--mode quarry --season 1": " 1      92036  2026-12-25  성지기 Keep\n",
	} {
		if got := outputOf(t, append([]string{"scores", "--data-dir", dir}, strings.Fields(flags)...)...); got != want {
			t.Errorf("%s: got %q, want %q", flags, got, want)
		}
	}
}

func TestReleaseOutboxIsSentWhole(t *testing.T) {
	dir, _ := releasePlayer(t)
	queued, err := filepath.Glob(releaseFile("player/outbox/*.json"))
	if err != nil || len(queued) != 2 {
		t.Fatal(queued, err)
	}
	inserted := make(chan map[string]any, len(queued))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var row map[string]any
		if r.Method == http.MethodGet {
			_, _ = io.WriteString(w, "[]")
		} else if json.NewDecoder(r.Body).Decode(&row) == nil {
			w.WriteHeader(http.StatusCreated)
			inserted <- row
		}
	}))
	defer server.Close()
	client, err := ranking.NewClient(settings.Ranking{URL: server.URL, PublicKey: "sb_publishable_example", Table: "keep_scores"})
	if err != nil {
		t.Fatal(err)
	}
	faults := make(chan error, len(queued))
	defer ranking.Start(client, dir, func(err error) { faults <- err }).Close()
	for _, path := range queued {
		select {
		case row := <-inserted:
			for column, want := range objectIn(t, path)["score"].(map[string]any) {
				if row[column] != want {
					t.Errorf("%s: %s was sent as %.60s", path, column, fmt.Sprint(row[column]))
				}
			}
		case err := <-faults:
			t.Fatal(err)
		case <-time.After(time.Minute):
			t.Fatalf("%s was never sent", path)
		}
	}
}
