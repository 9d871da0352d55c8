package store

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mergekeep/sim/replay"
)

// unpaidFolder holds finished runs whose rewards may not be in profile.json yet. It is empty but for
// a moment after each run, unless the profile cannot be written.
const unpaidFolder = "unpaid"

func (s *Store) unpaidPath(id string) string {
	return filepath.Join(s.dir, unpaidFolder, id+replay.Extension)
}

// HoldRun writes a finished run among the unpaid ones.
func (s *Store) HoldRun(r *replay.Replay) error {
	s.runsMu.Lock()
	defer s.runsMu.Unlock()
	return writeReplay(s.unpaidPath(r.ID()), r)
}

// ReleaseRun drops an unpaid run, and its save. It is no error if none is held.
func (s *Store) ReleaseRun(id string) error {
	s.runsMu.Lock()
	defer s.runsMu.Unlock()
	if !exists(s.unpaidPath(id)) {
		return nil
	}
	if s.savedID == id {
		s.dropSave()
	}
	if err := os.Remove(s.unpaidPath(id)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// UnpaidRuns gives the held runs that this release can play, oldest first. It gives none while the
// profile cannot be saved, as beside one from a newer release: they wait for a game that can pay them.
func (s *Store) UnpaidRuns() (runs []*replay.Replay) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.profileErr != nil {
		return nil
	}
	entries, _ := os.ReadDir(s.path(unpaidFolder)) // a missing folder is an empty one
	for _, entry := range entries {
		id, isReplay := strings.CutSuffix(entry.Name(), replay.Extension)
		if !isReplay {
			continue
		}
		// The stored replay comes first, since it may have reveals that were watched after the run was held.
		for _, path := range []string{s.findRun(id), s.unpaidPath(id)} {
			if r, err := ReadPlayable(path); err == nil && r.ID() == id {
				runs = append(runs, r)
				break
			}
		}
	}
	slices.SortFunc(runs, func(a, b *replay.Replay) int { return cmp.Compare(a.Run, b.Run) })
	return runs
}
