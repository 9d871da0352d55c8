package defense

import (
	"mergekeep/sim"
	"mergekeep/sim/kind"
)

// ShopRules is what can be bought, where each upgrade has a list of prices in place of a formula.
type ShopRules struct {
	// A summon costs Summon plus SummonStep for each one bought before, times SummonFactor for
	// each summon level above the first.
	Summon       int64       `toml:"summon" range:"1,1000000000"`
	SummonStep   sim.Decimal `toml:"summon_step" range:"0,1000000"`
	SummonFactor sim.Decimal `toml:"summon_factor" range:"1,10"`

	// These are paid in gold.
	SummonLevel Ladder `toml:"summon_level"`
	TowerLimit  Ladder `toml:"tower_limit"`
	Castle      Ladder `toml:"castle"`
	Power       Ladder `toml:"power"`
	Speed       Ladder `toml:"speed"`

	// These belong to one tower, and are paid in its Time.
	OwnPower Ladder `toml:"own_power"`
	OwnSpeed Ladder `toml:"own_speed"`
	OwnRange Ladder `toml:"own_range"`
	Star     Ladder `toml:"star"`
}

// Ladder is an upgrade with a price for each step, and so a last one. With no prices it is not sold.
type Ladder struct {
	Prices []int64 `toml:"prices" range:"1,1000000000000"`
	// Step is the percent that each step adds to power, speed or range.
	Step int `toml:"step,omitempty" range:"0,1000"`
}

var notSold Ladder

func (s *ShopRules) ladder(u Upgrade) *Ladder {
	return [UpgradeCount]*Ladder{
		UpSummonLevel: &s.SummonLevel, UpTowerLimit: &s.TowerLimit, UpCastle: &s.Castle,
		UpGlobalPower: &s.Power, UpGlobalSpeed: &s.Speed,
		UpGlobalRange: &notSold, UpCritChance: &notSold, UpCritDamage: &notSold,
		UpPower: &s.OwnPower, UpSpeed: &s.OwnSpeed, UpRange: &s.OwnRange, UpStar: &s.Star,
	}[u]
}

// firstLevel is the level that an upgrade has before any step is bought.
func (u Upgrade) firstLevel() int {
	if u == UpSummonLevel || u == UpStar {
		return 1
	}
	return 0
}

// hasShop reports whether prices come from Shop, and not from the formulas of Prices.
func (r *Rules) hasShop() bool { return r.Shop.Summon > 0 }

// Sells reports whether an upgrade can ever be bought with a currency.
func (r *Rules) Sells(u Upgrade, pay Currency) bool {
	if r.hasShop() {
		return len(r.Shop.ladder(u).Prices) > 0 && (pay == Gold && !u.IsOwn() || pay == Time && u.IsOwn())
	}
	return pay == Gold && u != UpStar || pay == Time && u.IsOwn()
}

func (s *ShopRules) summonPrice(level, bought int) int64 {
	price := sim.Add(s.Summon, s.SummonStep.Times(int64(bought)))
	for range min(level, 1+len(s.SummonLevel.Prices)) - 1 {
		price = s.SummonFactor.Times(price)
	}
	return price
}

// multiplies reports whether a tower's sources of power multiply each other, and not add up.
func (r *Rules) multiplies() bool { return r.Towers.LevelFactor > 0 }

// TopTowerLevel is the level past which towers do not merge.
func (r *Rules) TopTowerLevel() int {
	if r.Towers.TopLevel > 0 {
		return r.Towers.TopLevel
	}
	return MaxLevel
}

// raised gives an amount with so many percent added.
func raised(amount int64, percent int) int64 { return sim.MulDiv(amount, int64(100+percent), 100) }

// multipliedStats measures a tower in millionths, so that each figure is rounded at the end.
func (r *Rules) multipliedStats(t *Tower, global *Upgrades) Stats {
	rules, shop, factors, bonus := &r.Towers, &r.Shop, r.Attributes.of(t.Attribute), t.bonuses()

	damage := rules.Damage * int64(factors.Damage)
	for range min(t.Level, r.TopTowerLevel()) - 1 {
		damage = rules.LevelFactor.Times(damage)
	}
	damage = rules.StarFactor[t.Star-1].Times(damage)
	damage = raised(raised(raised(damage, shop.OwnPower.Step*t.Power), shop.Power.Step*global.Power), bonus[kind.Powder])

	rate := raised(raised(raised(int64(sim.One), shop.OwnSpeed.Step*t.Speed), shop.Speed.Step*global.Speed), bonus[kind.Oil])

	splash := factors.Spread
	if t.Attribute == kind.Bomb {
		splash = r.Attributes.Bomb.Radius
	}
	return Stats{
		Damage:         max(1, damage/int64(sim.One)),
		Range:          r.multipliedRange(t, 0),
		IntervalMicros: sim.MulDiv(int64(rules.IntervalMillis)*1000, int64(factors.Interval), rate),
		Splash:         int(raised(int64(splash), bonus[kind.Weight])),
		CritChance:     min(100, rules.CritChance+bonus[kind.Needle]),
		CritDamage:     rules.CritDamage + bonus[kind.Hammer],
	}
}

// multipliedRange takes the percent that the ground under the tower adds.
func (r *Rules) multipliedRange(t *Tower, ground int) int {
	reach := raised(int64(r.Towers.Range), r.Attributes.of(t.Attribute).Range)
	reach = raised(raised(raised(reach, r.Shop.OwnRange.Step*t.Range), t.bonuses()[kind.Scope]), ground)
	return int(min(reach, int64(r.Towers.TopRange)))
}

// cheapestOwnUpgrade is what a tower saves its Time for under a shop.
func (g *Game) cheapestOwnUpgrade(t *Tower) Upgrade {
	best, bestPrice := UpPower, OutOfReach
	for _, u := range [...]Upgrade{UpPower, UpSpeed, UpRange, UpStar} {
		if price := g.Rules.stepPrice(Offer{Upgrade: u, Level: *t.level(u)}); price < bestPrice && !g.isUseless(t, u) {
			best, bestPrice = u, price
		}
	}
	return best
}

// isUseless reports whether more range would be lost to the bound on it.
func (g *Game) isUseless(t *Tower, u Upgrade) bool {
	return u == UpRange && g.Rules.multiplies() && g.Rules.multipliedRange(t, 0) >= g.Rules.Towers.TopRange
}
