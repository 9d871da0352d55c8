package store

import (
	"fmt"
	"math/rand/v2"

	"mergekeep/sim/profile"
)

const (
	profileName = "profile.json"
	backupName  = "profile.backup.json"
)

var profileFiles = backedUpFile{"profile", profileName, backupName}

// LoadProfile always gives a profile to play with. If the file was damaged, it
// is set aside and notice tells the player what was loaded in its place. With
// an error, such as a later release's file, the profile is an empty one, the files are
// untouched, and SaveProfile will refuse.
func (s *Store) LoadProfile() (loaded *profile.Profile, notice string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	loaded, notice, s.profileErr = readOrRestore(s, profileFiles, readProfile)
	if loaded == nil {
		loaded = profile.New(rand.Uint64())
		if notice != "" {
			notice += " A new profile was started."
		}
	}
	return loaded, notice, s.profileErr
}

// SaveProfile writes the profile, then its backup. It refuses until LoadProfile has succeeded.
func (s *Store) SaveProfile(p *profile.Profile) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.profileErr != nil {
		return fmt.Errorf("profile not saved: %w", s.profileErr)
	}
	data, err := encodeProfile(p)
	if err != nil {
		return fmt.Errorf("profile not saved: %w", err)
	}
	return s.writeWithBackup(profileFiles, data)
}
