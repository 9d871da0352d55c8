package reveal

import (
	"sync"

	builtin "mergekeep/assets/rules"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/profile"
)

// Sample names a made-up reward, for the showcase and for rendering.
type Sample struct {
	Subject Subject
	Tier    kind.Tier
	Seed    uint64
}

// SampleBalance is what a pretend player starts with.
var SampleBalance = profile.Balance{Coins: 1250, Gems: 40}

var firstSeason, secondSeason = siegeRules(1), siegeRules(2)

func siegeRules(season int) func() *defense.Rules {
	return sync.OnceValue(func() *defense.Rules {
		set, err := builtin.OfSeason(defense.Siege, season)
		if err != nil {
			panic(err) // They are part of the program.
		}
		return set.Defense
	})
}

// Reward makes the reward up by Siege's rules, as a gain on a balance. Rules with roads give way to
// the first season's, whose towers reach every form, so that a sample is the same in every release.
func (s Sample) Reward(rules *defense.Rules, balance profile.Balance) Reward {
	if rules.HasRoads() {
		rules = firstSeason()
	}
	reward := samplers[s.Subject].sample(s, rules, balance)
	reward.seed = s.Seed
	return reward
}

// rollChest rolls on the standard odds until the tier comes up. Seeds take the attributes in turn.
func (s Sample) rollChest(rules *defense.Rules) loot.Chest {
	spoils := loot.Spoils{Gold: 200, SummonLevel: 4, ItemValue: rules.Items.Value, NeedleValue: rules.Items.NeedleValue}
	for roller := loot.NewRoller(s.Seed); ; {
		if chest := roller.RollForRun(loot.Standard(), spoils); chest.Tier == s.Tier {
			chest.Card.Attribute = kind.Water + kind.Attribute(s.Seed%(kind.AttributeCount-1))
			return chest
		}
	}
}
