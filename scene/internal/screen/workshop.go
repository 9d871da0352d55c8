package screen

import (
	"image"

	"mergekeep/scene/internal/view/reveal"
	"mergekeep/shaders"
)

// Studio shows a pack on the real scenes, and follows its files as they are saved.
type Studio struct {
	Pack shaders.Pack
	// Unsaved, if set, is handed each control that had moved when the studio closed, as "file: name = value".
	Unsaved func(line string)
}

func (Studio) route() {}

// Workshop is what the studio asks of the game. Both run in the background, and the player is told how they end.
type Workshop interface {
	// ExportReveal makes a clip with the pack as it is on disk.
	ExportReveal(sample reveal.Sample, pack shaders.Pack, portrait bool)
	SaveStill(picture image.Image)
}
