package store

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"strings"

	"mergekeep/sim/profile"
)

const (
	profileName = "profile.json"
	backupName  = "profile.backup.json"
)

// LoadProfile always gives a profile to play with. If the file was damaged, it
// is set aside and notice tells the player what was loaded in its place. With
// an error, such as ErrNewer, the profile is an empty one, the files are
// untouched, and SaveProfile will refuse.
func (s *Store) LoadProfile() (loaded *profile.Profile, notice string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	loaded, notice, s.profileErr = s.recoverProfile()
	if loaded == nil {
		loaded = profile.New(rand.Uint64())
	}
	return loaded, notice, s.profileErr
}

// recoverProfile gives nil if there is no good copy.
func (s *Store) recoverProfile() (*profile.Profile, string, error) {
	var notices []string
	for _, name := range []string{profileName, backupName} {
		loaded, err := readProfile(s.path(name))
		fault, damaged := errors.AsType[damage](err)
		switch {
		case err == nil && name == profileName:
			return loaded, "", nil
		case err == nil:
			notices = append(notices, "Your profile was restored from its last good copy, "+backupName+".")
			return loaded, strings.Join(notices, " "), nil
		case damaged:
			aside, err := setAside(s.path(name))
			if err != nil {
				return nil, "", fmt.Errorf("%w, and it could not be set aside: %w", fault, err)
			}
			notices = append(notices, fmt.Sprintf("%v. The damaged file is kept as %s.", fault, aside))
		case !errors.Is(err, fs.ErrNotExist):
			return nil, "", err
		}
	}
	if notices != nil {
		notices = append(notices, "There is no good copy, so a new profile was started.")
	}
	return nil, strings.Join(notices, " "), nil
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
	if err := replace(s.path(profileName), data); err != nil {
		return err
	}
	return replace(s.path(backupName), data)
}
