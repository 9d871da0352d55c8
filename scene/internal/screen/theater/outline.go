package theater

import (
	"mergekeep/scene/internal/art"
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/highlight"
	"mergekeep/sim/quarry"
	"mergekeep/sim/replay"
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

// note takes in the game after a command or a step.
func (o *outline) note(game replay.Simulation) {
	switch g := game.(type) {
	case replay.Defense:
		o.noteField(g.Game)
	case replay.Quarry:
		o.noteWell(g.Game)
	}
}

// raise gives the stretch of a tick, with a crowd at least as large as this one.
func (o *outline) raise(tick sim.Tick, crowd int) *stretch {
	s := &o.stretches[min(int(tick*stretches/o.length), stretches-1)]
	s.crowd, o.crowd = max(s.crowd, crowd), max(o.crowd, crowd)
	return s
}

func (o *outline) noteWell(g *quarry.Game) {
	stack := g.Well.Stack()
	s := o.raise(g.Tick, stack*stack) // a bar is as high as the root of its crowd
	s.hurt = s.hurt || stack >= highlight.PerilStack
	if n := len(o.waves); n == 0 || o.waves[n-1].number != g.Level {
		o.waves = append(o.waves, waveMark{g.Tick, g.Level})
	}
}

func (o *outline) noteField(g *defense.Game) {
	s := o.raise(g.Tick, len(g.Enemies))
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
