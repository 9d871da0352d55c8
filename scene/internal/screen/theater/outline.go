package theater

import (
	"mergekeep/scene/internal/art"
	"mergekeep/sim"
	"mergekeep/sim/defense"
)

// stretches is how many equal parts of a run the timeline draws.
const stretches = 240

// outline is the shape of a run, for its timeline.
type outline struct {
	length    sim.Tick
	stretches [stretches]stretch
	crowd     int // the largest of all
	waves     []waveMark
	bosses    []bossMark
}

type stretch struct {
	crowd int  // the most enemies at once
	hurt  bool // the castle was struck
}

type waveMark struct {
	tick   sim.Tick
	number int
}

type bossMark struct {
	tick    sim.Tick
	monster art.Monster
}

// note takes in the game after a command or a step.
func (o *outline) note(g *defense.Game) {
	s := &o.stretches[min(int(g.Tick*stretches/o.length), stretches-1)]
	s.crowd, o.crowd = max(s.crowd, len(g.Enemies)), max(o.crowd, len(g.Enemies))
	events := g.Events()
	for i := range events {
		switch e := &events[i]; e.Kind {
		case defense.EventCastleHit:
			s.hurt = true
		case defense.EventWaveStart:
			o.waves = append(o.waves, waveMark{e.Tick, e.Index})
		case defense.EventBossSpawn:
			o.bosses = append(o.bosses, bossMark{e.Tick, art.Monster{Level: e.Enemy.Level, Star: e.Enemy.Star, Boss: true}})
		}
	}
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
