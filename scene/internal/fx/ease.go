// Package fx is the arithmetic of motion: timelines, easing, seeded variety and particle paths.
// Everything is a pure function of an age, so any instant can be drawn without the ones before it.
package fx

import (
	"math"

	"mergekeep/sim"
)

// Tau is a full turn, in radians.
const Tau = 2 * math.Pi

// Sin is math.Sin for float32.
func Sin(x float32) float32 { return float32(math.Sin(float64(x))) }

// Cos is math.Cos for float32.
func Cos(x float32) float32 { return float32(math.Cos(float64(x))) }

// Exp is math.Exp for float32.
func Exp(x float32) float32 { return float32(math.Exp(float64(x))) }

// Fract is the part of x above the whole number below it.
func Fract(x float32) float32 { return x - float32(math.Floor(float64(x))) }

// Clamp keeps t between 0 and 1.
func Clamp(t float32) float32 { return min(max(t, 0), 1) }

// Lerp moves from a towards b by t.
func Lerp(a, b, t float32) float32 { return a + (b-a)*t }

// Seconds is a time of the simulation, with its fraction.
func Seconds(t sim.Tick) float64 { return float64(t) / sim.TicksPerSecond }

// Span is one line of a storyboard: 0 until from, rising evenly to 1 at to.
func Span(t, from, to float32) float32 { return Clamp((t - from) / (to - from)) }

// In starts slowly. Like every easing here, it takes 0 to 0 and 1 to 1.
func In(t float32) float32 { return t * t }

// Out ends slowly.
func Out(t float32) float32 { return 1 - (1-t)*(1-t)*(1-t) }

// InOut starts and ends slowly.
func InOut(t float32) float32 { return t * t * (3 - 2*t) }

// Back overshoots by a tenth, then returns.
func Back(t float32) float32 {
	const pull = 1.7
	return 1 + (t-1)*(t-1)*((pull+1)*(t-1)+pull)
}

// Arch rises from 0 to 1 and falls back, as a jump does.
func Arch(t float32) float32 { return 4 * t * (1 - t) }

// Wobble starts at 1, swings through 0 for the given number of cycles, and is exactly 0 from t = 1
// on, so nothing keeps trembling. It is 0 before t = 0 too, and so takes any t.
func Wobble(t, cycles float32) float32 {
	if t < 0 || t >= 1 {
		return 0
	}
	return Cos(t*cycles*Tau) * (1 - t) * (1 - t) * (1 - t)
}

// Spring goes from 0 to 1, overshooting and rebounding on the way.
func Spring(t float32) float32 { return 1 - Wobble(Clamp(t), 1.6) }

// Pulse rises from 0 to 1 over attack, then dies away to exactly 0 over decay.
func Pulse(age, attack, decay float32) float32 {
	return Out(Span(age, 0, attack)) * In(1-Span(age, attack, attack+decay))
}
