package store

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"mergekeep/assets/settings"
	"mergekeep/assets/tomlfile"
	"mergekeep/cmd/mergekeep/tomledit"
	"mergekeep/shaders"
)

const settingsName = "settings.toml"

// IgnoredKeys is the error of a settings file whose other keys all hold.
type IgnoredKeys []*tomlfile.Error

func (faults IgnoredKeys) Error() string {
	var errs []error
	for _, fault := range faults {
		errs = append(errs, fault)
	}
	return errors.Join(errs...).Error()
}

// ReadSettings reads a data folder's settings without locking or changing anything. A missing file
// gives the defaults. The settings can be played with even if there is an error: after IgnoredKeys
// they are the rest of the file, and after any other they are the gentlest.
func ReadSettings(dir string) (settings.Settings, error) {
	path := filepath.Join(dir, settingsName)
	text, err := settingsText(path)
	if err != nil {
		return settings.Gentlest(), err
	}
	loaded, ignored, err := settings.Salvage(path, text)
	if len(ignored) > 0 {
		err = IgnoredKeys(ignored)
	}
	if shipped := strings.ToLower(loaded.Pack); slices.Contains(shaders.Shipped(), shipped) && !exists(loaded.Pack) {
		loaded.Pack = shipped
	}
	return loaded, err
}

// LoadSettings is ReadSettings for the store's folder.
func (s *Store) LoadSettings() (settings.Settings, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	loaded, err := ReadSettings(s.dir)
	s.settings = loaded.Clone()
	return loaded, err
}

// SaveSettings writes the values that have changed since the last load or save. What a person has
// written in the file stays, even a faulty key, and even if the game was running at the time.
// A file that cannot be parsed, or is from a newer release, is left untouched.
func (s *Store) SaveSettings(changed settings.Settings) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	path := s.path(settingsName)
	text, err := settingsText(path)
	if err != nil {
		return err
	}
	if text, err = tomledit.Update(path, text, s.settings, changed, refusingNewFaults(path, text)); err != nil {
		return err
	}
	if err := replace(path, text); err != nil {
		return err
	}
	s.settings = changed.Clone()
	return nil
}

// refusingNewFaults gives a reader of settings that lets pass only the keys that were faulty already.
func refusingNewFaults(path string, original []byte) func(string, []byte) (settings.Settings, error) {
	_, known, _ := settings.Salvage(path, original) // the reader meets the same error
	return func(path string, text []byte) (settings.Settings, error) {
		loaded, ignored, err := settings.Salvage(path, text)
		for _, fault := range ignored {
			if !slices.ContainsFunc(known, func(old *tomlfile.Error) bool { return old.Key == fault.Key }) {
				return loaded, fault
			}
		}
		return loaded, err
	}
}

func settingsText(path string) ([]byte, error) {
	text, err := readUpTo(path, tomlfile.MaxSize)
	if errors.Is(err, fs.ErrNotExist) {
		return settings.Template(), nil
	}
	return text, err
}
