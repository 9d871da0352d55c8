package reveal

import (
	"mergekeep/scene/internal/art"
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

// Reward makes the reward up by Siege's rules, as a gain on a balance.
func (s Sample) Reward(rules *defense.Rules, balance profile.Balance) Reward {
	chest := s.chest(rules)
	var reward Reward
	switch s.Subject {
	case MedalSubject:
		var medals []profile.Medal
		for medal := range profile.Medal(profile.MedalCount) {
			if medal.Tier() == s.Tier {
				medals = append(medals, medal)
			}
		}
		reward = Medal(medals[s.Seed%uint64(len(medals))], balance)
	case TowerSubject:
		// Each of these levels has a new form.
		to := art.Tower{Attribute: chest.Card.Attribute, Level: [kind.TierCount]int{3, 6, 10, 15}[s.Tier], Star: chest.Card.Star}
		from := to
		from.Level--
		if s.Tier == kind.Legendary {
			to.Star++
		}
		reward = Promotion(figures(rules, from), figures(rules, to), balance)
	default:
		after := profile.Balance{Coins: balance.Coins + chest.Coins, Gems: balance.Gems + chest.Gems}
		reward = Chests(profile.Receipt{Chest: chest, Before: balance, After: after, NewCard: s.Seed%3 != 0})
	}
	reward.seed = s.Seed
	return reward
}

// chest rolls on the standard odds until the tier comes up. Seeds take the attributes in turn.
func (s Sample) chest(rules *defense.Rules) loot.Chest {
	spoils := loot.Spoils{Gold: 200, SummonLevel: 4, ItemValue: rules.Items.Value, NeedleValue: rules.Items.NeedleValue}
	for roller := loot.NewRoller(s.Seed); ; {
		if chest := roller.RollForRun(loot.Standard(), spoils); chest.Tier == s.Tier {
			chest.Card.Attribute = kind.Water + kind.Attribute(s.Seed%(kind.AttributeCount-1))
			return chest
		}
	}
}

func figures(rules *defense.Rules, t art.Tower) TowerFigures {
	tower := defense.Tower{TowerTag: defense.TowerTag{Attribute: t.Attribute, Level: t.Level, Star: t.Star}}
	stats := rules.Stats(&tower, &defense.Upgrades{})
	return TowerFigures{Tower: t, Damage: stats.Damage, DamagePerSecond: stats.DamagePerSecond(), Range: stats.Range}
}
