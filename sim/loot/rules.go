package loot

import (
	"mergekeep/sim"
	"mergekeep/sim/kind"
)

// Rules is the chest table. The range tags bound what a rules file may say.
type Rules struct {
	// Pity makes the Pity-th chest in a row without a Legendary into one.
	Pity int `toml:"pity" range:"1,1000"`
	// Coins is what a chest pays the profile, before its tier's factor.
	Coins int64 `toml:"coins" range:"0,1000000"`

	Common    TierRules `toml:"common"`
	Rare      TierRules `toml:"rare"`
	Epic      TierRules `toml:"epic"`
	Legendary TierRules `toml:"legendary"`
}

// TierRules is one row of the chest table. The last three fields apply only
// to chests that pay a run.
type TierRules struct {
	Odds       sim.Decimal `toml:"odds" range:"0,100"` // percent
	CoinFactor sim.Decimal `toml:"coin_factor" range:"0,1000"`
	Gems       int64       `toml:"gems" range:"0,1000000"`
	CardStar   int         `toml:"card_star" range:"1,4"`

	TowerBonus int  `toml:"tower_bonus" range:"0,100"` // levels above the summon level
	Items      int  `toml:"items" range:"0,3"`
	ItemValue  Span `toml:"item_value"`
}

// Span is a range of item values in percent, both ends included.
type Span struct {
	Min int `toml:"min" range:"1,1000"`
	Max int `toml:"max" range:"1,1000"`
}

// Standard is the table of the Vault and of the built-in modes.
func Standard() Rules {
	const one, half = sim.One, sim.One / 2
	return Rules{
		Pity:      10,
		Coins:     100,
		Common:    TierRules{50 * one, one, 5, 1, 1, 1, Span{10, 45}},
		Rare:      TierRules{30 * one, one + half, 12, 2, 2, 2, Span{20, 45}},
		Epic:      TierRules{15 * one, 2*one + half, 30, 3, 3, 2, Span{30, 45}},
		Legendary: TierRules{5 * one, 4 * one, 80, 4, 4, 3, Span{40, 45}},
	}
}

// Tier gives one tier's row.
func (r Rules) Tier(t kind.Tier) TierRules {
	return [kind.TierCount]TierRules{r.Common, r.Rare, r.Epic, r.Legendary}[t]
}

// Odds gives each tier's chance in percent, pity aside.
func (r Rules) Odds() [kind.TierCount]sim.Decimal {
	return [...]sim.Decimal{r.Common.Odds, r.Rare.Odds, r.Epic.Odds, r.Legendary.Odds}
}

// ForVault gives what c is worth once its run has ended: the same tier, gems
// and card, the profile's coins, and no tower or items.
func (r Rules) ForVault(c Chest) Chest {
	if !c.PaysRun() {
		return c
	}
	return Chest{Tier: c.Tier, Coins: r.Tier(c.Tier).CoinFactor.Times(r.Coins), Gems: c.Gems, Card: c.Card}
}
