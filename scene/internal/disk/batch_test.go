package disk

import (
	"errors"
	"io/fs"
	"slices"
	"testing"

	"mergekeep/assets/settings"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

// writeLog is a folder that notes each write that it accepts.
type writeLog struct {
	refused map[string]error
	written []string
}

func (l *writeLog) write(what string) error {
	if l.refused[what] == nil {
		l.written = append(l.written, what)
	}
	return l.refused[what]
}

func (*writeLog) Runs() ([]replay.Stored, error)              { return nil, nil }
func (*writeLog) LoadRun(string) (*replay.Replay, error)      { return nil, fs.ErrNotExist }
func (l *writeLog) SaveSettings(settings.Settings) error      { return l.write("settings") }
func (l *writeLog) SaveProfile(*profile.Profile) error        { return l.write("profile") }
func (l *writeLog) KeepRun(string, bool) error                { return l.write("keep") }
func (l *writeLog) SaveRun(*replay.Replay) error              { return l.write("next save") }
func (l *writeLog) StoreRun(*replay.Replay) ([]string, error) { return nil, l.write("replay") }
func (l *writeLog) HoldRun(*replay.Replay) error              { return l.write("hold") }
func (l *writeLog) ReleaseRun(string) error                   { return l.write("release") }

func (l *writeLog) writer() *Writer {
	w := New(Options{
		Folder:   Folder{Player: l, Runs: l, Unpaid: l, QueueScore: func(*replay.Replay) error { return l.write("score") }},
		Settings: &settings.Settings{}, Warn: func(string, error) {},
	})
	w.Background = func(attempt func()) { attempt() }
	return w
}

// precedes reports whether one write was made before another. It is true if the other was never made.
func (l *writeLog) precedes(first, then string) bool {
	at := slices.Index(l.written, then)
	return at < 0 || slices.Contains(l.written[:at], first)
}

func TestWhicheverWritesFailEachIsMadeOnceAndInASafeOrder(t *testing.T) {
	writes := []string{"hold", "keep", "next save", "profile", "release", "replay", "score", "settings"}
	finished, next := claimedRun(t, 1, 12, replay.Over), claimedRun(t, 2, 0, replay.Unfinished)
	for failing := range 1 << len(writes) {
		log := &writeLog{refused: map[string]error{}}
		for i, what := range writes {
			if failing>>i&1 == 1 {
				log.refused[what] = errors.New("no space left")
			}
		}
		w := log.writer()
		w.SaveSettings()
		w.SaveProfile(profile.New(1))
		w.StoreRun(finished)
		w.KeepRun(finished.ID(), true)
		w.SaveRun(next)
		if err := w.Flush(); (err != nil) != (failing>>1 != 0) { // A run that is paid need never be held.
			t.Errorf("with %v refused, closing gave %v", log.refused, err)
		}
		clear(log.refused)
		err := w.Flush()

		made := slices.DeleteFunc(slices.Sorted(slices.Values(log.written)), func(what string) bool { return what == "hold" })
		safe := log.precedes("score", "replay") && log.precedes("replay", "keep") &&
			log.precedes("profile", "release") && log.precedes("replay", "release") &&
			(log.precedes("hold", "replay") || log.precedes("profile", "replay")) &&
			(log.precedes("hold", "next save") || log.precedes("release", "next save"))
		if err != nil || !safe || !slices.Equal(made, writes[1:]) {
			t.Errorf("case %08b wrote %q (%v)", failing, log.written, err)
		}
	}
}

func TestKeepingADeletedReplayIsNotRetried(t *testing.T) {
	log := &writeLog{refused: map[string]error{"keep": fs.ErrNotExist}}
	w := log.writer()
	w.KeepRun("gone", true)
	if err := w.Flush(); err != nil {
		t.Error(err)
	}
}
