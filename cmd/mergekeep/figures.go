package main

import (
	"fmt"
	"math"
	"slices"

	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/quarry"
)

// secondsAt gives nil for something that never happened.
func secondsAt(tick sim.Tick) *float64 {
	if tick == defense.Never {
		return nil
	}
	return new(float64(tick) / sim.TicksPerSecond)
}

// spread gives the median of some values, and their range.
func spread(values []float64, show func(float64) string) string {
	return fmt.Sprintf("%s (%s to %s)", show(*median(values)), show(slices.Min(values)), show(slices.Max(values)))
}

// median gives nil for no values.
func median(values []float64) *float64 {
	if len(values) == 0 {
		return nil
	}
	sorted := slices.Sorted(slices.Values(values))
	return new((sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2)
}

func minutesAndSeconds(seconds float64) string {
	return fmt.Sprintf("%d:%02d", int(seconds)/60, int(seconds)%60)
}

// stopwatch writes a time to the hundredth, as in 1:02.35.
func stopwatch(seconds float64) string {
	hundredths := int(math.Round(seconds * 100))
	return fmt.Sprintf("%s.%02d", minutesAndSeconds(float64(hundredths/100)), hundredths%100)
}

// raceTime writes the time that a race's score stands for.
func raceTime(score int64) string {
	if finish, finished := quarry.RaceTime(score); finished {
		return stopwatch(*secondsAt(finish))
	}
	return "no time"
}
