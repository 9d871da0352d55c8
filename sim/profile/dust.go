package profile

import (
	"errors"

	"mergekeep/sim"
	"mergekeep/sim/loot"
)

var (
	errDust    = errors.New("not enough dust")
	errNotSold = errors.New("the album has that card, or there is no such card")
)

// DustFor is the dust that a duplicate of a card turns into.
func DustFor(card loot.Card) int64 { return 5 << max(card.Star-1, 0) }

// CardPrice is what a missing card costs in dust.
func CardPrice(card loot.Card) int64 { return 20 * DustFor(card) }

// BuyCard spends dust on a card that the album lacks. It returns the medals that this earns.
func (p *Profile) BuyCard(card loot.Card) ([]Medal, error) {
	switch {
	case noSuchCard(card) || p.HasCard(card):
		return nil, errNotSold
	case p.Dust < CardPrice(card):
		return nil, errDust
	}
	p.Dust -= CardPrice(card)
	p.collect(card)
	return p.award(deeds{}), nil
}

// collect puts a card in the album, or turns a duplicate to dust.
func (p *Profile) collect(card loot.Card) {
	if p.HasCard(card) {
		p.Dust = sim.Add(p.Dust, DustFor(card))
	} else {
		p.Album = append(p.Album, card)
	}
	p.sellSpareDust()
}

// sellSpareDust turns dust into as many coins once the album is full, since there is no card left to buy.
func (p *Profile) sellSpareDust() {
	if len(p.Album) == AlbumSize {
		p.Coins, p.Dust = sim.Add(p.Coins, p.Dust), 0
	}
}
