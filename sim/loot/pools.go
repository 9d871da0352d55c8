package loot

import (
	"mergekeep/sim"
	"mergekeep/sim/kind"
)

// Pools lists what summons, drops and chests can deal. Each entry is as likely as any other, so a
// name that is listed twice comes twice as often.
//
// An empty list stands for the first release's, which never changes. A new attribute or kind of
// item therefore appears only under rules that name it, and old replays roll as they did.
type Pools struct {
	Attributes []kind.Attribute `toml:"attributes"`
	Items      []kind.Item      `toml:"items"`
}

var firstPools = Pools{
	Attributes: []kind.Attribute{kind.Water, kind.Fire, kind.Bomb, kind.Ball, kind.Power, kind.Wall, kind.Blood},
	Items:      []kind.Item{kind.Oil, kind.Scope, kind.Powder, kind.Weight, kind.Needle, kind.Hammer},
}

// Attribute draws an attribute.
func (p Pools) Attribute(luck *sim.Stream) kind.Attribute {
	return draw(luck, p.Attributes, firstPools.Attributes)
}

// Item draws a kind of equipment.
func (p Pools) Item(luck *sim.Stream) kind.Item { return draw(luck, p.Items, firstPools.Items) }

func draw[T any](luck *sim.Stream, pool, whenEmpty []T) T {
	if len(pool) == 0 {
		pool = whenEmpty
	}
	return pool[luck.Below(len(pool))]
}
