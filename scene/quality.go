package scene

import "time"

// autoQuality watches frame times, and settles on low quality once most of the latest ones are slow.
type autoQuality struct {
	slow bool
	debt int // slow frames, less quick ones
}

func (q *autoQuality) observe(frame time.Duration) {
	// A hitch, such as a bake, is a frame or two; a slow machine is slow on all of them.
	const slowFrame, patience = 36 * time.Millisecond, 8
	if frame > slowFrame {
		q.debt++
	} else {
		q.debt = max(q.debt-1, 0)
	}
	q.slow = q.slow || q.debt >= patience
}
