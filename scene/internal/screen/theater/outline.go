package theater

import (
	"mergekeep/scene/internal/art"
	"mergekeep/sim"
)

// stretches is how many equal parts of a run the timeline draws.
const stretches = 240

// outline is the shape of a run, for its timeline.
type outline struct {
	length    sim.Tick
	stretches [stretches]stretch
	crowd     int        // the largest of all
	waves     []waveMark // or Quarry's levels
	bosses    []bossMark
}

type stretch struct {
	crowd int  // the most enemies at once, or the square of the highest stack
	hurt  bool // the castle was struck, or the stack was near the top
}

type waveMark struct {
	tick   sim.Tick
	number int
}

type bossMark struct {
	tick    sim.Tick
	monster art.Monster
}

// Pressure implements spectacle.Timeline.
func (o *outline) Pressure(tick sim.Tick, size int, harmful bool) {
	s := &o.stretches[min(int(tick*stretches/o.length), stretches-1)]
	s.crowd, s.hurt, o.crowd = max(s.crowd, size), s.hurt || harmful, max(o.crowd, size)
}

// Stage implements spectacle.Timeline.
func (o *outline) Stage(tick sim.Tick, number int) {
	if n := len(o.waves); n == 0 || o.waves[n-1].number != number {
		o.waves = append(o.waves, waveMark{tick, number})
	}
}

// Boss implements spectacle.Timeline.
func (o *outline) Boss(tick sim.Tick, boss art.Monster) {
	o.bosses = append(o.bosses, bossMark{tick, boss})
}

// share is how far along the run a tick is, from 0 to 1.
func (o *outline) share(tick sim.Tick) float32 { return float32(tick) / float32(o.length) }

// over joins the stretches that make up the i-th of n equal parts.
func (o *outline) over(i, n int) (joined stretch) {
	for _, s := range o.stretches[i*stretches/n : (i+1)*stretches/n] {
		joined = stretch{max(joined.crowd, s.crowd), joined.hurt || s.hurt}
	}
	return joined
}
