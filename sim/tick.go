// Package sim is the core that every simulated game shares: the tick, seeded
// random streams, amounts that saturate, exact decimals and the state hash.
// All of it is integer arithmetic, so a run is the same on every platform.
package sim

// Tick counts simulation steps from the start of a run.
type Tick int

// The length of a tick. Faster play runs more ticks, never longer ones.
const (
	TickMillis     = 10
	TicksPerSecond = 1000 / TickMillis
)

// Seconds gives the whole seconds in t, rounded down.
func (t Tick) Seconds() int { return int(t / TicksPerSecond) }
