package store

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"mergekeep/assets/settings"
	"mergekeep/assets/tomlfile"
)

const settingsName = "settings.toml"

// ReadSettings reads a data folder's settings without locking or changing
// anything. A missing file gives the defaults. So does a faulty one, with an
// error that names its line and key.
func ReadSettings(dir string) (settings.Settings, error) {
	path := filepath.Join(dir, settingsName)
	text, err := settingsText(path)
	if err != nil {
		return settings.Default(), err
	}
	return settings.Parse(path, text)
}

// LoadSettings is ReadSettings for the store's folder.
func (s *Store) LoadSettings() (settings.Settings, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	loaded, err := ReadSettings(s.dir)
	s.settings = loaded.Clone()
	return loaded, err
}

// SaveSettings writes the values that have changed since the last load or save.
// What a person has written in the file stays, even if the game was running at
// the time. A file that is faulty or from a newer version is left untouched.
func (s *Store) SaveSettings(changed settings.Settings) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	path := s.path(settingsName)
	text, err := settingsText(path)
	if err == nil {
		text, err = settings.Update(path, text, s.settings, changed)
	}
	if err != nil {
		return fmt.Errorf("settings not saved: %w", err)
	}
	if err := replace(path, text); err != nil {
		return err
	}
	s.settings = changed.Clone()
	return nil
}

func settingsText(path string) ([]byte, error) {
	text, err := readUpTo(path, tomlfile.MaxSize)
	if errors.Is(err, fs.ErrNotExist) {
		return settings.Template(), nil
	}
	return text, err
}
