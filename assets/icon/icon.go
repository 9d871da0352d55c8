// Package icon is the game's icon: its Legendary chest. `make icon` draws the files again.
package icon

import (
	"embed"
	"image"
	"image/png"
)

//go:embed *.png
var files embed.FS

// Images gives the icon at each of its sizes.
func Images() []image.Image {
	var images []image.Image
	entries, _ := files.ReadDir(".")
	for _, entry := range entries {
		file, _ := files.Open(entry.Name())
		if picture, err := png.Decode(file); err == nil {
			images = append(images, picture)
		}
	}
	return images
}
