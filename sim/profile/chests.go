package profile

import (
	"errors"
	"slices"

	"mergekeep/sim"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
)

const (
	// ChestPrice is what a chest costs in gems. A chest pays back about 20.
	ChestPrice = 50
	// VaultSize is the most unopened chests that the Vault holds.
	VaultSize = 999
	// AlbumSize is the number of cards: each attribute but Plain, at each star.
	AlbumSize = (kind.AttributeCount - 1) * loot.MaxCardStar
)

// The reasons for a refusal.
var (
	errGems      = errors.New("not enough gems")
	errCoins     = errors.New("not enough coins")
	errWrongSlot = errors.New("the skin is not for that slot")
	errNotEarned = errors.New("the skin takes more runs")
	ErrVaultFull = errors.New("the Vault is full: open a chest first")
	errNoChest   = errors.New("the Vault has no such chest")
)

// Receipt is what a chest's reveal needs from the profile.
type Receipt struct {
	Chest         loot.Chest
	Before, After Balance
	NewCard       bool
	Medals        []Medal // earned by this chest, and now queued in Unseen
	Repeat        bool    // it had been paid before, so nothing changed
}

// Pay pays a run's chest, counted from 0, unless it has been paid or stashed
// before. The coins of a chest that pays its run stay with the run.
func (p *Profile) Pay(run RunID, index int, chest loot.Chest) Receipt {
	if !p.Paid.claim(run, index) {
		return Receipt{Chest: chest, Before: p.Balance, After: p.Balance, Repeat: true}
	}
	return p.credit(chest)
}

// Stash moves a chest left over at a run's end into the Vault, and reports
// whether it was still owed. If the Vault is full, the chest is paid unseen.
func (p *Profile) Stash(run RunID, index int, chest loot.Chest) bool {
	if !p.Paid.claim(run, index) {
		return false
	}
	chest = loot.Standard().ForVault(chest)
	if len(p.Vault) < VaultSize {
		p.Vault = append(p.Vault, chest)
	} else {
		p.credit(chest)
	}
	return true
}

// BuyChest spends gems on a chest, which is rolled now and joins the end of the Vault.
func (p *Profile) BuyChest() error {
	switch {
	case p.Gems < ChestPrice:
		return errGems
	case len(p.Vault) >= VaultSize:
		return ErrVaultFull
	}
	p.Gems -= ChestPrice
	p.Vault = append(p.Vault, p.Roller.Roll(loot.Standard(), kind.Common))
	return nil
}

// Open takes the chest at a place in the Vault, and pays it.
func (p *Profile) Open(place int) (Receipt, error) {
	if place < 0 || place >= len(p.Vault) {
		return Receipt{}, errNoChest
	}
	chest := p.Vault[place]
	p.Vault = slices.Delete(p.Vault, place, place+1)
	return p.credit(chest), nil
}

// UntilPity is the most chests to buy, up to and including the next Legendary.
func (p *Profile) UntilPity() int { return p.Roller.UntilPity(loot.Standard()) }

// HasCard reports whether the album has a card.
func (p *Profile) HasCard(card loot.Card) bool { return slices.Contains(p.Album, card) }

func (p *Profile) credit(chest loot.Chest) Receipt {
	receipt := Receipt{Chest: chest, Before: p.Balance, NewCard: !p.HasCard(chest.Card)}
	if !chest.PaysRun() {
		p.Coins = sim.Add(p.Coins, chest.Coins)
	}
	p.Gems = sim.Add(p.Gems, chest.Gems)
	p.Opened = sim.Add(p.Opened, 1)
	p.collect(chest.Card)
	receipt.After = p.Balance
	receipt.Medals = p.award(deeds{legendary: chest.Tier == kind.Legendary})
	return receipt
}

// fullestRow is the most cards that the album has of one attribute.
func (p *Profile) fullestRow() int {
	var rows [kind.AttributeCount]int
	for _, card := range p.Album {
		rows[card.Attribute]++
	}
	return slices.Max(rows[:])
}

func noSuchCard(card loot.Card) bool {
	return card.Attribute == kind.Plain || card.Attribute >= kind.AttributeCount || card.Star < 1 || card.Star > loot.MaxCardStar
}

func unfitForVault(c loot.Chest) bool {
	return c.Coins < 0 || c.Gems < 0 || c.TowerLevel != 0 || c.ItemCount() > 0 || noSuchCard(c.Card)
}
