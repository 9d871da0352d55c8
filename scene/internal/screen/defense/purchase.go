package defense

import (
	"sort"

	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// purchase is a Buy or BuyOwn command and its price, cut down to the steps that change something. Season 1
// and Classic would sell steps past a cap, and their logic must stay as it is, so the screen holds those back.
type purchase struct {
	command defense.Command
	defense.Quote
	capped bool // no step would change anything
}

func newPurchase(g *defense.Game, buy defense.Command) purchase {
	p := purchase{command: buy, Quote: g.Quote(buy)}
	switch {
	case p.Steps == 0 || p.Refusal == defense.AtMaximum || !cappedAfter(g, buy, p.Steps):
	case cappedAfter(g, buy, 0):
		p.capped = true
	default:
		p.command.Count = sort.Search(p.Steps, func(steps int) bool { return cappedAfter(g, buy, steps) })
		p.Quote = g.Quote(p.command)
	}
	return p
}

func (p purchase) possible() bool { return !p.capped && p.Refusal == defense.Allowed }

// cappedAfter reports whether, after some steps of an upgrade, no further ones would help the tower. For a global
// upgrade that must hold for a new tower of every attribute, since those are the farthest from any cap.
func cappedAfter(g *defense.Game, buy defense.Command, steps int) bool {
	const manyMore = 1000
	switch buy.Upgrade {
	case defense.UpSpeed, defense.UpPower, defense.UpRange:
		t := g.Tower(buy.ID)
		now, later := t.With(buy.Upgrade, steps), t.With(buy.Upgrade, steps+manyMore)
		return fightAlike(g.Stats(&now), g.Stats(&later))
	case defense.UpGlobalSpeed, defense.UpGlobalPower, defense.UpGlobalRange, defense.UpCritDamage:
		now, later := g.Upgrades.With(buy.Upgrade, steps), g.Upgrades.With(buy.Upgrade, steps+manyMore)
		for attribute := range kind.Attribute(kind.AttributeCount) {
			t := defense.Tower{TowerTag: defense.TowerTag{Attribute: attribute, Level: g.Upgrades.SummonLevel, Star: 1}}
			if !fightAlike(g.StatsWith(&t, &now), g.StatsWith(&t, &later)) {
				return false
			}
		}
		return true
	}
	return false
}

// fightAlike compares the real rates of fire, since an interval can go on shrinking after the rate has stopped rising.
func fightAlike(a, b defense.Stats) bool {
	sameRate := a.ShotsPerSecond() == b.ShotsPerSecond()
	a.IntervalMicros = b.IntervalMicros
	return sameRate && a == b
}
