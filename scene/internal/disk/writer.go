// Package disk makes all of the running game's writes to the data folder: the profile, the
// settings, the save, replays and scores to be sent.
//
// The game hands a Writer what has changed, calls Poll in every frame, and calls Flush as it
// closes. Writing happens on another goroutine, so no frame waits for it. Whatever fails stays in
// memory and is tried again.
package disk

import (
	"errors"
	"reflect"
	"slices"
	"time"

	"mergekeep/assets/settings"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

const (
	retryInterval = 3 * time.Second
	// settingsInterval keeps a slider's drag from writing the file in every frame.
	settingsInterval = time.Second
)

// Folder is where a Writer writes. What has no store there lasts until the game closes.
// scene.Config documents each part.
type Folder struct {
	Player interface {
		SaveSettings(settings.Settings) error
		SaveProfile(*profile.Profile) error
	}
	Runs interface {
		Runs() ([]replay.Stored, error)
		LoadRun(file string) (*replay.Replay, error)
		KeepRun(file string, kept bool) error
		SaveRun(*replay.Replay) error
		StoreRun(*replay.Replay) (pruned []string, err error)
	}
	Unpaid interface {
		HoldRun(*replay.Replay) error
		ReleaseRun(id string) error
	}
	QueueScore func(*replay.Replay) error
}

// Options are what a Writer starts from.
type Options struct {
	Folder
	// Settings are the live ones, which the Writer watches for changes.
	Settings *settings.Settings
	// Saved is the run that waits to be continued, if any.
	Saved *replay.Replay
	// Ranked, if set, is handed each rankable run as it finishes.
	Ranked func(*replay.Replay)
	// Warn is given a text key and the cause of a failure. A failure that lasts is reported once.
	Warn func(key string, err error)
}

// Writer is the screens' Archive, which it answers from memory. Only the game's goroutine may call it.
type Writer struct {
	// Background starts one attempt to write. It uses a goroutine; a test may run the attempt itself.
	Background func(attempt func())

	options Options
	listed  bool
	runs    []replay.Stored
	saved   *replay.Replay

	seenSettings settings.Settings
	settingsDue  time.Time

	pending  batch       // what is not known to be on disk
	due      bool        // pending has changed since the last attempt, or a retry's time has come
	writing  chan result // nil unless an attempt is under way
	retryAt  time.Time   // zero unless a retry is planned
	failures []failure   // of the last attempt
	frozen   bool        // no attempt may start
}

// New gives a Writer that has nothing to write yet.
func New(options Options) *Writer {
	return &Writer{
		Background: func(attempt func()) { go attempt() },
		options:    options, saved: options.Saved, seenSettings: options.Settings.Clone(),
	}
}

// SaveProfile stores a copy of the profile as it is now.
func (w *Writer) SaveProfile(p *profile.Profile) {
	if w.options.Player != nil && !w.frozen {
		w.pending.profile = p.Clone()
		w.write()
	}
}

// SaveSettings stores the settings as they are now. Poll and Flush call it whenever they have changed.
func (w *Writer) SaveSettings() {
	w.seenSettings = w.options.Settings.Clone()
	if w.options.Player != nil {
		w.pending.settings = new(w.seenSettings.Clone())
		w.write()
	}
}

// SaveQuietly makes a write whose loss would not be worth a notice, such as the window's place. It
// is retried like any other, until a later write of the same name replaces it.
func (w *Writer) SaveQuietly(name string, write func() error) {
	w.pending.extras = append(slices.DeleteFunc(w.pending.extras, func(e *extra) bool { return e.name == name }), &extra{name, write})
	w.write()
}

func (w *Writer) saveChangedSettings() {
	if !reflect.DeepEqual(w.options.Settings.Clone(), w.seenSettings) {
		w.SaveSettings()
	}
}

// Poll reports failures, notices changed settings, and starts the next attempt if one is due. It never waits.
func (w *Writer) Poll(now time.Time) {
	if !now.Before(w.settingsDue) {
		w.settingsDue = now.Add(settingsInterval)
		w.saveChangedSettings()
	}
	w.advance()
	switch {
	case w.writing != nil || len(w.failures)+len(w.pending.extras) == 0:
		w.retryAt = time.Time{}
	case w.retryAt.IsZero():
		w.retryAt = now.Add(retryInterval)
	case !now.Before(w.retryAt):
		w.write()
	}
}

// Flush waits for the disk, and tries once more whatever it has refused. It gives what is still not written.
func (w *Writer) Flush() error {
	w.frozen = true
	defer func() { w.frozen = false }()
	w.saveChangedSettings()
	if w.writing != nil {
		w.record(<-w.writing)
	}
	w.record(w.pending.clone().write(w.options.Folder))
	var errs []error
	for _, f := range w.failures {
		errs = append(errs, f.err)
	}
	return errors.Join(errs...)
}

// write makes an attempt now, or after the one that is under way.
func (w *Writer) write() {
	w.due = true
	w.advance()
}

// advance takes in an attempt that has ended, and starts the next if one is due.
func (w *Writer) advance() {
	select {
	case done := <-w.writing:
		w.record(done)
	default:
	}
	if w.due && w.writing == nil && !w.frozen {
		done, next, folder := make(chan result, 1), w.pending.clone(), w.options.Folder
		w.due, w.writing, w.retryAt = false, done, time.Time{}
		w.Background(func() { done <- next.write(folder) })
	}
}

// record forgets what an attempt wrote, and warns of the failures that the attempt before did not have.
func (w *Writer) record(done result) {
	for _, f := range done.failures {
		if !hasFailure(w.failures, f.notice) {
			w.options.Warn(f.notice, f.err)
		}
	}
	w.writing, w.failures = nil, done.failures
	w.pending.remove(done.written)
	w.unlist(done.pruned)
}
