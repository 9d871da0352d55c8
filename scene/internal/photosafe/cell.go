package photosafe

// cell follows one patch of the screen from peak to trough.
type cell struct {
	// The darkest and brightest that it has been since its last change.
	low, high float32
	direction int8 // of its last change: 1 up, -1 down, 0 none yet
	changes   int
	// when is a ring of the frames of its latest changes; the oldest is at changes % len.
	when [mostChanges + 1]int
}

func (c *cell) see(luminance float32, frame int) {
	if frame == 0 {
		c.low, c.high = luminance, luminance
	}
	c.low, c.high = min(c.low, luminance), max(c.high, luminance)
	switch {
	case c.direction <= 0 && luminance-c.low >= leastChange && c.low < brightEnough:
		c.direction = 1
	case c.direction >= 0 && c.high-luminance >= leastChange && luminance < brightEnough:
		c.direction = -1
	default:
		return
	}
	c.low, c.high = luminance, luminance
	c.when[c.changes%len(c.when)] = frame
	c.changes++
}
