package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// opened gives a store on a new folder with a Korean name, holding the files.
func opened(t *testing.T, files map[string]string) *Store {
	t.Helper()
	s, err := Open(filepath.Join(t.TempDir(), "내 게임", "data"))
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	for name, text := range files {
		write(t, s, name, text)
	}
	return s
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, s *Store, name, text string) {
	t.Helper()
	check(t, os.WriteFile(s.path(name), []byte(text), 0o600))
}

func read(t *testing.T, s *Store, name string) string {
	t.Helper()
	data, err := os.ReadFile(s.path(name))
	check(t, err)
	return string(data)
}

func TestDirPrefersTheFlagThenTheEnvironment(t *testing.T) {
	t.Setenv("MERGEKEEP_HOME", "home")
	if Dir("flag") != "flag" || Dir("") != "home" {
		t.Errorf("got %q and %q", Dir("flag"), Dir(""))
	}
	t.Setenv("MERGEKEEP_HOME", "")
	if dir := Dir(""); !filepath.IsAbs(dir) || filepath.Base(dir) != "mergekeep" {
		t.Errorf("got %q", dir)
	}
}

func TestASecondCopyIsRefusedUntilTheFirstCloses(t *testing.T) {
	first := opened(t, nil)
	if _, err := Open(first.dir); !errors.Is(err, errInUse) || !strings.Contains(err.Error(), "--data-dir") {
		t.Errorf("got %v", err)
	}
	if _, err := ReadSettings(first.dir); err != nil {
		t.Errorf("reading needs no lock, but got %v", err)
	}
	check(t, first.Close())
	second, err := Open(first.dir)
	check(t, err)
	check(t, second.Close())
}

func TestAFileInPlaceOfTheFolderIsExplained(t *testing.T) {
	s := opened(t, map[string]string{"file": ""})
	if _, err := Open(s.path("file")); err == nil || !strings.Contains(err.Error(), "--data-dir") {
		t.Errorf("got %v", err)
	}
}

func TestSettingsComeBackAfterARestart(t *testing.T) {
	s := opened(t, nil)
	chosen, err := s.LoadSettings()
	check(t, err)
	chosen.Nickname = "한별"
	check(t, s.SaveSettings(chosen))
	chosen.Keys["summon"] = "A" // the same map as at the last save
	check(t, s.SaveSettings(chosen))
	got, err := ReadSettings(s.dir)
	if err != nil || got.Nickname != "한별" || got.Keys["summon"] != "A" || !strings.Contains(read(t, s, settingsName), "version = 1") {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAnEditMadeWhileTheGameRunsSurvivesASave(t *testing.T) {
	s := opened(t, map[string]string{settingsName: "shake = 1\n"})
	chosen, err := s.LoadSettings()
	check(t, err)
	write(t, s, settingsName, "shake = 0.5 # gentler\n[ranking]\nurl = \"http://u\"\n")
	chosen.Muted = true
	check(t, s.SaveSettings(chosen))
	if got, want := read(t, s, settingsName), "shake = 0.5 # gentler\nmuted = true\n[ranking]\nurl = \"http://u\"\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBadOrNewerSettingsAreReportedAndLeftUntouched(t *testing.T) {
	for text, want := range map[string]string{
		"\nshake = \n":                        "settings.toml:2: ",
		"muted = false\n# \xc7\xd1\xb1\xdb\n": "settings.toml:2: the file is not UTF-8 text: save it as UTF-8",
		"version = 2\n":                       "settings.toml:1: version: 2 is from a newer",
		strings.Repeat("#\n", 200_000):        "larger than the limit",
	} {
		s := opened(t, map[string]string{settingsName: text})
		chosen, loadErr := s.LoadSettings()
		chosen.Muted = true
		for _, err := range []error{loadErr, s.SaveSettings(chosen)} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %s", err, want)
			}
		}
		if read(t, s, settingsName) != text {
			t.Errorf("%s: the file was changed", want)
		}
	}
}

func TestAFaultyKeyStaysInTheFileUntilThePlayerChangesIt(t *testing.T) {
	s := opened(t, map[string]string{settingsName: "music_volume = 80 # percent?\nflashes = 0\nkeys = 3\n[old.ranking]\ntable = 'a'\n"})
	chosen, err := s.LoadSettings()
	if ignored, ok := errors.AsType[IgnoredKeys](err); !ok || len(ignored) != 3 || chosen.Flashes != 0 || chosen.MusicVolume != 0.8 {
		t.Fatalf("got %+v, %v", chosen, err)
	}
	chosen.Flashes = 0.5
	check(t, s.SaveSettings(chosen))
	if got := read(t, s, settingsName); !strings.HasPrefix(got, "music_volume = 80 # percent?\nflashes = 0.5\n") {
		t.Errorf("got %q", got)
	}
	chosen.MusicVolume, chosen.Keys["mute"], chosen.Ranking.Table = 0.25, "N", "b"
	check(t, s.SaveSettings(chosen))
	want := "music_volume = 0.25 # percent?\nflashes = 0.5\nkeys = {mute = 'N'}\n[old.ranking]\ntable = 'a'\n\n[ranking]\ntable = 'b'\n"
	if got := read(t, s, settingsName); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if chosen.Shake = 7; s.SaveSettings(chosen) == nil {
		t.Error("a new fault was written")
	}
}

func TestAShippedPackIsNamedInAnyCase(t *testing.T) {
	for written, want := range map[string]string{"Neon": "neon", "My Pack": "My Pack"} {
		if got, err := opened(t, map[string]string{settingsName: "pack = '" + written + "'"}).LoadSettings(); err != nil || got.Pack != want {
			t.Errorf("%s became %q, %v", written, got.Pack, err)
		}
	}
}

func TestLinkedSettingsStayLinked(t *testing.T) {
	s := opened(t, map[string]string{"dotfile": "muted = false\n"})
	if err := os.Symlink("dotfile", s.path(settingsName)); err != nil {
		t.Skip(err)
	}
	chosen, err := s.LoadSettings()
	check(t, err)
	chosen.Muted = true
	check(t, s.SaveSettings(chosen))
	if got := read(t, s, "dotfile"); got != "muted = true\n" {
		t.Errorf("got %q", got)
	}
}
