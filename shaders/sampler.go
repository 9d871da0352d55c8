package shaders

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"regexp"
	"strings"
)

// maxPictureSide is in pixels.
const maxPictureSide = 4096

// Sampler is a sampler2D, which is filled from the pack's PNG of the same name.
type Sampler struct {
	Place
	Name string
	// Clamp holds the edge instead of repeating, as a ramp wants. Nearest keeps texels square.
	Clamp, Nearest bool
}

// gameSampler matches the names that need no file: the game fills them, or they are blank.
var gameSampler = regexp.MustCompile(`^(texture|iChannel)[0-3]$`)

func newSampler(at Place, name string) Sampler {
	return Sampler{at, name, strings.Contains(at.Text, "@clamp"), strings.Contains(at.Text, "@nearest")}
}

// PNG reads a sampler's file. It gives nothing for a sampler that needs none and has none. Its errors are a *Fault.
func (p Pack) PNG(s Sampler) ([]byte, error) {
	if strings.HasPrefix(s.Name, "texture") && gameSampler.MatchString(s.Name) {
		return nil, nil
	}
	data, err := p.read(s.Name+".png", maxPicture)
	switch absent := errors.Is(err, fs.ErrNotExist); {
	case absent && !gameSampler.MatchString(s.Name):
		return nil, s.Faultf("this sampler needs a picture: add %s.png to the pack", s.Name)
	case err != nil && !absent:
		return nil, s.Faultf("cannot read %s.png: %v", s.Name, err)
	}
	return data, nil
}

// Decode makes a picture of the sampler's file. Its errors are a *Fault.
func (s Sampler) Decode(data []byte) (picture image.Image, err error) {
	header, err := png.DecodeConfig(bytes.NewReader(data))
	if err == nil && max(header.Width, header.Height) > maxPictureSide {
		err = fmt.Errorf("it is %d by %d pixels, and the limit is %d a side", header.Width, header.Height, maxPictureSide)
	}
	if err == nil {
		picture, err = png.Decode(bytes.NewReader(data))
	}
	if err != nil {
		return nil, s.Faultf("cannot read %s.png: %v", s.Name, err)
	}
	return picture, nil
}
