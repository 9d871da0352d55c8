package profile

import (
	"math"

	"mergekeep/sim/loot"
)

// UpgradeFromFirstRelease completes a profile that was read from a file of version 1. Its cards are
// banners and its themes are maps as they stand. The theme in use becomes the chosen map, and each
// duplicate card so far, whose stars were not kept, gives the dust of a one-star card.
func (p *Profile) UpgradeFromFirstRelease() {
	p.Choice = Choice{Map: p.Theme}
	duplicates := min(max(p.Opened-int64(len(p.Album)), 0), math.MaxInt32)
	p.Dust = duplicates * DustFor(loot.Card{Star: 1})
	p.sellSpareDust()
}
