package defense

import (
	"mergekeep/sim"
	"mergekeep/sim/defense"
)

// mostSamples bounds a history, however long the run.
const mostSamples = 96

// history is a run's course, for the summary's chart.
type history struct {
	samples []sample
	span    sim.Tick // how long each sample covers
}

type sample struct {
	health float32 // the least share of the castle's HP in its span
	earned int64   // gold, from the run's start to the end of its span
}

// note takes in a tick. When the history is full it halves its resolution.
func (h *history) note(g *defense.Game) {
	h.span = max(h.span, sim.TicksPerSecond/2)
	if int(g.Tick/h.span) >= mostSamples {
		for i := range len(h.samples) / 2 {
			first, second := h.samples[2*i], h.samples[2*i+1]
			h.samples[i] = sample{min(first.health, second.health), second.earned}
		}
		h.samples, h.span = h.samples[:len(h.samples)/2], 2*h.span
	}
	if int(g.Tick/h.span) >= len(h.samples) {
		h.samples = append(h.samples, sample{health: 1})
	}
	last := &h.samples[len(h.samples)-1]
	*last = sample{min(last.health, float32(g.Castle.HP)/float32(g.Castle.MaxHP)), g.Tally.GoldEarned}
}
