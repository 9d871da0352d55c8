package scene

import (
	"errors"
	"slices"

	"mergekeep/assets/rules"
	"mergekeep/sim/replay"
)

// RunStore keeps saves and replays. It must be safe for concurrent use.
type RunStore interface {
	// Runs lists the stored runs, newest first.
	Runs() ([]replay.Stored, error)
	LoadRun(file string) (*replay.Replay, error)
	KeepRun(file string, kept bool) error
	// SaveRun replaces the save.
	SaveRun(*replay.Replay) error
	// StoreRun stores a run under its ID, drops its save, and gives the files that were pruned to make room.
	StoreRun(*replay.Replay) (pruned []string, err error)
}

// archive is the screens' Archive. It answers from memory, and writes one batch at a time on
// another goroutine, so that no frame waits for the disk.
type archive struct {
	store  RunStore
	ranked func(*replay.Replay)
	warn   func(key string, err error)

	listed bool
	runs   []replay.Stored
	saved  *replay.Replay

	owed    batch        // not known to be on disk
	due     bool         // something has been added since the last attempt
	writing chan written // nil while nothing is being written
	failure error        // of the last attempt
}

// batch is written in this order, so that a save is never replaced before its run is stored.
type batch struct {
	runs []*replay.Replay
	save *replay.Replay
}

// written is the part of a batch that reached the disk.
type written struct {
	batch
	pruned []string
	err    error
}

func newArchive(config Config, warn func(key string, err error)) *archive {
	return &archive{store: config.Runs, ranked: config.Ranked, saved: config.Saved, warn: warn}
}

func (a *archive) Runs() []replay.Stored {
	if !a.listed && a.store != nil {
		var err error
		if a.runs, err = a.store.Runs(); err != nil {
			a.warn("archive.not_listed", err)
		}
	}
	a.listed = true
	return a.runs
}

func (a *archive) LoadRun(file string) (*replay.Replay, error) {
	for _, r := range slices.Backward(a.owed.runs) {
		if r.ID() == file {
			return r, nil
		}
	}
	if a.store == nil {
		return nil, errors.New("no such replay")
	}
	return a.store.LoadRun(file)
}

func (a *archive) KeepRun(file string, kept bool) {
	if a.store != nil {
		_ = a.flush() // the file must exist first; if it does not, the store says so
		if err := a.store.KeepRun(file, kept); err != nil {
			a.warn("archive.not_kept", err)
			return
		}
	}
	if i := a.find(file); i >= 0 {
		a.runs[i].Kept = kept
	}
}

func (a *archive) find(file string) int {
	return slices.IndexFunc(a.Runs(), func(s replay.Stored) bool { return s.File == file })
}

func (a *archive) Saved() *replay.Replay { return a.saved }

func (a *archive) SaveRun(r *replay.Replay) {
	a.saved, a.owed.save, a.due = r, r, true
	a.collect()
}

func (a *archive) StoreRun(r *replay.Replay) {
	if a.saved != nil && a.saved.ID() == r.ID() {
		a.saved, a.owed.save = nil, nil
	}
	if a.find(r.ID()) < 0 {
		a.runs = slices.Concat([]replay.Stored{{Summary: r.Summary, File: r.ID()}}, a.runs)
		if a.ranked != nil && rules.Rankable(r.Summary) {
			a.ranked(r)
		}
	}
	a.owed.runs, a.due = append(a.owed.runs, r), true
	a.collect()
}

// collect takes in a batch that has been written, and starts the next. It never waits.
func (a *archive) collect() {
	select {
	case done := <-a.writing:
		a.settle(done)
	default:
	}
	if a.due && a.writing == nil && a.store != nil {
		done, next := make(chan written, 1), batch{slices.Clone(a.owed.runs), a.owed.save}
		a.due, a.writing = false, done
		go func() { done <- next.write(a.store) }()
	}
}

// flush waits for the disk, and tries once more whatever it has refused.
func (a *archive) flush() error {
	if a.writing != nil {
		a.settle(<-a.writing)
	}
	if a.store != nil {
		a.settle(a.owed.write(a.store))
	}
	return a.failure
}

func (a *archive) settle(done written) {
	if done.err != nil && a.failure == nil { // once, not at every autosave
		a.warn("archive.not_saved", done.err)
	}
	a.writing, a.failure = nil, done.err
	a.owed.runs = a.owed.runs[len(done.runs):]
	if a.owed.save == done.save {
		a.owed.save = nil
	}
	if len(done.pruned) > 0 {
		a.runs = slices.DeleteFunc(slices.Clone(a.runs), func(s replay.Stored) bool { return slices.Contains(done.pruned, s.File) })
	}
}

func (b batch) write(store RunStore) (done written) {
	for _, r := range b.runs {
		pruned, err := store.StoreRun(r)
		if err != nil {
			done.err = err
			return done
		}
		done.runs, done.pruned = append(done.runs, r), append(done.pruned, pruned...)
	}
	if b.save != nil {
		if done.err = store.SaveRun(b.save); done.err == nil {
			done.save = b.save
		}
	}
	return done
}
