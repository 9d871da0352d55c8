package bot

import (
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// relicWorth is the expert's tier list: about how many percent stronger each relic makes a usual field.
var relicWorth = map[string]int64{}

// chooseAsWarden weighs an attribute's relic by how much of the field it serves, or soon will.
func chooseAsWarden(b *Bot, g *defense.Game, offer defense.RelicOffer) int {
	const unknownWorth = 8 // for each step of rarity
	w := newWarden(b, g)
	var allLiking int64
	for _, liking := range w.liking {
		allLiking += liking
	}
	choice, choiceWorth := 0, int64(-1)
	for i, id := range offer[:offer.Count()] {
		relic := g.Rules.Relic(id)
		worth, known := relicWorth[relic.ID]
		if !known {
			worth = unknownWorth * int64(1+relic.Rarity)
		}
		worth *= 100
		if a := relic.Attribute; a != kind.Plain {
			// A usual field has one tower in seven of each attribute.
			share := (w.liking[a]*100/allLiking + w.fielded[a]*100/int64(max(1, len(g.Field)))) / 2
			worth = worth * share * (kind.AttributeCount - 1) / 100
		}
		if worth > choiceWorth {
			choice, choiceWorth = i, worth
		}
	}
	return choice
}
