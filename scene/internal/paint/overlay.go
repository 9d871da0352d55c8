package paint

import "mergekeep/scene/internal/gfx"

// Matte is how a picture with no backdrop tells what is empty.
type Matte uint8

// The mattes.
const (
	// NoMatte is for a picture that has a backdrop.
	NoMatte Matte = iota
	// Straight alpha is what files hold.
	Straight
	// Premultiplied alpha is what a transparent window holds.
	Premultiplied
	// Keyed has one flat colour around what is solid, and no light or shadow there.
	Keyed
)

// BeginOverlay sends drawing to an empty picture, at full opacity, until EndOverlay.
func (c *Canvas) BeginOverlay() {
	c.SkipFinal() // it would paint over what is empty
	pixels := c.Renderer.Size()
	c.beginLayer(&c.overlay, int(pixels.X), int(pixels.Y))
	c.Renderer.Clear(gfx.Color{})
	c.state.alpha = 1
}

// EndOverlay replaces the frame with that picture, its light given alpha and its edges feathered.
func (c *Canvas) EndOverlay(matte Matte, key gfx.Color, opacity float32) {
	c.endLayer()
	size := c.Renderer.Size()
	c.Renderer.Draw(c.Passes.Overlay, c.overlay.Texture, gfx.BlendNone, &gfx.Quad{
		Place: gfx.R(0, 0, size.X, size.Y).Transform(), Size: size,
		Color: gfx.White.Fade(opacity), Color2: key, Params: [4]float32{float32(matte - Straight)},
	})
}

// Lacks gives the characters of a line that no font has.
func (c *Canvas) Lacks(line string) string {
	var lacking []rune
	for _, char := range line {
		if c.glyphs.Glyph(char).Missing {
			lacking = append(lacking, char)
		}
	}
	return string(lacking)
}
