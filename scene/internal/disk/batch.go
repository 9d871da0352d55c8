package disk

import (
	"errors"
	"io/fs"
	"slices"

	"mergekeep/assets/settings"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

// The text keys of the notices for failed writes.
const (
	settingsNotSaved = "notice.settings_not_saved"
	profileNotSaved  = "notice.profile_not_saved"
	runNotSaved      = "archive.not_saved"
	runNotKept       = "archive.not_kept"
)

// batch is a set of writes. What its pointers lead to never changes, so they tell one version from the next.
type batch struct {
	settings *settings.Settings
	profile  *profile.Profile
	runs     []finishedRun // oldest first
	keeps    []keep
	save     *replay.Replay
	extras   []*extra
	// profileWithheld means that the runs have paid into a profile which is not to be written.
	profileWithheld bool
}

// finishedRun is a run to store, and how far storing it has come.
type finishedRun struct {
	*replay.Replay
	held     bool           // it is among the folder's unpaid runs
	scoreDue bool           // its score has yet to reach the outbox
	stored   *replay.Replay // the version that is among the replays, if any
	done     bool           // nothing is left to write
}

// keep is a change to whether a stored run is spared from pruning.
type keep struct {
	file string
	kept bool
}

// extra is a write whose loss would not be worth a notice.
type extra struct {
	name  string
	write func() error
}

// result is how an attempt went. Its runs are all that were tried, each with its progress.
type result struct {
	written  batch
	pruned   []string
	failures []failure // one for each notice at most
}

type failure struct {
	notice string
	err    error
}

func hasFailure(failures []failure, notice string) bool {
	return slices.ContainsFunc(failures, func(f failure) bool { return f.notice == notice })
}

// succeeded notes a write's error, if it had one.
func (r *result) succeeded(notice string, err error) bool {
	if err != nil && !hasFailure(r.failures, notice) {
		r.failures = append(r.failures, failure{notice, err})
	}
	return err == nil
}

func (b batch) clone() batch {
	b.runs, b.keeps, b.extras = slices.Clone(b.runs), slices.Clone(b.keeps), slices.Clone(b.extras)
	return b
}

func (b batch) find(id string) int {
	return slices.IndexFunc(b.runs, func(r finishedRun) bool { return r.ID() == id })
}

// remove takes out what was written, unless a later version has taken its place.
func (b *batch) remove(written batch) {
	if b.settings == written.settings {
		b.settings = nil
	}
	if b.profile == written.profile {
		b.profile = nil
	}
	if b.save == written.save {
		b.save = nil
	}
	b.keeps = slices.DeleteFunc(b.keeps, func(k keep) bool { return slices.Contains(written.keeps, k) })
	b.extras = slices.DeleteFunc(b.extras, func(e *extra) bool { return slices.Contains(written.extras, e) })
	for _, tried := range written.runs {
		i := b.find(tried.ID())
		if latest := b.runs[i].Replay; tried.done && latest == tried.Replay {
			b.runs = slices.Delete(b.runs, i, i+1)
		} else {
			tried.Replay, tried.done = latest, false
			b.runs[i] = tried
		}
	}
}

// write goes in an order that loses no reward, wherever it fails or the game is killed. A finished
// run is first held among the unpaid runs, from which the next start can pay it. It is released only
// once the profile, its score and its replay are all stored. If it cannot be held, its save stays instead.
func (b batch) write(to Folder) (done result) {
	if to.Runs != nil {
		b.holdRuns(to)
	}
	if b.profile != nil && done.succeeded(profileNotSaved, to.Player.SaveProfile(b.profile)) {
		done.written.profile = b.profile
	}
	if b.settings != nil && done.succeeded(settingsNotSaved, to.Player.SaveSettings(*b.settings)) {
		done.written.settings = b.settings
	}
	b.writeKeeps(to, &done) // before the runs too, since storing one prunes others
	profileStored := done.written.profile == b.profile && !b.profileWithheld
	for i := range b.runs {
		b.runs[i].write(to, profileStored, &done)
	}
	done.written.runs = b.runs
	b.writeKeeps(to, &done)

	oldSaveNeeded := slices.ContainsFunc(b.runs, func(r finishedRun) bool { return !r.done && !r.held && r.Bot == "" })
	if b.save != nil && to.Runs != nil && !oldSaveNeeded && done.succeeded(runNotSaved, to.Runs.SaveRun(b.save)) {
		done.written.save = b.save
	}
	done.written.extras = slices.DeleteFunc(b.extras, func(e *extra) bool { return e.write() != nil })
	return done
}

// pays reports whether the run has put anything in the profile.
func (r finishedRun) pays() bool { return !r.Practice && r.Ending != replay.Unfinished }

// holdRuns reports no failure: if one matters, the write of the profile or the score reports it.
func (b batch) holdRuns(to Folder) {
	profileOwed := b.profile != nil || b.profileWithheld
	for i, r := range b.runs {
		if to.Unpaid != nil && r.pays() && !r.held && (profileOwed || r.scoreDue) {
			b.runs[i].held = to.Unpaid.HoldRun(r.Replay) == nil
		}
	}
}

func (r *finishedRun) write(to Folder, profileStored bool, done *result) {
	paid := profileStored || !r.pays()
	if !paid && !r.held {
		return
	}
	// The score goes first, so that the next start can tell from a stored replay that its score was queued.
	if r.scoreDue && to.QueueScore != nil && !done.succeeded(runNotSaved, to.QueueScore(r.Replay)) {
		return
	}
	if r.scoreDue = false; to.Runs == nil {
		return
	}
	if r.stored != r.Replay {
		pruned, err := to.Runs.StoreRun(r.Replay)
		if !done.succeeded(runNotSaved, err) {
			return
		}
		r.stored, done.pruned = r.Replay, append(done.pruned, pruned...)
	}
	if paid && (to.Unpaid == nil || done.succeeded(runNotSaved, to.Unpaid.ReleaseRun(r.ID()))) {
		r.held, r.done = false, true
	}
}

// writeKeeps passes over the runs that are not on disk yet.
func (b batch) writeKeeps(to Folder, done *result) {
	for _, k := range b.keeps {
		if i := b.find(k.file); i >= 0 && b.runs[i].stored == nil || slices.Contains(done.written.keeps, k) {
			continue
		}
		// No retry could keep a replay that someone has deleted.
		if err := to.Runs.KeepRun(k.file, k.kept); done.succeeded(runNotKept, err) || errors.Is(err, fs.ErrNotExist) {
			done.written.keeps = append(done.written.keeps, k)
		}
	}
}
