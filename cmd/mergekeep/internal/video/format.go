package video

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// format is a kind of output, and what it can hold.
type format struct {
	ending      string
	write       func(context.Context, *job) error
	maxFPS      int
	needsFFmpeg bool
	even        bool // both sides must be
	alpha       bool
	fits        bool // it can trade quality for size
}

// maxGIFFPS is the fastest that browsers play a GIF; they slow a faster one to 10.
const maxGIFFPS = 50

const folderEnding = "/"

var formats = []format{
	{ending: ".mp4", write: mp4.write, maxFPS: maxFPS, needsFFmpeg: true, even: true, fits: true},
	{ending: ".webm", write: webm.write, maxFPS: maxFPS, needsFFmpeg: true, even: true, fits: true, alpha: true},
	{ending: ".mov", write: prores.write, maxFPS: maxFPS, needsFFmpeg: true, even: true, alpha: true},
	{ending: ".gif", write: writeGIF, maxFPS: maxGIFFPS, needsFFmpeg: true, fits: true},
	{ending: ".wav", write: writeWAV, maxFPS: maxFPS},
	{ending: ".png", write: writeStill, maxFPS: maxFPS, alpha: true},
	{ending: folderEnding, write: writeNumbered, maxFPS: maxFPS, alpha: true},
}

func formatOf(path string) (format, error) {
	ending := strings.ToLower(filepath.Ext(path))
	if path != "" && os.IsPathSeparator(path[len(path)-1]) {
		ending = folderEnding
	}
	for _, f := range formats {
		if f.ending == ending {
			return f, nil
		}
	}
	return format{}, errors.New("end the name in .mp4, .webm, .mov, .gif, .wav, .png, or / for numbered PNGs")
}
