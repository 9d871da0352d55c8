package bot

import (
	"mergekeep/sim"
	"mergekeep/sim/defense"
)

const (
	// A higher summon level, and a place for one more tower, are bought once they cost less than so many summons.
	summonLevelWorth, placeWorth = 16, 7
)

// spend gives the purchase that adds most to the field for its price. If the game refuses it, the warden saves up.
func (w *warden) spend() defense.Command {
	g := w.g
	price := func(u defense.Upgrade) int64 { return g.Quote(defense.Buy(u, 1)).Price }
	summonPrice := g.SummonPrice()
	switch {
	case g.Castle.HP < g.Castle.MaxHP/3 && price(defense.UpCastle) != defense.OutOfReach:
		return defense.Buy(defense.UpCastle, 1)
	case price(defense.UpSummonLevel) < sim.Mul(summonPrice, summonLevelWorth):
		return defense.Buy(defense.UpSummonLevel, 1)
	case price(defense.UpTowerLimit) < sim.Mul(summonPrice, placeWorth):
		return defense.Buy(defense.UpTowerLimit, 1)
	}

	const whole = 1_000_000 // Gains are in millionths of the field's strength.
	var s shopping
	now := w.fieldStrength(&g.Upgrades)
	for _, u := range [...]defense.Upgrade{defense.UpGlobalPower, defense.UpGlobalSpeed} {
		raised := g.Upgrades.With(u, 1)
		s.offer(defense.Buy(u, 1), sim.MulDiv(max(0, w.fieldStrength(&raised)-now), whole, now), price(u), 0)
	}
	if w.Forgoes != Merges {
		s.offer(defense.Summon(), whole/w.summonsOwned(), summonPrice, 0)
	}
	if s.command != wait {
		return s.command
	}
	return firstAllowed(g, defense.Buy(defense.UpSummonLevel, 1), defense.Buy(defense.UpTowerLimit, 1), defense.Buy(defense.UpCastle, 1))
}

func (w *warden) fieldStrength(global *defense.Upgrades) int64 {
	total := int64(1)
	for i := range w.g.Field {
		total = sim.Add(total, w.g.StatsWith(&w.g.Field[i], global).DamagePerSecond())
	}
	return total
}

// summonsOwned is how many summons at the present level would merge into all the towers that there are.
func (w *warden) summonsOwned() int64 {
	total := int64(0)
	for _, towers := range [...][]defense.Tower{w.g.Field, w.g.Bench} {
		for i := range towers {
			total += 1 << max(0, towers[i].Level-w.g.Upgrades.SummonLevel)
		}
	}
	return max(1, total)
}
