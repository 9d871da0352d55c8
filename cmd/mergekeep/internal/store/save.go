package store

import (
	"os"

	"mergekeep/sim/replay"
)

var saveFiles = backedUpFile{"saved run", "save" + replay.Extension, "save.backup" + replay.Extension}

// LoadSave gives the run that waits to be continued, or nil. If the file was damaged, it is set
// aside and notice tells the player what was loaded in its place. With an error, such as
// replay.ErrNewer, the files are untouched, and SaveRun will refuse.
func (s *Store) LoadSave() (saved *replay.Replay, notice string, err error) {
	s.runsMu.Lock()
	defer s.runsMu.Unlock()
	saved, notice, s.saveErr = readOrRestore(s, saveFiles, ReadPlayable)
	if saved == nil {
		return nil, notice, s.saveErr
	}
	s.savedID = saved.ID()
	if exists(s.unpaidPath(saved.ID())) { // the run is over, and ReleaseRun drops its save
		return nil, notice, nil
	}
	if _, err := s.LoadRun(saved.ID()); err == nil { // the game stopped between storing a run and dropping its save
		s.dropSave()
		return nil, notice, nil
	}
	return saved, notice, nil
}

// SaveRun writes the save, then its backup. It refuses until LoadSave has succeeded.
func (s *Store) SaveRun(r *replay.Replay) error {
	s.runsMu.Lock()
	defer s.runsMu.Unlock()
	if s.saveErr != nil {
		return s.saveErr
	}
	data, err := replay.Encode(r)
	if err != nil {
		return err
	}
	s.savedID = r.ID()
	return s.writeWithBackup(saveFiles, data)
}

// dropSave removes the backup first, which alone would look like a rescue. A file that stays is dropped by the next LoadSave.
func (s *Store) dropSave() {
	_ = os.Remove(s.path(saveFiles.backup))
	_ = os.Remove(s.path(saveFiles.name))
}
