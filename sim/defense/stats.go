package defense

import (
	"mergekeep/sim"
	"mergekeep/sim/kind"
)

// Towers look for a target this often, and fire at most one shot each time.
const (
	lookTicks  = 10
	lookMicros = lookTicks * sim.TickMillis * 1000
)

// Stats is what a tower does, with every upgrade and item counted.
type Stats struct {
	Damage         int64
	Range          int   // pixels
	IntervalMicros int64 // by the formula; realIntervalMicros is what happens
	Splash         int   // pixels; only Bomb uses it
	CritChance     int   // percent
	CritDamage     int   // percent
}

// realIntervalMicros is the mean time between shots, which cannot be shorter
// than the time between a tower's looks for a target.
func (s Stats) realIntervalMicros() int64 { return max(s.IntervalMicros, lookMicros) }

// ShotsPerSecond is the real rate of fire.
func (s Stats) ShotsPerSecond() sim.Decimal {
	const microsPerSecond = 1_000_000
	return sim.One * microsPerSecond / sim.Decimal(s.realIntervalMicros())
}

// DamagePerSecond is the mean for direct hits, with criticals, before an attribute's effect.
func (s Stats) DamagePerSecond() int64 {
	meanHit := sim.One + sim.One*sim.Decimal(s.CritChance)/100*sim.Decimal(s.CritDamage-100)/100
	return meanHit.Times(s.ShotsPerSecond().Times(s.Damage))
}

// Stats measures a tower under the run's upgrades. The tower need not be in
// the run: pass an altered copy, such as one from [Tower.With], for a preview.
func (g *Game) Stats(t *Tower) Stats { return g.Rules.Stats(t, &g.Upgrades) }

// Stats measures a tower under any global upgrades. Each figure is exact, and
// rounded down once.
func (r *Rules) Stats(t *Tower, global *Upgrades) Stats {
	rules, factors, bonus := &r.Towers, r.Attributes.of(t.Attribute), t.bonuses()

	level := int64(t.Level)
	base := sim.Sqrt(level*level*level) * rules.Damage * rules.StarDamage[t.Star-1]
	power := 100 + rules.PowerStep.total(t.Power, global.Power) + bonus[kind.Powder]

	oil := max(r.Items.OilFloor, 100-bonus[kind.Oil])
	rate := sim.One
	if t.Star == MaxStar {
		rate = rules.TopStarRate
	}
	intervalMicros := int64(rules.interval(t.Speed, global.Speed)) * 1000 * int64(oil) / 100

	return Stats{
		Damage:         sim.MulDiv(base, int64(factors.Damage)*int64(power), int64(100*sim.One)),
		Range:          rules.reach(t, global),
		IntervalMicros: sim.MulDiv(intervalMicros, int64(factors.Interval), int64(rate)),
		Splash:         r.Attributes.Bomb.Radius * (100 + bonus[kind.Weight]) / 100,
		CritChance:     min(100, rules.CritChance+global.CritChance+bonus[kind.Needle]),
		CritDamage:     rules.CritDamage + rules.CritDamageStep*global.CritDamage + bonus[kind.Hammer],
	}
}

// interval is in milliseconds, before attribute, star and oil.
func (r *TowerRules) interval(own, global int) int {
	return max(r.MinIntervalMillis, r.IntervalMillis-r.SpeedStep.total(own, global))
}

func (r *TowerRules) reach(t *Tower, global *Upgrades) int {
	return (r.Range + r.RangeStep.total(t.Range, global.Range)) * (100 + t.bonuses()[kind.Scope]) / 100
}

// bonuses sums the tower's equipment by kind, in percent.
func (t *Tower) bonuses() (sum [kind.ItemCount]int) {
	for i := range t.Equipment {
		sum[t.Equipment[i].Kind] += t.Equipment[i].Percent
	}
	return sum
}
