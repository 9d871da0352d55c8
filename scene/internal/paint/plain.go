package paint

// PlainFace sets text in a text face until restore is called. Source code needs one: the display
// face blurs + with ÷, and l with I.
func (c *Canvas) PlainFace() (restore func()) {
	usual := c.glyphs
	c.glyphs = usual.Plain()
	return func() { c.glyphs = usual }
}
