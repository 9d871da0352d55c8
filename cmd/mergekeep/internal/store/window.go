package store

import (
	"encoding/json"
	"fmt"

	"golang.org/x/text/encoding/unicode"
)

const (
	windowName    = "window.json"
	windowVersion = 1
	maxWindowFile = 4 << 10
	// maxWindowReach is beyond any desktop, and keeps a wild number from the window system.
	maxWindowReach = 1 << 15
)

// Window is where the player left the game's window. It has a file of its own, since it belongs to
// one machine and changes often, while settings.toml is edited by hand and copied between machines.
type Window struct {
	Monitor   string `json:"monitor"`
	X         int    `json:"x"`
	Y         int    `json:"y"`
	Width     int    `json:"width"`
	Height    int    `json:"height"`
	Maximized bool   `json:"maximized"`
}

type windowFile struct {
	Version int `json:"version"`
	Window
}

// readWindow gives version 0 for a file that is missing or unreadable.
func (s *Store) readWindow() (file windowFile, whole bool) {
	data, err := readUpTo(s.path(windowName), maxWindowFile)
	if err == nil {
		data, err = unicode.UTF8BOM.NewDecoder().Bytes(data)
	}
	whole = err == nil && json.Unmarshal(data, &file) == nil
	return file, whole
}

// LoadWindow gives the zero Window unless there is a sound one. Its loss is not worth a message.
func (s *Store) LoadWindow() Window {
	file, whole := s.readWindow()
	w := file.Window
	if !whole || file.Version != windowVersion || min(w.Width, w.Height) <= 0 ||
		min(w.X, w.Y) < -maxWindowReach || max(w.X, w.Y, w.Width, w.Height) > maxWindowReach {
		return Window{}
	}
	return w
}

// SaveWindow replaces the window's file, unless that is from a newer release.
func (s *Store) SaveWindow(w Window) error {
	if stored, _ := s.readWindow(); stored.Version > windowVersion {
		return nil
	}
	data, err := json.MarshalIndent(windowFile{windowVersion, w}, "", "  ")
	if err != nil {
		return fmt.Errorf("%s: %w", windowName, err)
	}
	return replace(s.path(windowName), append(data, '\n'))
}
