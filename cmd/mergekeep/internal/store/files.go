package store

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// readUpTo reads one byte past the limit at most, so that the caller can refuse a huge file quickly.
func readUpTo(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit+1))
}

// replace leaves either the old contents or the new, whenever the process or
// the power fails. The folder's lock lets the temporary file have a fixed name,
// so crashes do not pile them up.
func replace(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // a link into someone's dotfiles stays a link
	}
	temporary := path + ".tmp"
	err := writeSynced(temporary, data)
	if err == nil {
		err = atomic.ReplaceFile(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // the write's error is the one that matters
		return fmt.Errorf("could not save %s, and the old file is unchanged; check that the disk has room and can be written to: %w",
			filepath.Base(path), err)
	}
	return nil
}

func writeSynced(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return cmp.Or(err, file.Sync(), file.Close())
}

// setAside renames a damaged file to a name that is free, and returns that name.
func setAside(path string) (string, error) {
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.damaged-%d", path, n)
		switch _, err := os.Lstat(aside); {
		case errors.Is(err, fs.ErrNotExist):
			return filepath.Base(aside), os.Rename(path, aside)
		case err != nil:
			return "", err
		}
	}
}
