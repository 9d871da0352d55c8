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
	Splash         int   // pixels: Bomb's blast, or how far another attribute spreads
	CritChance     int   // percent
	CritDamage     int   // percent
	ExtraShots     int   // fired with each one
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
	return sim.Mul(meanHit.Times(s.ShotsPerSecond().Times(s.Damage)), int64(1+s.ExtraShots))
}

// Stats measures a tower under the run's upgrades and relics, on the ground where it stands. The
// tower need not be in the run: pass an altered copy, such as one from [Tower.With], for a preview.
func (g *Game) Stats(t *Tower) Stats { return g.StatsWith(t, &g.Upgrades) }

// StatsWith is Stats under other global upgrades, for a preview.
func (g *Game) StatsWith(t *Tower, global *Upgrades) Stats {
	s := g.Rules.Stats(t, global)
	if !g.Rules.multiplies() {
		return s
	}
	if s.Range = g.reach(t, global); g.Scorched(t) {
		s.IntervalMicros *= 2
	}
	return g.withRelics(t, s)
}

// reach is the Range of StatsWith alone, which a tower needs at every look.
func (g *Game) reach(t *Tower, global *Upgrades) int {
	if !g.Rules.multiplies() {
		return g.Rules.Towers.reach(t, global)
	}
	hill := 0
	if t.OnField {
		hill = g.PatchBonus(Hill, t.Pos)
	}
	reach := int64(g.Rules.multipliedRange(t, hill))
	if g.HeldWords&Range.word() != 0 {
		reach = min(g.peekModifier(Range, towerOccasion(t)).Times(reach), 2*FieldWidth)
	}
	return int(reach)
}

// Stats measures a tower under any global upgrades, without relics or ground. Where the upgrades
// add up, each figure is exact, and rounded down once.
func (r *Rules) Stats(t *Tower, global *Upgrades) Stats {
	if r.multiplies() {
		return r.multipliedStats(t, global)
	}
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
