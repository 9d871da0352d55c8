package paint

import "mergekeep/scene/internal/gfx"

// softSide is about how many pixels the soft layer has along the frame's shorter side.
const softSide = 270

// BeginSoft sends drawing to a small picture of the whole frame until EndSoft, which enlarges it
// over everything. Large soft lights lose nothing that way, and cost a fraction.
func (c *Canvas) BeginSoft() {
	pixels := c.Renderer.Size()
	shrink := min(softSide/min(pixels.X, pixels.Y), 1)
	width, height := int(pixels.X*shrink), int(pixels.Y*shrink)
	if c.soft.Width != width || c.soft.Height != height {
		c.soft.Unload()
		c.soft = gfx.LoadRenderTexture(width, height, gfx.TargetColor)
	}
	c.Renderer.BeginTarget(c.soft, width, height)
	c.PushMotion(gfx.Place(gfx.Vec2{}, 0, float32(width)/pixels.X, float32(height)/pixels.Y), 1)
}

// EndSoft ends BeginSoft.
func (c *Canvas) EndSoft() {
	c.Pop()
	c.Renderer.EndTarget()
	c.Renderer.Fill(c.Passes.Soften, c.soft.Texture)
}
