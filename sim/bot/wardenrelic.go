package bot

import (
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// relicWorth is the expert's tier list: about how many percent stronger each relic makes a usual field.
var relicWorth = map[string]int64{
	"rain_barrel": 9, "undertow": 46, "storm_pearl": 30, "tidal_crown": 37,
	"ember_jar": 8, "bellows": 1, "slag_tongs": 18, "phoenix_feather": 28,
	"long_fuse": 7, "cluster_shell": 14, "thunder_drum": 54, "powder_keg": 17,
	"rubber_band": 10, "metronome": 32, "jester_hat": 43, "comet_ball": 58,
	"whetstone": 4, "headsman_axe": 16, "war_horn": 12, "titan_gauntlet": 67,
	"anchor": 9, "mason_trowel": 20, "quake_stone": 56, "gorgon_mask": 50,
	"leech_jar": 1, "bat_cloak": 6, "crimson_chalice": 34, "vampire_fang": 44,
	"lucky_clover": 6, "war_drum": 13, "spyglass": 1, "hourglass": 16,
	"piggy_bank": 1, "merchant_scales": 8, "spiked_gate": 24, "forge_hammer": 10,
	"alarm_bell": 27, "hermit_lantern": 1, "giant_slayer": 9, "alchemist_flask": 7,
	"wizard_hat": 22, "echo_shell": 37, "storm_rod": 18, "midas_hand": 26,
	"glass_cannon": 31, "triple_crown": 66, "philosopher_stone": 27, "meteor_orb": 40,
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
