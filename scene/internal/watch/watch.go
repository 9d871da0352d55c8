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
	watcher *fsnotify.Watcher
	changed chan struct{} // holds one token at most
}

// Open starts watching the folder at an absolute path.
func Open(dir string) (*Folder, error) {
	watcher, err := fsnotify.NewWatcher()
	if err == nil {
		if err = watcher.Add(dir); err != nil {
			watcher.Close()
		}
	}
	if err != nil {
		return nil, fmt.Errorf("cannot watch %s for changes: %w", dir, err)
	}
	f := &Folder{dir: dir, watcher: watcher, changed: make(chan struct{}, 1)}
	_ = watcher.Add(filepath.Dir(dir)) // only to see the folder itself being replaced
	f.addFolders()
	go f.run()
	return f, nil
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
		f.mark()
	case <-time.After(longest):
	}
}

func (f *Folder) mark() {
	select {
	case f.changed <- struct{}{}:
	default:
	}
}

// Close stops watching.
func (f *Folder) Close() { f.watcher.Close() }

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
		_ = f.watcher.Add(filepath.Join(f.dir, name))
		return nil
	})
}

func (f *Folder) run() {
	var rested, overdue <-chan time.Time
	stir := func() {
		if rested = time.After(quiet); overdue == nil {
			overdue = time.After(patience)
		}
	}
	report := func() {
		rested, overdue = nil, nil
		f.addFolders()
		f.mark()
	}
	for {
		select {
		case event, open := <-f.watcher.Events:
			if !open {
				return
			}
			if strings.HasPrefix(event.Name+string(filepath.Separator), f.dir+string(filepath.Separator)) {
				stir()
			}
		case err := <-f.watcher.Errors:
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
