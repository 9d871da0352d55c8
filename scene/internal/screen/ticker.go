package screen

import (
	"math"

	"mergekeep/sim"
)

// LongestFrame caps how far a game and its effects catch up, in seconds, after the window has stalled.
const LongestFrame = 0.25

// Ticker turns real time into whole ticks, so that a run is the same at any frame rate.
type Ticker struct {
	owed float64 // ticks
}

// Advance adds a frame's length in seconds at a speed, and returns how many ticks to run.
func (t *Ticker) Advance(seconds float32, speed int) int {
	t.owed += float64(min(seconds, LongestFrame)) * float64(speed) * sim.TicksPerSecond
	// Frames that add up to a whole tick must reach it, whichever way their lengths were rounded.
	const slack = 0.01
	whole := math.Floor(t.owed + slack)
	t.owed -= whole
	return int(whole)
}

// Between is how far, from 0 to 1, the picture stands from the tick before the latest to the latest.
func (t *Ticker) Between() float32 { return float32(max(t.owed, 0)) }
