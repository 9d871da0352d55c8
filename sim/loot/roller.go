package loot

import (
	"mergekeep/sim"
	"mergekeep/sim/kind"
)

// Roller deals chests. It is a plain value: store it, and it goes on with the
// same chests. A run has one, and so has the Vault.
type Roller struct {
	Stream sim.Stream `json:"stream"`
	// Dry counts the chests dealt since the last Legendary.
	Dry int `json:"dry"`
}

// Spoils describes the run that a chest pays into.
type Spoils struct {
	Gold        int64 // before the tier's factor
	SummonLevel int
	AtLeast     kind.Tier // the lowest tier that it may have
	// ItemValue is the range of an ordinary drop, and NeedleValue a needle's.
	// A needle's value is scaled from the first into the second.
	ItemValue, NeedleValue Span
}

// NewRoller gives the roller of a seed.
func NewRoller(seed uint64) Roller { return Roller{Stream: sim.NewStream(seed, "chests")} }

// Roll deals a chest for the profile, of tier atLeast or better. Its card is one of the first release's.
func (r *Roller) Roll(rules Rules, atLeast kind.Tier) Chest { return r.roll(rules, Pools{}, atLeast) }

func (r *Roller) roll(rules Rules, pools Pools, atLeast kind.Tier) Chest {
	odds := rules.Odds()
	tier := max(atLeast, kind.Tier(r.Stream.Pick(odds[:])))
	if r.Dry++; r.Dry >= rules.Pity {
		tier = kind.Legendary
	}
	if tier == kind.Legendary {
		r.Dry = 0
	}
	row := rules.Tier(tier)
	return Chest{
		Tier:  tier,
		Coins: row.CoinFactor.Times(rules.Coins),
		Gems:  row.Gems,
		Card:  Card{Attribute: pools.Attribute(&r.Stream), Star: row.CardStar},
	}
}

// RollForRun is [Roller.RollFrom] with the first release's pools.
func (r *Roller) RollForRun(rules Rules, spoils Spoils) Chest {
	return r.RollFrom(Pools{}, rules, spoils)
}

// RollFrom deals a chest that pays gold, a tower and items into a run.
func (r *Roller) RollFrom(pools Pools, rules Rules, spoils Spoils) Chest {
	chest := r.roll(rules, pools, spoils.AtLeast)
	row := rules.Tier(chest.Tier)
	chest.Coins = row.CoinFactor.Times(spoils.Gold)
	chest.TowerLevel = spoils.SummonLevel + row.TowerBonus
	for i := range row.Items {
		item := Item{Kind: pools.Item(&r.Stream)}
		item.Percent = r.Stream.Between(row.ItemValue.Min, row.ItemValue.Max)
		if item.Kind == kind.Needle {
			item.Percent = rescale(item.Percent, spoils.ItemValue, spoils.NeedleValue)
		}
		chest.Items[i] = item
	}
	return chest
}

// UntilPity is the most chests that can be dealt up to and including the next Legendary.
func (r Roller) UntilPity(rules Rules) int { return max(1, rules.Pity-r.Dry) }

// rescale maps a value to the same place in another span, to the nearest whole.
func rescale(value int, from, to Span) int {
	width := max(1, from.Max-from.Min)
	offset := min(max(value-from.Min, 0), width)
	return to.Min + (offset*(to.Max-to.Min)+width/2)/width
}
