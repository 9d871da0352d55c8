package photosafe

type direction int8

const brighter, darker direction = 1, -1

// cell follows one patch of the screen from peak to trough.
type cell struct {
	// The darkest and brightest that it has been since its last change.
	low, high float32
	direction direction // of its last change, or 0 before the first
	changes   int
	// when is a ring of the frames of its latest changes.
	when [mostChanges + 1]int
}

// change gives the frame of a recent change: 0 is the latest, and 1 the one before.
func (c *cell) change(back int) int { return c.when[(c.changes-1-back)%len(c.when)] }

func (c *cell) see(luminance float32, frame int) {
	if frame == 0 {
		c.low, c.high = luminance, luminance
	}
	c.low, c.high = min(c.low, luminance), max(c.high, luminance)
	switch {
	case c.direction != brighter && luminance-c.low >= leastChange && c.low < brightEnough:
		c.direction = brighter
	case c.direction != darker && c.high-luminance >= leastChange && luminance < brightEnough:
		c.direction = darker
	default:
		return
	}
	c.low, c.high = luminance, luminance
	c.when[c.changes%len(c.when)] = frame
	c.changes++
}
