package scene

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"

	"mergekeep/assets/settings"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

// faultyFolder is a data folder in memory that changes its files in the same steps as the real one.
// Any step may fail, and the game may be killed between any two.
type faultyFolder struct {
	luck *rand.Rand
	// failing is the share of steps that fail.
	failing float64
	// stepsToLive counts down to the kill, after which no step is taken. It is negative if no kill is planned.
	stepsToLive int
	// newerProfile makes the profile one that this release can neither read nor replace.
	newerProfile bool

	settings        settings.Settings
	profile         *profile.Profile
	save            *replay.Replay
	replays, unpaid map[string]*replay.Replay
	// scores counts how often each run's score was queued, and everSaved has each run that any file has held.
	scores    map[string]int
	everSaved map[string]bool
}

func newFaultyFolder(seed uint64) *faultyFolder {
	return &faultyFolder{
		luck: rand.New(rand.NewPCG(seed, 1)), stepsToLive: -1, settings: calmConfig().Settings, profile: profile.New(1),
		replays: map[string]*replay.Replay{}, unpaid: map[string]*replay.Replay{}, scores: map[string]int{}, everSaved: map[string]bool{},
	}
}

// config loads the folder as a game does that is starting.
func (f *faultyFolder) config() Config {
	config := calmConfig()
	config.Settings, config.Store, config.Runs, config.Unpaid = f.settings, f, f, f
	config.QueueScore = func(r *replay.Replay) error { return f.take(func() { f.scores[r.ID()]++ }) }
	if !f.newerProfile {
		config.Profile = f.profile.Clone()
	}
	if f.save != nil && f.replays[f.save.ID()] == nil && f.unpaid[f.save.ID()] == nil {
		config.Saved = f.save
	}
	return config
}

func (f *faultyFolder) killed() bool { return f.stepsToLive == 0 }

func (f *faultyFolder) take(steps ...func()) error {
	for _, step := range steps {
		if f.killed() || f.luck.Float64() < f.failing {
			return errors.New("no space left")
		}
		f.stepsToLive--
		step()
	}
	return nil
}

// writeBackup changes nothing that is loaded, but its failure is reported as the whole write's.
func writeBackup() {}

func (f *faultyFolder) SaveSettings(s settings.Settings) error {
	return f.take(func() { f.settings = s })
}

func (f *faultyFolder) SaveProfile(p *profile.Profile) error {
	if f.newerProfile {
		return errors.New("written by a newer Mergekeep")
	}
	return f.take(func() { f.profile = p }, writeBackup)
}

func (f *faultyFolder) SaveRun(r *replay.Replay) error {
	return f.take(func() { f.save, f.everSaved[r.ID()] = r, true }, writeBackup)
}

func (f *faultyFolder) dropSave(id string) {
	if f.save != nil && f.save.ID() == id {
		f.save = nil
	}
}

func (f *faultyFolder) StoreRun(r *replay.Replay) ([]string, error) {
	return nil, f.take(func() { f.replays[r.ID()] = r }, func() {
		if f.unpaid[r.ID()] == nil {
			f.dropSave(r.ID())
		}
	})
}

func (f *faultyFolder) HoldRun(r *replay.Replay) error {
	return f.take(func() { f.unpaid[r.ID()], f.everSaved[r.ID()] = r, true })
}

func (f *faultyFolder) ReleaseRun(id string) error {
	if f.unpaid[id] == nil {
		return nil
	}
	return f.take(func() { f.dropSave(id) }, func() { delete(f.unpaid, id) })
}

func (f *faultyFolder) UnpaidRuns() (runs []*replay.Replay) {
	if !f.newerProfile {
		for _, id := range slices.Sorted(maps.Keys(f.unpaid)) {
			runs = append(runs, f.unpaid[id])
		}
	}
	return runs
}

func (f *faultyFolder) Runs() (runs []replay.Stored, err error) {
	for _, id := range slices.Sorted(maps.Keys(f.replays)) {
		runs = append(runs, replay.Stored{Summary: f.replays[id].Summary, File: id})
	}
	return runs, nil
}

func (f *faultyFolder) LoadRun(file string) (*replay.Replay, error) { return f.replays[file], nil }
func (f *faultyFolder) KeepRun(string, bool) error                  { return f.take(func() {}) }
