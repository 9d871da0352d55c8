package highlight

import (
	"slices"

	"mergekeep/sim"
	"mergekeep/sim/defense"
)

// chainWatch finds the busiest second in each flurry of relics that set one another off.
type chainWatch struct {
	recent []sim.Tick // when each link of the last second acted
	best   Moment
}

// leastLinks is how many times in a second relics must be set off by relics.
const leastLinks = 5

func (c *chainWatch) note(e *defense.Event, rules *defense.Rules) {
	// Only what strikes enemies can be seen on the field. A depth of 1 was set off by a tower or a spell.
	if e.Count < 2 || !e.Action.HasVictims() {
		return
	}
	old, _ := slices.BinarySearch(c.recent, e.Tick-second+1)
	c.recent = append(slices.Delete(c.recent, 0, old), e.Tick)
	if links := len(c.recent); links >= leastLinks && links > c.best.Count {
		relic := rules.Relic(e.Relic)
		m := Moment{Kind: RelicChain, Relic: Relic{relic.ID, relic.Name}, Pos: e.Pos, Count: links, worth: chainWorth + min(10*links, 320)}
		c.best = m.around(e.Tick, 3*second, 3*second)
	}
}
