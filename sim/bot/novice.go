package bot

import "mergekeep/sim/defense"

// The novice drops towers anywhere in this part of the field, in pixels.
const (
	looseLeft, looseRight = 300, 1200
	looseTop, looseBottom = 100, 660
)

// How often, in percent, the novice thinks of each thing once the field is full.
const (
	mergeWhim   = 45
	upgradeWhim = 30
)

var noviceUpgrades = [...]defense.Upgrade{
	defense.UpSummonLevel, defense.UpGlobalSpeed, defense.UpGlobalPower, defense.UpGlobalRange,
	defense.UpCastle, defense.UpSpeed, defense.UpPower,
}

// decideAsNovice fills the field, merges without a thought for attributes, and
// buys single upgrades at random. It never spends Time or equips.
func decideAsNovice(b *Bot, g *defense.Game) defense.Command {
	if len(g.Field) < g.TowerLimit() {
		if t := best(g.Bench, func(t *defense.Tower) int64 { return int64(t.Level) }); t != nil {
			return defense.Place(t.ID, b.whim.Between(looseLeft, looseRight), b.whim.Between(looseTop, looseBottom))
		}
		if allowed(g, defense.Summon()) {
			return defense.Summon()
		}
	}
	switch whim := b.whim.Below(100); {
	case whim < mergeWhim:
		return firstAllowed(g, anyMerge(g), defense.Summon())
	case whim < mergeWhim+upgradeWhim && len(g.Field) > 0:
		upgrade := noviceUpgrades[b.whim.Below(len(noviceUpgrades))]
		tower := g.Field[b.whim.Below(len(g.Field))].ID // a global upgrade ignores it
		return firstAllowed(g, defense.BuyOwn(tower, upgrade, defense.Gold, 1), anyMerge(g))
	}
	return firstAllowed(g, defense.Summon(), anyMerge(g))
}

// anyMerge finds a pair, trying bench onto field first and the field alone last.
func anyMerge(g *defense.Game) defense.Command {
	for _, pair := range [...][2][]defense.Tower{{g.Bench, g.Field}, {g.Bench, g.Bench}, {g.Field, g.Field}} {
		for i := range pair[0] {
			for j := range pair[1] {
				if a, b := &pair[0][i], &pair[1][j]; a.Level == b.Level && a != b {
					return defense.Merge(a.ID, b.ID)
				}
			}
		}
	}
	return wait
}
