// Package loot rolls chests. A chest is decided in full when it drops, so
// skipping its reveal, quitting or reloading cannot change it.
package loot

import "mergekeep/sim/kind"

const (
	// MaxItems is the most equipment that one chest holds.
	MaxItems = 3
	// MaxCardStar is the highest star on a card; the album has one card for
	// each of the seven attributes at each star.
	MaxCardStar = 4
)

// Chest is everything that one chest pays. It is a plain, comparable value.
type Chest struct {
	Tier kind.Tier `json:"tier"`
	// Coins join the run's gold if PaysRun, and the profile's coins otherwise.
	Coins int64 `json:"coins"`
	Gems  int64 `json:"gems"`
	Card  Card  `json:"card"`
	// TowerLevel is the level at which the card's tower joins the run, or 0.
	TowerLevel int `json:"tower_level,omitzero"`
	// Items join the run. They fill the array from the front.
	Items [MaxItems]Item `json:"items,omitzero"`
}

// Card is an entry of the album: one of the seven attributes, never Plain,
// and a star from 1 to MaxCardStar.
type Card struct {
	Attribute kind.Attribute `json:"attribute"`
	Star      int            `json:"star"`
}

// Item is a piece of equipment. The zero Item is no item.
type Item struct {
	Kind    kind.Item `json:"kind"`
	Percent int       `json:"percent"`
}

// PaysRun reports whether the chest's coins, tower and items join a run.
func (c Chest) PaysRun() bool { return c.TowerLevel > 0 }

// ItemCount is how many of Items are real.
func (c Chest) ItemCount() int {
	n := 0
	for n < MaxItems && c.Items[n].Percent > 0 {
		n++
	}
	return n
}
