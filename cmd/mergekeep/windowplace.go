package main

import (
	"mergekeep/cmd/mergekeep/internal/store"
	"mergekeep/scene"
)

// rememberWindow has the window open where the player left it. A --size wins over the size that it had.
func (g *globals) rememberWindow(config *scene.Config, folder *store.Store) {
	config.Window = scene.WindowPlace(folder.LoadWindow())
	if g.sizeGiven {
		config.Window.Width, config.Window.Height, config.Window.Maximized = 0, 0, false
	}
	config.SaveWindow = func(place scene.WindowPlace) error { return folder.SaveWindow(store.Window(place)) }
}
