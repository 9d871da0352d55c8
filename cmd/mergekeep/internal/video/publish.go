package video

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func numbered(folder string, frame int) string {
	return filepath.Join(folder, fmt.Sprintf("%05d.png", frame))
}

// checkDestination refuses to overwrite a file without Force, and a folder even with it.
func (j *job) checkDestination() error {
	if j.format.ending != folderEnding {
		return j.checkFree(j.Path)
	}
	for frame := range j.frames {
		if err := j.checkFree(numbered(j.Path, frame)); err != nil {
			return err
		}
	}
	return nil
}

func (j *job) checkFree(path string) error {
	switch info, err := os.Lstat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case info.IsDir():
		return fmt.Errorf("%s is a folder: choose another name", path)
	case !j.Force:
		return fmt.Errorf("%s exists: pass --force to overwrite it", path)
	}
	return nil
}

// inWorkFolder lends the job a hidden folder on the destination's own disk, so that publishing is a
// rename. It lies in the nearest folder that exists, so that a failure leaves no new folders either.
func (j *job) inWorkFolder(work func() error) error {
	near := filepath.Dir(j.Path)
	for !exists(near) && near != filepath.Dir(near) {
		near = filepath.Dir(near)
	}
	var err error
	if j.work, err = os.MkdirTemp(near, ".mergekeep-export-"); err != nil {
		return err
	}
	defer os.RemoveAll(j.work)
	return work()
}

// flush waits until a file is on its disk. A network drive or a quota may refuse it only then.
func flush(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

// publish moves the result into place.
func (j *job) publish() error {
	if err := j.checkDestination(); err != nil { // a file may have come since the export began
		return err
	}
	if j.format.ending != folderEnding {
		if err := flush(j.file(j.result())); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(filepath.Dir(j.Path), 0o755); err != nil {
		return err
	}
	if j.format.ending != folderEnding {
		return os.Rename(j.file(j.result()), j.Path)
	}
	for frame := range j.frames {
		if err := os.Rename(numbered(j.work, frame), numbered(j.Path, frame)); err != nil {
			return err
		}
	}
	// The tail of a longer export that was here would play on after this one.
	for frame := j.frames; j.Force && exists(numbered(j.Path, frame)); frame++ {
		if err := os.Remove(numbered(j.Path, frame)); err != nil {
			return err
		}
	}
	return nil
}
