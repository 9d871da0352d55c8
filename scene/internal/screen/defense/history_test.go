package defense

import (
	"testing"

	"mergekeep/sim"
	"mergekeep/sim/defense"
)

func TestHistoryStaysSmallAndKeepsTheWorstMoment(t *testing.T) {
	const hour = 3600 * sim.TicksPerSecond
	g := newGame(t, defense.Siege)
	var h history
	for ; g.Tick <= hour; g.Tick++ {
		g.Castle.HP, g.Tally.GoldEarned = 1000, int64(g.Tick)
		if g.Tick == hour/4 {
			g.Castle.HP = 250
		}
		h.note(g)
	}
	if n := len(h.samples); n > mostSamples || n < mostSamples/2 || h.samples[n-1].earned != hour {
		t.Fatalf("%d samples, the last %v", n, h.samples[n-1])
	}
	for i, s := range h.samples {
		if dip := i == len(h.samples)/4; dip && s.health != 0.25 || !dip && s.health != 1 {
			t.Errorf("sample %d of %d has health %v", i, len(h.samples), s.health)
		}
	}
}
