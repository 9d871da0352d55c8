package disk

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"mergekeep/assets/rules"
	"mergekeep/assets/settings"
	"mergekeep/sim/defense"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

// slowDisk notes what is written to it. Each write waits for an answer from the test.
type slowDisk struct {
	answers chan error
	written []string
}

func (d *slowDisk) Runs() ([]replay.Stored, error) { return []replay.Stored{{File: "old"}}, nil }

func (*slowDisk) LoadRun(string) (*replay.Replay, error) { return nil, errors.ErrUnsupported }
func (*slowDisk) KeepRun(string, bool) error             { return errors.ErrUnsupported }

func (d *slowDisk) write(what string, r *replay.Replay) error {
	err := <-d.answers
	if err == nil {
		d.written = append(d.written, fmt.Sprint(what, " ", r.ID(), " at ", r.Score))
	}
	return err
}

func (d *slowDisk) SaveRun(r *replay.Replay) error { return d.write("save", r) }

func (d *slowDisk) StoreRun(r *replay.Replay) ([]string, error) {
	return []string{"old"}, d.write("store", r)
}

func (d *slowDisk) answer(errs ...error) {
	for _, err := range errs {
		d.answers <- err
	}
}

func claimedRun(t *testing.T, id profile.RunID, score int, ending replay.Ending) *replay.Replay {
	t.Helper()
	siege, err := rules.Builtin(defense.Siege)
	if err != nil {
		t.Fatal(err)
	}
	r := rules.NewReplay(siege, 1)
	r.Run, r.Score, r.Ending = id, score, ending
	return r
}

func TestTheArchiveNeverWaitsForTheDiskAndWritesInASafeOrder(t *testing.T) {
	disk, ranked := &slowDisk{answers: make(chan error, 9)}, 0
	a := New(Options{
		Folder: Folder{Runs: disk}, Settings: &settings.Settings{},
		Ranked: func(*replay.Replay) { ranked++ }, Warn: func(_ string, err error) { t.Error(err) },
	})
	a.SaveRun(claimedRun(t, 1, 5, replay.Unfinished))
	a.SaveRun(claimedRun(t, 1, 10, replay.Unfinished))
	a.StoreRun(claimedRun(t, 1, 12, replay.Over))
	a.SaveRun(claimedRun(t, 2, 0, replay.Unfinished))
	a.SaveRun(claimedRun(t, 2, 5, replay.Unfinished))
	if r, err := a.LoadRun("siege-1"); err != nil || r.Score != 12 || a.Saved().Score != 5 || len(a.Runs()) != 2 || ranked != 1 {
		t.Errorf("before the disk has answered: %v, %v, ranked %d times", err, a.Runs(), ranked)
	}
	disk.answer(nil, nil, nil)
	want := []string{"save siege-1 at 5", "store siege-1 at 12", "save siege-2 at 5"}
	if err := a.Flush(); err != nil || !slices.Equal(disk.written, want) || len(a.Runs()) != 1 {
		t.Errorf("got %v, %q and %v", err, disk.written, a.Runs())
	}
}

func TestAFullDiskIsReportedOnceAndLosesNoRunIfRoomIsMade(t *testing.T) {
	disk, full, warnings := &slowDisk{answers: make(chan error, 9)}, errors.New("no space left"), 0
	a := New(Options{Folder: Folder{Runs: disk}, Settings: &settings.Settings{}, Warn: func(string, error) { warnings++ }})
	a.StoreRun(claimedRun(t, 1, 12, replay.Over))
	a.SaveRun(claimedRun(t, 2, 5, replay.Unfinished))
	disk.answer(full, full)
	if err := a.Flush(); !errors.Is(err, full) || warnings != 1 || len(disk.written) > 0 {
		t.Errorf("got %v, %d warnings and %q", err, warnings, disk.written)
	}
	disk.answer(nil, nil)
	if err := a.Flush(); err != nil || !slices.Equal(disk.written, []string{"store siege-1 at 12", "save siege-2 at 5"}) {
		t.Errorf("got %v and %q", err, disk.written)
	}
}

func TestAQuietWriteIsRetriedWithoutAWordAndTheLatestWins(t *testing.T) {
	w := New(Options{Settings: &settings.Settings{}, Warn: func(_ string, err error) { t.Error(err) }})
	w.Background = func(attempt func()) { attempt() }
	full, written := true, ""
	for _, place := range []string{"left", "right"} {
		w.SaveQuietly("window", func() error {
			if full {
				return errors.New("no space left")
			}
			written += place
			return nil
		})
	}
	if err := w.Flush(); err != nil {
		t.Error(err)
	}
	full = false
	for second := range int64(10) {
		w.Poll(time.Unix(second, 0))
	}
	if written != "right" {
		t.Errorf("wrote %q", written)
	}
}
