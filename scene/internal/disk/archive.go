package disk

import (
	"errors"
	"slices"

	"mergekeep/assets/rules"
	"mergekeep/sim/replay"
)

// Runs lists the stored runs, and those on their way to the disk, newest first.
func (w *Writer) Runs() []replay.Stored {
	if !w.listed && w.options.Runs != nil {
		var err error
		if w.runs, err = w.options.Runs.Runs(); err != nil {
			w.options.Warn("archive.not_listed", err)
		}
	}
	w.listed = true
	return w.runs
}

// LoadRun reads the run that a Stored.File names.
func (w *Writer) LoadRun(file string) (*replay.Replay, error) {
	if i := w.pending.find(file); i >= 0 {
		return w.pending.runs[i].Replay, nil
	}
	if w.options.Runs == nil {
		return nil, errors.New("no such replay")
	}
	return w.options.Runs.LoadRun(file)
}

// KeepRun sets whether a stored run is spared from pruning.
func (w *Writer) KeepRun(file string, kept bool) {
	if i := w.find(file); i >= 0 {
		w.runs[i].Kept = kept
	}
	if w.options.Runs != nil {
		w.pending.keeps = append(slices.DeleteFunc(w.pending.keeps, func(k keep) bool { return k.file == file }), keep{file, kept})
		w.write()
	}
}

// Saved is the run that waits to be continued, or nil.
func (w *Writer) Saved() *replay.Replay { return w.saved }

// SaveRun makes an unfinished run the one that waits.
func (w *Writer) SaveRun(r *replay.Replay) {
	w.saved, w.pending.save = r, r
	w.write()
}

// StoreRun adds a run to the stored ones, in place of its save. Storing it again replaces it.
// Call SaveProfile first if the run has paid anything.
func (w *Writer) StoreRun(r *replay.Replay) {
	if w.saved != nil && w.saved.ID() == r.ID() {
		w.saved, w.pending.save = nil, nil
	}
	run := finishedRun{Replay: r}
	if w.find(r.ID()) < 0 {
		w.runs = slices.Concat([]replay.Stored{{Summary: r.Summary, File: r.ID()}}, w.runs)
		run.scoreDue = rules.Rankable(r.Summary)
		if run.scoreDue && w.options.Ranked != nil {
			w.options.Ranked(r)
		}
	}
	if i := w.pending.find(r.ID()); i >= 0 {
		w.pending.runs[i].Replay = r
	} else {
		w.pending.runs = append(w.pending.runs, run)
	}
	w.write()
}

func (w *Writer) find(file string) int {
	return slices.IndexFunc(w.Runs(), func(s replay.Stored) bool { return s.File == file })
}

// unlist copies the list, since a screen may be holding the old one.
func (w *Writer) unlist(files []string) {
	if len(files) > 0 {
		w.runs = slices.DeleteFunc(slices.Clone(w.runs), func(s replay.Stored) bool { return slices.Contains(files, s.File) })
	}
}
