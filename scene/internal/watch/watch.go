// Package watch tells when the files under a folder have changed and come to rest.
package watch

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// quiet is long enough for an editor to finish a save that takes several steps.
	quiet = 25 * time.Millisecond
	// patience bounds the wait for quiet, while something keeps writing.
	patience = 150 * time.Millisecond
	// maxFolders bounds the work if the folder turns out to be a whole home.
	maxFolders = 256
)

// Folder watches a folder and those inside it, not the files, since editors save by rename.
type Folder struct {
	dir     string
	add     func(path string) error
	close   func() error
	settled chan struct{} // holds a token while a change has come to rest, and new folders may be unwatched
	changed chan struct{} // holds a token once they are watched
}

// Open starts watching the folder at an absolute path.
func Open(dir string) (*Folder, error) {
	f := &Folder{dir: dir}
	watcher, err := fsnotify.NewWatcher()
	if err == nil {
		f.add, f.close = watcher.Add, watcher.Close
		err = f.start(watcher.Events, watcher.Errors)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot watch %s for changes: %w", dir, err)
	}
	return f, nil
}

// start listens before it adds anything, and never adds on the goroutine that listens. On Windows
// one thread both sends events and answers Add, so Add waits until the events before it are taken.
func (f *Folder) start(events <-chan fsnotify.Event, faults <-chan error) error {
	f.settled, f.changed = make(chan struct{}, 1), make(chan struct{}, 1)
	go f.listen(events, faults)
	if err := f.add(f.dir); err != nil {
		f.Close()
		return err
	}
	_ = f.add(filepath.Dir(f.dir)) // only to see the folder itself being replaced
	f.addFolders()
	go func() {
		for range f.settled {
			f.addFolders()
			offer(f.changed)
		}
	}()
	return nil
}

// Changed reports whether anything has changed since the last call.
func (f *Folder) Changed() bool {
	select {
	case <-f.changed:
		return true
	default:
		return false
	}
}

// Wait returns once Changed would report a change, or after the longest time.
func (f *Folder) Wait(longest time.Duration) {
	select {
	case <-f.changed:
		offer(f.changed)
	case <-time.After(longest):
	}
}

// offer leaves a token, unless one is there already.
func offer(tokens chan<- struct{}) {
	select {
	case tokens <- struct{}{}:
	default:
	}
}

// Close stops watching.
func (f *Folder) Close() { _ = f.close() }

// addFolders passes over one that is gone or cannot be read: its files could not be used either.
func (f *Folder) addFolders() {
	count := 0
	_ = fs.WalkDir(os.DirFS(f.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return nil
		}
		if count++; count > maxFolders || entry.Name() == ".git" {
			return fs.SkipDir
		}
		_ = f.add(filepath.Join(f.dir, name))
		return nil
	})
}

func (f *Folder) listen(events <-chan fsnotify.Event, faults <-chan error) {
	defer close(f.settled)
	var rested, overdue <-chan time.Time
	stir := func() {
		if rested = time.After(quiet); overdue == nil {
			overdue = time.After(patience)
		}
	}
	report := func() {
		rested, overdue = nil, nil
		offer(f.settled)
	}
	for {
		select {
		case event, open := <-events:
			if !open {
				return
			}
			if strings.HasPrefix(event.Name+string(filepath.Separator), f.dir+string(filepath.Separator)) {
				stir()
			}
		case err := <-faults:
			if err != nil { // events were lost
				stir()
			}
		case <-rested:
			report()
		case <-overdue:
			report()
		}
	}
}
