package scene

import "time"

const (
	slowFrame  = 36 * time.Millisecond
	quickFrame = 25 * time.Millisecond // at low quality, quick enough that high might not be slow
	// slowFramesToDrop is more than a hitch, such as a bake, which is a frame or two.
	slowFramesToDrop = 8
	// firstWait is how long frames must be quick before high quality is tried again.
	firstWait = 20 * time.Second
	// trial is how long high quality must last to count as a success.
	trial = time.Minute
	// heldBack is a wait for the display that only a hidden window has: XWayland presents one once a second.
	heldBack = 800 * time.Millisecond
)

// autoQuality watches frame times. It drops to low quality once most of the latest frames are slow.
// V-sync hides how much time a frame has to spare, so the only way back up is to try, and each try
// that fails doubles the wait for the next.
type autoQuality struct {
	slow     bool
	software bool          // the CPU draws, so high quality is never worth a try
	debt     int           // slow frames, less the others
	lasted   time.Duration // at high quality, since the rise; at low, the time of quick frames, less that of the others
	wait     time.Duration // before the next try
}

func newAutoQuality(software bool) autoQuality {
	return autoQuality{slow: software, software: software}
}

// observe takes the time that a frame took to draw, and then to present.
func (q *autoQuality) observe(drawing, presenting time.Duration, focused bool) {
	// Desktops and drivers slow a window down while it is hidden or in the background, which says nothing of the machine.
	if q.software || !focused || presenting > heldBack {
		return
	}
	if frame := drawing + presenting; q.slow {
		q.observeLow(frame)
	} else {
		q.observeHigh(frame)
	}
}

func (q *autoQuality) observeHigh(frame time.Duration) {
	if frame > slowFrame {
		q.debt++
	} else {
		q.debt, q.lasted = max(q.debt-1, 0), q.lasted+frame
	}
	if q.debt < slowFramesToDrop {
		return
	}
	if q.lasted > trial {
		q.wait = 0
	}
	*q = autoQuality{slow: true, wait: max(2*q.wait, firstWait)}
}

func (q *autoQuality) observeLow(frame time.Duration) {
	if frame <= quickFrame {
		q.lasted += frame
	} else {
		q.lasted = max(q.lasted-frame, 0)
	}
	if q.lasted >= q.wait {
		*q = autoQuality{wait: q.wait}
	}
}
