package bot

import (
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// mergeOntoField raises a placed tower with a bench tower of its level. It
// converts a surplus tower to an attribute that the mix lacks, and otherwise
// keeps the placed tower's attribute.
func (x *expert) mergeOntoField() defense.Command {
	choice, choiceValue := wait, int64(-1)
	for i := range x.g.Bench {
		for j := range x.g.Field {
			spare, placed := &x.g.Bench[i], &x.g.Field[j]
			if spare.Level != placed.Level || !x.worthRaising(placed) {
				continue
			}
			converts := x.short[spare.Attribute] > 0 && x.short[placed.Attribute] < 0 && placed.Attribute != kind.Ball
			harmless := spare.Attribute == kind.Plain || spare.Attribute == placed.Attribute || placed.Attribute == kind.Ball
			command := defense.Merge(spare.ID, placed.ID)
			switch {
			case converts:
				return command
			case harmless:
			case spare.Attribute == kind.Ball || placed.Attribute == kind.Plain:
				continue
			default:
				// The dragged tower's attribute wins; the result is then placed again.
				command = defense.Merge(placed.ID, spare.ID)
			}
			if value := x.valueNow(placed); value > choiceValue {
				choice, choiceValue = command, value
			}
		}
	}
	return choice
}

// worthRaising is false for a tower whose upgrades a merge would waste.
func (x *expert) worthRaising(t *defense.Tower) bool {
	const cheapToRebuild = 12 // own upgrades
	return x.g.Rules.Towers.MergeKeepsUpgrades || t.OwnUpgrades() < cheapToRebuild
}

// summonsToMatch is how many more summons would let the bench merge up to a level.
func (x *expert) summonsToMatch(level int) int64 {
	const hopeless = 8 // levels above the summon level
	summonLevel := x.g.Upgrades.SummonLevel
	if level < summonLevel || level > summonLevel+hopeless {
		return -1
	}
	needed := int64(1) << (level - summonLevel)
	for i := range x.g.Bench {
		if t := &x.g.Bench[i]; t.Level >= summonLevel && t.Level < level && !x.unwantedBall(t) {
			needed -= 1 << (t.Level - summonLevel)
		}
	}
	return max(0, needed)
}

func (x *expert) unwantedBall(t *defense.Tower) bool {
	return t.Attribute == kind.Ball && x.short[kind.Ball] <= 0
}

// mergeBench takes one step towards a single high tower on the bench.
func (x *expert) mergeBench() defense.Command {
	bench := x.g.Bench
	for i := range bench {
		if x.unwantedBall(&bench[i]) {
			return defense.Discard(bench[i].ID)
		}
	}
	if allowed(x.g, defense.MergeAll()) {
		return defense.MergeAll()
	}
	for i := range bench {
		for j := range bench {
			a, b := &bench[i], &bench[j]
			if i != j && a.Level == b.Level && x.short[a.Attribute] >= x.short[b.Attribute] {
				return defense.Merge(a.ID, b.ID)
			}
		}
	}
	return wait
}
