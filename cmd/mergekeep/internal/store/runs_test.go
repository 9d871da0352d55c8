package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/assets/settings"
	"mergekeep/sim/defense"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var classic = must(rules.Builtin(defense.Classic))

// run claims a score, which the store takes on trust. A higher id is a later run.
func run(id int64, score int, ending replay.Ending) *replay.Replay {
	r := rules.NewReplay(classic, 1)
	r.Run, r.Date, r.Score, r.Ending = profile.RunID(id), id, score, ending
	return r
}

func fileOf(r *replay.Replay) string { return string(must(replay.Encode(r))) }

func listed(s *Store) (files []string) {
	for _, r := range must(s.Runs()) {
		files = append(files, r.File)
	}
	return files
}

func loadsSave(t *testing.T, s *Store, want *replay.Replay) (notice string) {
	t.Helper()
	got, notice, err := s.LoadSave()
	if err != nil || (got == nil) != (want == nil) || got != nil && got.Summary != want.Summary {
		t.Fatalf("got %v, %q, %v", got, notice, err)
	}
	return notice
}

func TestASaveLastsUntilItsOwnRunIsStored(t *testing.T) {
	s, save := opened(t, nil), run(2, 5, replay.Unfinished)
	loadsSave(t, s, nil)
	check(t, s.SaveRun(save))
	must(s.StoreRun(run(1, 9, replay.Over)))
	loadsSave(t, s, save)
	must(s.StoreRun(run(2, 7, replay.Over)))
	if notice := loadsSave(t, s, nil); notice != "" || !slices.Equal(listed(s), []string{"classic-2", "classic-1"}) {
		t.Errorf("got %q and %q", notice, listed(s))
	}
	write(t, s, saveFiles.name, fileOf(save)) // as a crash just after storing leaves it
	loadsSave(t, s, nil)
}

func TestADamagedSaveIsSetAsideAndItsBackupLoaded(t *testing.T) {
	save := run(1, 5, replay.Unfinished)
	broken := fileOf(save)[:200]
	s := opened(t, map[string]string{saveFiles.name: broken, saveFiles.backup: fileOf(save)})
	notice := loadsSave(t, s, save)
	check(t, s.SaveRun(save))
	if !strings.Contains(notice, "cut short") || !strings.Contains(notice, "restored") || read(t, s, "save.mkreplay.damaged-1") != broken {
		t.Errorf("got %q", notice)
	}
}

func TestANewerSaveIsLeftUntouched(t *testing.T) {
	laterLogic := run(1, 5, replay.Unfinished)
	laterLogic.Logic++
	for _, newer := range []string{"mergekeep replay 99\n?", fileOf(laterLogic)} {
		s := opened(t, map[string]string{saveFiles.name: newer})
		saved, _, loadErr := s.LoadSave()
		saveErr := s.SaveRun(run(1, 6, replay.Unfinished))
		must(s.StoreRun(run(1, 7, replay.Over)))
		if saved != nil || !errors.Is(loadErr, replay.ErrNewer) || !errors.Is(saveErr, replay.ErrNewer) || read(t, s, saveFiles.name) != newer {
			t.Errorf("got %v, %v, %v", saved, loadErr, saveErr)
		}
	}
}

func TestADiskThatRefusesWritesLosesNoSave(t *testing.T) {
	for name, block := range map[string]func(path string) error{
		"unwritable": func(path string) error { return os.MkdirAll(filepath.Join(path, "in the way"), 0o700) },
		"full":       func(path string) error { return os.Symlink("/dev/full", path) },
	} {
		if name == "full" && !exists("/dev/full") {
			continue
		}
		save := run(1, 5, replay.Unfinished)
		s := opened(t, map[string]string{saveFiles.name: fileOf(save)})
		loadsSave(t, s, save)
		check(t, os.Mkdir(s.path(replaysFolder), 0o700))
		check(t, errors.Join(block(s.path(saveFiles.name)+".tmp"), block(s.runPath(save.ID(), false)+".tmp")))
		_, storeErr := s.StoreRun(run(1, 7, replay.Over))
		for _, err := range []error{storeErr, s.SaveRun(run(1, 6, replay.Unfinished))} {
			if err == nil || !strings.Contains(err.Error(), "the disk has room") {
				t.Errorf("%s: got %v", name, err)
			}
		}
		loadsSave(t, s, save)
	}
}

func TestPruningSparesRecordsKeptRunsAndFilesItCannotRead(t *testing.T) {
	s := opened(t, nil)
	check(t, os.Mkdir(s.path(replaysFolder), 0o700))
	put := func(r *replay.Replay) { write(t, s, filepath.Join(replaysFolder, r.ID()+replay.Extension), fileOf(r)) }
	for id := range int64(100) {
		put(run(id, 500, replay.Over))
	}
	byBot, daily, worseDaily := run(101, 9000, replay.Over), run(102, 20, replay.Over), run(103, 10, replay.Over)
	byBot.Bot, daily.Daily, worseDaily.Daily = "expert", true, true
	for _, r := range []*replay.Replay{run(100, 500, replay.Over), byBot, daily, worseDaily, run(104, 1, replay.Over), run(105, 1, replay.Over)} {
		put(r)
	}
	check(t, s.KeepRun("classic-104", true))
	write(t, s, "replays/later.mkreplay", "mergekeep replay 99\n")

	roomForOne := int64(len(fileOf(daily))) * 3 / 2
	if got, want := s.prune(roomForOne), []string{"classic-103", "classic-101", "classic-100"}; !slices.Equal(got, want) {
		t.Errorf("pruned %q, want %q", got, want)
	}
	if len(listed(s)) != 103 || !exists(s.path("replays/later.mkreplay")) || must(s.LoadRun("classic-104")).Score != 1 {
		t.Errorf("left %q", listed(s))
	}
	check(t, s.KeepRun("classic-104", false))
	if got := fmt.Sprint(s.prune(0)); got != "[classic-105 classic-104]" {
		t.Errorf("then pruned %s", got)
	}
}

// FuzzLoadSave holds that whatever the save's file contains, it is loaded, set aside or left, and never lost.
func FuzzLoadSave(f *testing.F) {
	f.Add([]byte(fileOf(run(1, 5, replay.Unfinished))))
	f.Add([]byte("mergekeep replay 99\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		s := opened(t, map[string]string{saveFiles.name: string(data)})
		saved, notice, err := s.LoadSave()
		name := saveFiles.name
		if saved == nil && err == nil {
			name += ".damaged-1"
		}
		if read(t, s, name) != string(data) || saved == nil && err == nil && notice == "" {
			t.Fatalf("got %v, %q, %v", saved, notice, err)
		}
	})
}

// FuzzSettings holds that any settings that load can be saved with a change, and then load with only that change.
func FuzzSettings(f *testing.F) {
	f.Add(settings.Template())
	f.Add([]byte("\uFEFFnickname = '한별' # me\r\nkeys = { summon = \"A\" }\r\nranking.table = '''t'''"))
	f.Fuzz(func(t *testing.T, text []byte) {
		before, err := settings.Parse(settingsName, text)
		if err != nil {
			return
		}
		after := before.Clone()
		after.Muted, after.Keys["pause"] = !after.Muted, "Z"
		if text, err = settings.Update(settingsName, text, before, after); err != nil {
			t.Fatal(err)
		}
		if got, err := settings.Parse(settingsName, text); err != nil || fmt.Sprint(got) != fmt.Sprint(after) {
			t.Fatalf("got %+v, %v from\n%s", got, err, text)
		}
	})
}
