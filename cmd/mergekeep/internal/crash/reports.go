package crash

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	keptReports = 20
	prefix      = "crash-"
	unseenName  = "unseen" // holds the name of a report that the game has yet to mention
)

// Folder holds the reports.
type Folder string

// In gives the folder within a data folder.
func In(dataDir string) Folder { return Folder(filepath.Join(dataDir, "crashes")) }

func (f Folder) path(name string) string { return filepath.Join(string(f), name) }

// Write stores a report, deletes the oldest beyond twenty, and gives the new one's path.
func (f Folder) Write(report string, at time.Time) (string, error) {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return "", err
	}
	f.prune(keptReports - 1)
	file, err := os.CreateTemp(string(f), prefix+at.UTC().Format("2006-01-02-150405")+"-*.txt")
	if err != nil {
		return "", err
	}
	_, err = file.WriteString(report)
	if err := cmp.Or(err, file.Close()); err != nil {
		return "", err
	}
	return file.Name(), os.WriteFile(f.path(unseenName), []byte(filepath.Base(file.Name())), 0o600)
}

func (f Folder) prune(keep int) {
	entries, _ := os.ReadDir(string(f)) // by name, and so by date
	reports := slices.DeleteFunc(entries, func(e os.DirEntry) bool { return !strings.HasPrefix(e.Name(), prefix) })
	for _, old := range reports[:max(len(reports)-keep, 0)] {
		_ = os.Remove(f.path(old.Name())) // the next report tries again
	}
}

// TakeUnseen gives the path of the latest report, once, and otherwise "".
func (f Folder) TakeUnseen() string {
	name, err := os.ReadFile(f.path(unseenName))
	if err != nil || os.Remove(f.path(unseenName)) != nil {
		return ""
	}
	return f.path(filepath.Base(string(name)))
}
