package gfx

import (
	"image"
	"image/color"
	"image/draw"
	"time"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// Stage is the step at which a shader failed.
type Stage uint8

// The stages.
const (
	VertexStage Stage = iota
	FragmentStage
	LinkStage
)

// ShaderError is why a shader would not load.
type ShaderError struct {
	Stage Stage
	// Log is the driver's own.
	Log string
}

func (e *ShaderError) Error() string { return e.Log }

// Unload frees the shader. No queued quad may be using it.
func (s *Shader) Unload() { gl.DeleteProgram(s.id) }

// SetInt sets an int or bool uniform.
func (s *Shader) SetInt(name string, value int) { gl.Uniform1i(s.location(name), int32(value)) }

// FirstFreeSlot is the first texture slot that SetTexture leaves alone, and Slots how many every GPU has.
const FirstFreeSlot, Slots = len(samplerNames), 16

// SetSampler binds a sampler of any name through a slot.
func (s *Shader) SetSampler(name string, slot int, t Texture) {
	gl.ActiveTexture(gl.TEXTURE0 + uint32(slot))
	gl.BindTexture(gl.TEXTURE_2D, t.id)
	gl.Uniform1i(s.location(name), int32(slot))
}

// LoadTexture uploads a picture with straight alpha, unlike every other texture, and with its bottom left at (0, 0).
func LoadTexture(picture image.Image, repeat, nearest bool) Texture {
	area := picture.Bounds()
	straight := image.NewNRGBA(image.Rect(0, 0, area.Dx(), area.Dy()))
	draw.Draw(straight, straight.Rect, picture, area.Min, draw.Src)
	t := newTexture(area.Dx(), area.Dy(), gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE)
	for y := range t.Height {
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, int32(t.Height-1-y), int32(t.Width), 1, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(straight.Pix[y*straight.Stride:]))
	}
	if repeat {
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.REPEAT)
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.REPEAT)
	}
	if nearest {
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST)
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST)
	}
	return t
}

// ReadPixel waits for the GPU and returns one pixel of the current target, counted from the top left.
func (r *Renderer) ReadPixel(x, y int) color.RGBA {
	r.flush()
	var pixel [4]uint8
	gl.ReadPixels(int32(x), int32(r.top().height-1-y), 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(&pixel[0]))
	return color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}
}

// Wait returns once the GPU has drawn everything so far.
func (r *Renderer) Wait() {
	r.flush()
	gl.Finish()
}

// Time runs some drawing, and gives how long each shader took. It waits for the GPU around every draw call.
func (r *Renderer) Time(drawing func()) map[*Shader]time.Duration {
	spent := map[*Shader]time.Duration{}
	r.flush()
	r.spent = spent
	drawing()
	r.flush()
	r.spent = nil
	return spent
}

// beginCall and endCall stand around each draw call.
func (r *Renderer) beginCall() {
	if r.shader.Prepare != nil {
		r.shader.Prepare(r.Size())
	}
	if r.spent != nil {
		gl.Finish()
		r.callBegan = time.Now()
	}
}

func (r *Renderer) endCall() {
	if r.spent != nil {
		gl.Finish()
		r.spent[r.shader] += time.Since(r.callBegan)
	}
}

// CountObjects asks the driver how many objects it holds, among the names up to a limit. It finds leaks.
func CountObjects(limit uint32) (count int) {
	for name := uint32(1); name <= limit; name++ {
		for _, is := range [...]func(uint32) bool{gl.IsProgram, gl.IsShader, gl.IsTexture, gl.IsBuffer, gl.IsFramebuffer, gl.IsRenderbuffer, gl.IsVertexArray} {
			if is(name) {
				count++
			}
		}
	}
	return count
}
