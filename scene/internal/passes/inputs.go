package passes

import (
	"bytes"
	"image"
	"image/color"
	"slices"
	"strings"

	"mergekeep/scene/internal/gfx"
	"mergekeep/shaders"
)

// Inputs is what a pack's shaders are told about the frame.
type Inputs struct {
	// Time is in seconds.
	Time float32
	// Mouse, Drag and Press run from 0 to 1 over the picture, from its bottom left: where the
	// cursor is, where it last was with the button down, and where the button went down.
	Mouse, Drag, Press gfx.Vec2
	Down               bool
}

// Follow moves the mouse to a cursor over a picture.
func (in *Inputs) Follow(cursor gfx.Vec2, picture gfx.Rect, down bool) {
	in.Mouse = gfx.V((cursor.X-picture.X)/picture.W, 1-(cursor.Y-picture.Y)/picture.H)
	if down && !in.Down {
		in.Press = in.Mouse
	}
	if in.Down = down; down {
		in.Drag = in.Mouse
	}
}

// nominalRate is the frames a second that iFrame counts, so that it too is a function of time.
const nominalRate = 60

// prepare gives a pack's shader the familiar uniforms and its textures, before each draw call.
func (s *Set) prepare(p *pass, target gfx.Vec2) {
	shader, in := *p.shader, &s.Inputs
	pixels := func(share gfx.Vec2) gfx.Vec2 { return gfx.V(share.X*target.X, share.Y*target.Y) }
	shader.SetFloat("u_time", in.Time)
	shader.SetVec2("u_resolution", target)
	shader.SetVec2("u_mouse", pixels(in.Mouse))

	drag, press := pixels(in.Drag), pixels(in.Press)
	if !in.Down {
		press.X = -press.X
	}
	shader.SetFloat("iTime", in.Time)
	shader.SetFloat("iTimeDelta", 1.0/nominalRate)
	shader.SetInt("iFrame", int(in.Time*nominalRate))
	shader.SetVec3("iResolution", [3]float32{target.X, target.Y, 1})
	shader.SetColor("iMouse", gfx.Color{R: drag.X, G: drag.Y, B: press.X, A: -press.Y})
	shader.SetColor("iDate", gfx.Color{A: in.Time})
	shader.SetVec3("iChannelResolution[0]", [3]float32{target.X, target.Y, 1})

	// raylib's shaders multiply by these two, which are white unless the game has a use for them.
	if p.vertexFile == quadVertex {
		shader.SetColor("colDiffuse", gfx.White)
	}
	if !p.reads {
		shader.SetTexture(0, s.white)
	}
	for i, t := range p.textures {
		shader.SetSampler(t.Name, gfx.FirstFreeSlot+i, t.Texture)
		if channel, ok := strings.CutPrefix(t.Name, "iChannel"); ok {
			shader.SetVec3("iChannelResolution["+channel+"]", [3]float32{float32(t.Width), float32(t.Height), 1})
		}
	}
}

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
