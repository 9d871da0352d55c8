package defense

import (
	"fmt"

	"mergekeep/sim"
)

// Duration is a number of ticks that a rules file writes in seconds.
type Duration sim.Tick

// Ticks gives the duration's length.
func (d Duration) Ticks() sim.Tick { return sim.Tick(d) }

// MarshalText gives the duration in seconds.
func (d Duration) MarshalText() ([]byte, error) {
	return (sim.Decimal(d) * decimalPerTick).MarshalText()
}

// UnmarshalText reads seconds, which must make whole ticks.
func (d *Duration) UnmarshalText(text []byte) error {
	var seconds sim.Decimal
	if err := seconds.UnmarshalText(text); err != nil {
		return err
	}
	if seconds%decimalPerTick != 0 {
		return fmt.Errorf("%s seconds is finer than a tick: use steps of %s", seconds, decimalPerTick)
	}
	*d = Duration(seconds / decimalPerTick)
	return nil
}

const decimalPerTick = sim.One / sim.TicksPerSecond
