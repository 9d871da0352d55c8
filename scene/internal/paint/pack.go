package paint

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/look"
	"mergekeep/scene/internal/passes"
	"mergekeep/scene/internal/toon"
	"mergekeep/shaders"
)

// Pack is the one that the canvas was last asked to wear.
func (c *Canvas) Pack() shaders.Pack { return c.pack }

// Wear reads a pack again, and draws with it from now on. Whatever has a fault stays as it was.
// Call it between frames.
func (c *Canvas) Wear(pack shaders.Pack) []*shaders.Fault {
	c.pack = pack
	change, faults := c.Passes.Wear(pack)
	worn, fault := look.Load(pack)
	if fault != nil {
		worn, faults = c.Look, append([]*shaders.Fault{fault}, faults...)
	}
	c.restyle(*worn, change)
	return faults
}

// Tune moves a control of the look or of a shader. Call it between frames.
func (c *Canvas) Tune(key shaders.Key, value shaders.Value) {
	tuned := *c.Look
	if key.File == shaders.LookFile {
		tuned.Tune(key.Name, value)
	}
	c.restyle(tuned, c.Passes.Tune(c.Renderer, key, value))
}

func (c *Canvas) restyle(to look.Look, change passes.Change) {
	stale := change.Baked || to.Outline != c.Look.Outline
	*c.Look = to
	if stale {
		c.Baker.Restyle(c.Lines())
	}
}

// Fork makes a canvas that can wear another pack, and draw frames of its own within this one's.
// It starts with the built-in look. Free it with Close.
func (c *Canvas) Fork() (*Canvas, error) {
	set, err := c.Passes.Fork()
	if err != nil {
		return nil, err
	}
	fork := &Canvas{
		Renderer: c.Renderer, Passes: set, Look: look.Builtin(), Toon: toon.NewPipeline(c.Renderer, set),
		Comfort: c.Comfort, Missing: c.Missing, language: c.language, words: c.words, glyphs: c.glyphs,
	}
	fork.Baker = toon.NewBaker(c.Renderer, set, fork.Lines())
	return fork, nil
}

// Close frees what a Fork has loaded.
func (c *Canvas) Close() {
	c.Passes.Unload()
	c.Toon.Unload()
	c.Baker.Unload()
	for _, layer := range [...]gfx.RenderTexture{c.soft, c.overlay, c.final.layer} {
		layer.Unload()
	}
	for i := range c.caches.all {
		c.caches.all[i].Unload()
	}
}

// finalPass holds a frame back, so that a pack's last shader can read the whole of it.
type finalPass struct {
	layer            gfx.RenderTexture
	pending, skipped bool
}

func (c *Canvas) beginFinal() {
	c.final.pending, c.final.skipped = c.Passes.HasFinal(), false
	if c.final.pending {
		pixels := c.Renderer.Size()
		c.beginLayer(&c.final.layer, int(pixels.X), int(pixels.Y))
	}
}

// SkipFinal leaves a pack's final pass out of this frame.
func (c *Canvas) SkipFinal() { c.final.skipped = true }

// Finish runs the final pass, after which the frame can be read. End calls it, if nothing has.
func (c *Canvas) Finish() {
	if !c.final.pending {
		return
	}
	c.final.pending = false
	c.endLayer()
	r, frame := c.Renderer, c.final.layer
	if c.final.skipped {
		r.Fill(c.Passes.Sprite, frame.Texture)
		return
	}
	// Added to black, the frame is opaque whatever the shader does about alpha.
	size := r.Size()
	r.Clear(gfx.Hex(0))
	r.Draw(c.Passes.Final, frame.Texture, gfx.BlendAdd, &gfx.Quad{
		Place: gfx.R(0, 0, size.X, size.Y).Transform(), Size: size, Source: frame.Source(frame.Width, frame.Height), Color: gfx.White,
	})
}
