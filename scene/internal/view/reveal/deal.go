package reveal

import (
	"cmp"
	"slices"

	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
)

// card is one thing that a chest held.
type card struct {
	kind   cardKind
	tier   kind.Tier
	amount int64 // coins, gems, an item's percent, a tower's level, or how many things it stands for
	tower  loot.Card
	item   kind.Item
	isNew  bool
}

type cardKind uint8

const (
	coinCard cardKind = iota
	goldCard          // a run's gold, in place of coins
	gemCard
	towerCard
	itemCard
	moreCard // stands for those that did not fit
)

// maxCards is the most that one reveal lays out.
const maxCards = 12

// deal orders a haul's cards: money, then the best towers, then the best items. What does not fit is counted on a last card.
func deal(coins, gems card, towers, items []card) []card {
	worth := func(c card) int {
		if c.isNew {
			return int(c.tier) + 10
		}
		return int(c.tier)
	}
	bestFirst := func(a, b card) int { return cmp.Or(worth(b)-worth(a), cmp.Compare(b.amount, a.amount)) }
	slices.SortStableFunc(towers, bestFirst)
	slices.SortStableFunc(items, bestFirst)
	cards := slices.Concat([]card{coins, gems}, towers, items)
	if len(cards) > maxCards {
		cards = append(cards[:maxCards-1], card{kind: moreCard, amount: int64(len(cards) - maxCards + 1)})
	}
	return cards
}
