// Package reveal draws a reward's five beats: idle, upgrade, charge, burst, and reveal and settle.
// The picture and the sound are functions of the reward, the times of the clicks, and the time.
package reveal

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/view/score"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/profile"
)

// Subject is what floats on the stage.
type Subject uint8

// The subjects.
const (
	ChestSubject Subject = iota
	MedalSubject
	TowerSubject
	SubjectCount = iota
)

// Reward is everything that a reveal shows. It has been paid before its reveal begins.
type Reward struct {
	// Before and After are the balances at the top right. For a chest that pays its run, set their
	// Coins to the run's gold.
	Before, After profile.Balance

	seed    uint64 // varies the particles
	subject Subject
	tier    kind.Tier
	chests  int // how many were opened
	cards   []card

	medal    profile.Medal
	record   Record // in place of the medal, if its Score is set
	from, to TowerFigures
}

// Record is a mode's best score.
type Record struct {
	Mode            string
	Previous, Score int64
}

// TowerFigures is a tower with the numbers that its promotion rolls up.
type TowerFigures struct {
	art.Tower
	Damage, DamagePerSecond int64
	Range                   int
}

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
	gemCard
	towerCard
	itemCard
	moreCard // stands for those that did not fit
)

// maxCards is the most that one reveal lays out.
const maxCards = 12

// Chests is the reward of one chest, or the one summary of several, given in the order they were paid.
func Chests(receipts ...profile.Receipt) Reward {
	r := Reward{Before: receipts[0].Before, After: receipts[len(receipts)-1].After, chests: len(receipts)}
	coins, gems := card{kind: coinCard}, card{kind: gemCard}
	var towers, items []card
	for _, receipt := range receipts {
		chest := receipt.Chest
		r.tier = max(r.tier, chest.Tier)
		coins.amount += chest.Coins
		gems.amount += chest.Gems
		towers = append(towers, card{kind: towerCard, tier: chest.Tier, amount: int64(chest.TowerLevel), tower: chest.Card, isNew: receipt.NewCard})
		for _, item := range chest.Items[:chest.ItemCount()] {
			items = append(items, card{kind: itemCard, tier: chest.Tier, amount: int64(item.Percent), item: item.Kind})
		}
	}
	r.seed = uint64(r.Before.Gems)<<16 + uint64(coins.amount)
	r.cards = deal(coins, gems, towers, items)
	return r
}

// Medal is the reward of an achievement.
func Medal(medal profile.Medal, balance profile.Balance) Reward {
	return Reward{Before: balance, After: balance, seed: uint64(medal), subject: MedalSubject, tier: medal.Tier(), medal: medal}
}

// NewRecord is the reward of a best score.
func NewRecord(record Record, balance profile.Balance) Reward {
	tier := score.Tier(record.Mode, record.Score)
	return Reward{Before: balance, After: balance, seed: uint64(record.Score), subject: MedalSubject, tier: tier, record: record}
}

// Promotion is the reward of a tower that has reached five stars, or a level higher than any before.
func Promotion(from, to TowerFigures, balance profile.Balance) Reward {
	const levelsPerTier, topStar = 5, 5
	tier := kind.Tier(min(to.Level/levelsPerTier, int(kind.Legendary)))
	if to.Star == topStar && from.Star < topStar {
		tier = kind.Legendary
	}
	return Reward{Before: balance, After: balance, seed: uint64(to.Damage), subject: TowerSubject, tier: tier, from: from, to: to}
}

// Medal gives the medal that the reward shows, if it shows one.
func (r *Reward) Medal() (profile.Medal, bool) {
	return r.medal, r.subject == MedalSubject && r.record.Score == 0
}
