package defense

import (
	"math/bits"
	"slices"
	"sort"

	"mergekeep/sim"
)

// OutOfReach is the price of something that no amount can buy: it is past the
// largest amount, or past the upgrade's last level.
const OutOfReach = sim.MaxAmount

// PriceRules holds the factor of each price formula; n is the current level.
type PriceRules struct {
	Summon        int64              `toml:"summon" range:"1,1000000000"`          // × ⌈U^2.6⌉
	SummonLevel   int64              `toml:"summon_level" range:"1,1000000000"`    // × U⁴
	TowerStat     int64              `toml:"tower_stat" range:"1,1000000000"`      // × L (n+1)²
	TowerStatTime int64              `toml:"tower_stat_time" range:"1,1000000000"` // × (n+1)
	Stars         [MaxStar - 1]int64 `toml:"stars" range:"1,1000000000"`           // Time for 2★ to 5★
	Global        int64              `toml:"global" range:"1,1000000000"`          // × (n+1)²
	Castle        int64              `toml:"castle" range:"1,1000000000"`          // × (n+1)²
	TowerLimit    int64              `toml:"tower_limit" range:"2,1000"`           // to the power n+1
	CritChance    int64              `toml:"crit_chance" range:"2,1000"`           // to the power n+1
	CritDamage    int64              `toml:"crit_damage" range:"2,1000"`           // to the power n+1
}

// Offer is an upgrade at a level, which is all that its price depends on.
type Offer struct {
	Upgrade    Upgrade
	Currency   Currency
	Level      int // the upgrade's current level; a star and the summon level count from 1
	TowerLevel int // for a tower's own upgrades
}

// Price is the sum of an offer's next steps, or OutOfReach.
func (r *Rules) Price(o Offer, steps int) int64 {
	var total int64
	for ; steps > 0 && total != OutOfReach; steps-- {
		total = sim.Add(total, r.stepPrice(o))
		o.Level++
	}
	return total
}

func (r *Rules) stepPrice(o Offer) int64 {
	if o.Level >= r.LastLevel(o.Upgrade) {
		return OutOfReach
	}
	if r.hasShop() {
		return r.Shop.ladder(o.Upgrade).Prices[max(0, o.Level-o.Upgrade.firstLevel())]
	}
	prices, next := &r.Prices, int64(o.Level+1)
	switch o.Upgrade {
	case UpSummonLevel:
		return sim.Mul(prices.SummonLevel, sim.Pow(int64(o.Level), 4))
	case UpGlobalSpeed, UpGlobalPower, UpGlobalRange:
		return sim.Mul(prices.Global, next*next)
	case UpCastle:
		return sim.Mul(prices.Castle, next*next)
	case UpTowerLimit:
		return sim.Pow(prices.TowerLimit, o.Level+1)
	case UpCritChance:
		return sim.Pow(prices.CritChance, o.Level+1)
	case UpCritDamage:
		return sim.Pow(prices.CritDamage, o.Level+1)
	case UpStar:
		return prices.Stars[o.Level-1]
	}
	if o.Currency == Time {
		return prices.TowerStatTime * next
	}
	return sim.Mul(prices.TowerStat*int64(o.TowerLevel), next*next)
}

// LastLevel is the highest level that an upgrade can be bought to.
func (r *Rules) LastLevel(u Upgrade) int {
	if r.hasShop() {
		return u.firstLevel() + len(r.Shop.ladder(u).Prices)
	}
	switch u {
	case UpStar:
		return MaxStar
	case UpCritChance:
		return 100 - r.Towers.CritChance
	case UpTowerLimit:
		return maxField - r.Towers.Limit
	}
	return MaxLevel
}

// SummonPrice is the gold that one summon costs at a summon level up to MaxLevel. Where the price
// rises with each summon, it is that of a run's first.
func (r *Rules) SummonPrice(level int) int64 {
	if r.hasShop() {
		return r.Shop.summonPrice(level, 0)
	}
	// ⌈U^2.6⌉ is the least p with p⁵ ≥ U¹³, and lies between U² and U³.
	u := uint64(level)
	goal, low := widePower(u, 13), u*u
	p := low + uint64(sort.Search(int(low*u-low), func(i int) bool {
		power := widePower(low+uint64(i), 5)
		return slices.Compare(power[:], goal[:]) >= 0
	}))
	return sim.Mul(r.Prices.Summon, int64(p))
}

// SummonsPrice is what a run's first so many summons cost together, all at one summon level.
func (r *Rules) SummonsPrice(level, count int) int64 {
	if !r.hasShop() {
		return sim.Mul(r.SummonPrice(level), int64(count))
	}
	var total int64
	for bought := 0; bought < count && total != OutOfReach; bought++ {
		total = sim.Add(total, r.Shop.summonPrice(level, bought))
	}
	return total
}

// widePower gives a power in 320 bits, most significant word first.
func widePower(base uint64, exponent int) [5]uint64 {
	words := [5]uint64{4: 1}
	for range exponent {
		var carry uint64
		for i := len(words) - 1; i >= 0; i-- {
			high, low := bits.Mul64(words[i], base)
			words[i], carry = bits.Add64(low, carry, 0)
			carry += high
		}
	}
	return words
}
