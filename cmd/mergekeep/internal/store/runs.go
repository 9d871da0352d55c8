package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mergekeep/assets/rules"
	"mergekeep/sim/replay"
)

const (
	replaysFolder = "replays"
	keptFolder    = "replays/kept"
)

// shelved is a stored run and its file.
type shelved struct {
	replay.Stored
	path  string
	bytes int64
}

// ReadReplay reads a replay from any file. Its errors name the file.
func ReadReplay(path string) (*replay.Replay, error) {
	data, err := readUpTo(path, replay.MaxBytes)
	if err != nil {
		return nil, err
	}
	r, err := replay.Decode(data)
	if err != nil {
		return nil, refusal(path, err)
	}
	return r, nil
}

// ReadPlayable is ReadReplay that also refuses a replay whose mode, logic or rules this release cannot start.
func ReadPlayable(path string) (*replay.Replay, error) {
	r, err := ReadReplay(path)
	if err != nil {
		return nil, err
	}
	if _, err := replay.Play(r, rules.Carried); err != nil {
		return nil, refusal(path, err)
	}
	return r, nil
}

func refusal(path string, err error) error {
	if errors.Is(err, replay.ErrNewer) {
		return fmt.Errorf("%s: %w", path, err)
	}
	return damage{path, err}
}

// ReadRuns lists a data folder's runs, newest first, without locking or changing anything. It
// reads only the start of each file, and passes over those that are damaged or newer.
func ReadRuns(dir string) ([]replay.Stored, error) {
	shelf, err := readShelf(dir)
	runs := make([]replay.Stored, len(shelf))
	for i := range shelf {
		runs[i] = shelf[i].Stored
	}
	return runs, err
}

func readShelf(dir string) ([]shelved, error) {
	var shelf []shelved
	for _, folder := range []string{replaysFolder, keptFolder} {
		entries, err := os.ReadDir(filepath.Join(dir, folder))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		for _, entry := range entries {
			file, isReplay := strings.CutSuffix(entry.Name(), replay.Extension)
			run := shelved{Stored: replay.Stored{File: file, Kept: folder == keptFolder}, path: filepath.Join(dir, folder, entry.Name())}
			if isReplay && entry.Type().IsRegular() && run.readSummary() == nil {
				shelf = append(shelf, run)
			}
		}
	}
	slices.SortStableFunc(shelf, func(a, b shelved) int { return cmp.Compare(b.Date, a.Date) })
	return shelf, nil
}

func (s *shelved) readSummary() error {
	file, err := os.Open(s.path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	s.bytes = info.Size()
	s.Summary, err = replay.DecodeSummary(file)
	return err
}

// Runs is ReadRuns for the store's folder.
func (s *Store) Runs() ([]replay.Stored, error) { return ReadRuns(s.dir) }

// LoadRun reads the run that a replay.Stored's File names.
func (s *Store) LoadRun(file string) (*replay.Replay, error) { return ReadReplay(s.findRun(file)) }

// KeepRun moves a run into the folder that is never pruned, or out of it.
func (s *Store) KeepRun(file string, kept bool) error {
	s.runsMu.Lock()
	defer s.runsMu.Unlock()
	from, to := s.runPath(file, !kept), s.runPath(file, kept)
	if exists(to) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	return os.Rename(from, to)
}

// StoreRun writes a run under its ID, then drops its save unless the run is unpaid, then prunes. It gives the files that were pruned.
func (s *Store) StoreRun(r *replay.Replay) (pruned []string, err error) {
	s.runsMu.Lock()
	defer s.runsMu.Unlock()
	if err := writeReplay(s.findRun(r.ID()), r); err != nil {
		return nil, err
	}
	if s.savedID == r.ID() && !exists(s.unpaidPath(r.ID())) {
		s.dropSave()
	}
	return s.prune(maxPrunableBytes), nil
}

func writeReplay(path string, r *replay.Replay) error {
	data, err := replay.Encode(r)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return fmt.Errorf("check that the disk has room and can be written to: %w", err)
	}
	return replace(path, data)
}

func (s *Store) runPath(file string, kept bool) string {
	if kept {
		return filepath.Join(s.dir, keptFolder, file+replay.Extension)
	}
	return filepath.Join(s.dir, replaysFolder, file+replay.Extension)
}

// findRun gives where a run is, or where it would go.
func (s *Store) findRun(file string) string { return s.runPath(file, exists(s.runPath(file, true))) }

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
