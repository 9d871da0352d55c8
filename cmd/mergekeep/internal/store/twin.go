package store

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

// twin is a file that is written twice, so that damage to one copy loses nothing.
type twin struct{ what, name, backup string }

func (s *Store) writeTwin(t twin, data []byte) error {
	if err := replace(s.path(t.name), data); err != nil {
		return err
	}
	return replace(s.path(t.backup), data)
}

// recoverTwin reads the first good copy, sets damaged ones aside, and says what it did. It gives nil if there is no good copy.
func recoverTwin[T any](s *Store, t twin, read func(path string) (*T, error)) (*T, string, error) {
	var notices []string
	for _, name := range []string{t.name, t.backup} {
		loaded, err := read(s.path(name))
		fault, damaged := errors.AsType[damage](err)
		switch {
		case err == nil && name == t.name:
			return loaded, "", nil
		case err == nil:
			notices = append(notices, fmt.Sprintf("Your %s was restored from its last good copy, %s.", t.what, t.backup))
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
		notices = append(notices, fmt.Sprintf("There is no good copy of your %s.", t.what))
	}
	return nil, strings.Join(notices, " "), nil
}
