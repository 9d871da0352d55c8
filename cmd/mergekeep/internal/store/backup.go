package store

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

// backedUpFile is a file that is written twice, so that damage to one copy loses nothing.
type backedUpFile struct{ what, name, backup string }

func (s *Store) writeWithBackup(file backedUpFile, data []byte) error {
	if err := replace(s.path(file.name), data); err != nil {
		return err
	}
	return replace(s.path(file.backup), data)
}

// readOrRestore reads the first good copy, sets damaged ones aside, and says what it did. It gives nil if there is no good copy.
func readOrRestore[T any](s *Store, file backedUpFile, read func(path string) (*T, error)) (*T, string, error) {
	var notices []string
	for _, name := range []string{file.name, file.backup} {
		loaded, err := read(s.path(name))
		fault, damaged := errors.AsType[damage](err)
		switch {
		case err == nil && name == file.name:
			return loaded, "", nil
		case err == nil:
			notices = append(notices, fmt.Sprintf("Your %s was restored from its last good copy, %s.", file.what, file.backup))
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
		notices = append(notices, fmt.Sprintf("There is no good copy of your %s.", file.what))
	}
	return nil, strings.Join(notices, " "), nil
}
