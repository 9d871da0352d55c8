package defense

import (
	"math/bits"

	"mergekeep/sim"
)

// The field's size and the castle gate's place, in pixels.
const (
	FieldWidth  = 1920
	FieldHeight = 760
	GateX       = 150
	GateY       = 380
)

var gate = At(GateX, GateY)

// Px is one field pixel in a Point's units: divide by it to draw.
const Px = 1 << 16

// Point is a place on the field, in 1/Px of a pixel from the top left.
type Point struct{ X, Y int32 }

// At gives the Point of a whole pixel.
func At(x, y int) Point { return Point{int32(x * Px), int32(y * Px)} }

// Pixel gives the whole pixel that holds p.
func (p Point) Pixel() (x, y int) { return int(p.X / Px), int(p.Y / Px) }

func (p Point) distanceSquared(q Point) int64 {
	dx, dy := int64(p.X-q.X), int64(p.Y-q.Y)
	return dx*dx + dy*dy
}

// Within reports whether q is at most so many pixels from p.
func (p Point) Within(pixels int, q Point) bool { return p.distanceSquared(q) <= reachSquared(pixels) }

// reachSquared turns a radius in pixels into a bound for distanceSquared.
func reachSquared(pixels int) int64 {
	const beyondAnyField = 20_000
	reach := int64(min(pixels, beyondAnyField)) * Px
	return reach * reach
}

// perTick turns a speed in pixels a second into Point units a tick.
func perTick(speed sim.Decimal) int32 { return int32(speed.Times(Px) / sim.TicksPerSecond) }

// Homing shots aim afresh every tick, which makes a square root and a division
// the costliest part of a run. A table of 1/√n over the leading bits of the
// squared distance replaces both, and is within 0.05% of the true length.
const (
	rootTableBits = 12
	rootScaleBits = 30
)

var inverseRoots = func() (table [1 << rootTableBits]int32) {
	for n := range table {
		// 2^rootScaleBits / √(n + ½), the middle of the values that share this entry.
		table[n] = int32(sim.Sqrt(1 << (2*rootScaleBits + 1) / int64(2*n+1)))
	}
	return table
}()

// towards moves p by step in the direction of goal, which is distanceSquared away.
func (p Point) towards(goal Point, distanceSquared int64, step int32) Point {
	halfShift := uint(max(0, bits.Len64(uint64(distanceSquared))-rootTableBits+1)) / 2
	scale := int64(inverseRoots[distanceSquared>>(2*halfShift)]) * int64(step) >> halfShift
	return Point{
		X: p.X + int32(int64(goal.X-p.X)*scale>>rootScaleBits),
		Y: p.Y + int32(int64(goal.Y-p.Y)*scale>>rootScaleBits),
	}
}
