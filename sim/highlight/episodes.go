package highlight

import (
	"slices"

	"mergekeep/sim"
	"mergekeep/sim/defense"
)

// peril follows the castle from when it is nearly lost until it is safe again.
type peril struct {
	lowest int // percent; 0 while there is no peril
	at     sim.Tick
}

const (
	perilPercent = 30
	safePercent  = 50
)

// percentLeft rounds up, so a castle that stands has at least 1.
func percentLeft(hp, maxHP int64) int { return 100 - int(sim.MulDiv(maxHP-hp, 100, maxHP)) }

// note gives the near death that the castle has just come through, if it has.
func (p *peril) note(g *defense.Game) (Moment, bool) {
	const calm = 8 * second
	if g.Over {
		return Moment{}, false
	}
	percent := percentLeft(g.Castle.HP, g.Castle.MaxHP)
	if percent <= perilPercent && g.Castle.LastHit == g.Tick && (p.lowest == 0 || percent <= p.lowest) {
		*p = peril{percent, g.Tick}
	}
	if p.lowest == 0 || percent < safePercent && g.Tick-g.Castle.LastHit < calm {
		return Moment{}, false
	}
	m := Moment{Kind: NearDeath, Count: p.lowest, worth: nearDeathWorth + 10*(perilPercent-p.lowest)}.around(p.at, 6*second, 4*second)
	*p = peril{}
	return m, true
}

// spree finds the deadliest second in each flurry of kills.
type spree struct {
	recent []sim.Tick // the kills of the last second
	best   Moment
}

const leastKills = 8

func (s *spree) kill(e *defense.Event) {
	old, _ := slices.BinarySearch(s.recent, e.Tick-second+1)
	s.recent = append(slices.Delete(s.recent, 0, old), e.Tick)
	if kills := len(s.recent); kills >= leastKills && kills > s.best.Count {
		s.best = Moment{Kind: MultiKill, Enemy: e.Enemy, Count: kills, worth: multiKillWorth + min(8*kills, 460)}.around(e.Tick, 3*second, 3*second)
	}
}

// takeIfOver gives the best second of a flurry and clears it, once its tail has passed with none better.
func takeIfOver(best *Moment, now sim.Tick) (Moment, bool) {
	m := *best
	if m.Count == 0 || now < m.End {
		return Moment{}, false
	}
	*best = Moment{}
	return m, true
}
