package bot

import (
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// relicWorth is the expert's tier list: about how many percent stronger each relic makes a usual field.
var relicWorth = map[string]int64{
	"rain_barrel": 9, "undertow": 35, "storm_pearl": 22, "tidal_crown": 32,
	"ember_jar": 8, "bellows": 2, "slag_tongs": 13, "phoenix_feather": 20,
	"long_fuse": 7, "cluster_shell": 12, "thunder_drum": 13, "powder_keg": 20,
	"rubber_band": 9, "metronome": 28, "jester_hat": 27, "comet_ball": 43,
	"whetstone": 2, "headsman_axe": 14, "war_horn": 7, "titan_gauntlet": 46,
	"anchor": 9, "mason_trowel": 15, "quake_stone": 26, "gorgon_mask": 22,
	"leech_jar": 4, "bat_cloak": 8, "crimson_chalice": 24, "vampire_fang": 27,
	"lucky_clover": 8, "war_drum": 8, "spyglass": 1, "hourglass": 12,
	"piggy_bank": 8, "merchant_scales": 4, "spiked_gate": 19, "forge_hammer": 13,
	"alarm_bell": 23, "hermit_lantern": 5, "giant_slayer": 11, "alchemist_flask": 15,
	"wizard_hat": 17, "echo_shell": 23, "storm_rod": 25, "midas_hand": 25,
	"glass_cannon": 21, "triple_crown": 52, "philosopher_stone": 36, "meteor_orb": 27,
}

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
