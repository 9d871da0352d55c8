package passes

import (
	"bytes"
	"image"
	"image/color"
	"slices"

	"mergekeep/scene/internal/gfx"
	"mergekeep/shaders"
)

func loadWhite() gfx.Texture {
	pixel := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	pixel.Set(0, 0, color.White)
	return gfx.LoadTexture(pixel, false, false)
}

// texture is a pack's picture on the GPU, with the file that it was made from.
type texture struct {
	gfx.Texture
	shaders.Sampler
	file []byte
}

// loadTextures reuses those of old whose files are the same. Fresh reports whether any was not.
func loadTextures(pack shaders.Pack, samplers []shaders.Sampler, old []texture) (textures []texture, fresh bool, err error) {
	const most = gfx.Slots - gfx.FirstFreeSlot
	fail := func(err error) ([]texture, bool, error) {
		unloadTextures(textures, old)
		return nil, false, err
	}
	for _, sampler := range samplers {
		file, err := pack.PNG(sampler)
		switch {
		case err != nil:
			return fail(err)
		case file == nil:
			continue
		case len(textures) == most:
			return fail(sampler.Faultf("a shader may have %d pictures at most", most))
		}
		if i := slices.IndexFunc(old, func(t texture) bool { return t.Sampler == sampler && bytes.Equal(t.file, file) }); i >= 0 {
			textures = append(textures, old[i])
			continue
		}
		picture, err := sampler.Decode(file)
		if err != nil {
			return fail(err)
		}
		textures, fresh = append(textures, texture{gfx.LoadTexture(picture, !sampler.Clamp, sampler.Nearest), sampler, file}), true
	}
	return textures, fresh, nil
}

func unloadTextures(textures, except []texture) {
	for _, t := range textures {
		if !slices.ContainsFunc(except, func(kept texture) bool { return kept.Texture == t.Texture }) {
			t.Unload()
		}
	}
}
