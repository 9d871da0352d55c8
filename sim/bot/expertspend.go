package bot

import (
	"mergekeep/sim"
	"mergekeep/sim/defense"
)

// Upgrades that add no damage are bought once they cost less than one part in
// so many of all the gold earned.
const (
	summonLevelShare = 6
	rangeShare       = 60
	castleShare      = 60
	hurtCastleShare  = 10
	rangeGoal        = 10 // levels of global range
)

// shopping keeps the purchase with the best gain for its cost.
type shopping struct {
	actionCost int64 // in gold: an action's time is worth something too
	command    defense.Command
	score      int64
}

func (s *shopping) offer(command defense.Command, gain, price, actions int64) {
	const precision = 1000
	cost := sim.Add(price, sim.Mul(actions, s.actionCost))
	if score := sim.MulDiv(max(0, gain), precision, cost); score > s.score && price != defense.OutOfReach {
		s.command, s.score = command, score
	}
}

// spend gives the best purchase. If the game refuses it, the expert saves up.
func (x *expert) spend() defense.Command {
	g := x.g
	if upkeep := x.upkeep(); upkeep != wait {
		return upkeep
	}
	// Actions grow dearer as gold piles up, so that the pile gets spent.
	const actionsToSpendAll = 30
	s := shopping{actionCost: 1 + g.Gold/actionsToSpendAll}
	total := x.fieldValue(&g.Upgrades)
	for _, u := range [...]defense.Upgrade{defense.UpGlobalSpeed, defense.UpGlobalPower, defense.UpCritChance, defense.UpCritDamage} {
		raised := g.Upgrades.With(u, 1)
		s.offer(defense.Buy(u, 1), x.fieldValue(&raised)-total, g.Quote(defense.Buy(u, 1)).Price, 1)
	}
	// A new tower is reckoned at half the mean, and takes a few actions to set up.
	const setUp = 4
	limit := defense.Buy(defense.UpTowerLimit, 1)
	s.offer(limit, total/int64(2*g.TowerLimit()), g.Quote(limit).Price, setUp)

	summonPrice := g.SummonPrice()
	for i := range g.Field {
		x.shopForTower(&s, &g.Field[i], summonPrice)
	}
	if s.command.Op == defense.OpMergeAll {
		return firstAllowed(g, x.mergeBench(), defense.Summon())
	}
	return s.command
}

func (x *expert) shopForTower(s *shopping, t *defense.Tower, summonPrice int64) {
	now := x.valueNow(t)
	for _, u := range [...]defense.Upgrade{defense.UpSpeed, defense.UpPower} {
		command, raised := defense.BuyOwn(t.ID, u, defense.Gold, 1), t.With(u, 1)
		s.offer(command, x.valueNow(&raised)-now, x.g.Quote(command).Price, 1)
	}

	raised, level, gain := *t, t.Level, int64(0)
	if x.worthRaising(t) && t.Level >= x.g.Upgrades.SummonLevel {
		raised.Level++
		gain = x.valueNow(&raised) - now
	} else {
		// It cannot be raised, but a fresh tower might replace it.
		const benchMerges = 2
		level = x.g.Upgrades.SummonLevel + benchMerges
		fresh := defense.Tower{TowerTag: defense.TowerTag{Level: level, Star: 1, Attribute: t.Attribute}}
		gain = x.promise(fresh, t)/spareMargin - now
	}
	const mergeActions = 3
	switch summons := x.summonsToMatch(level); {
	case summons == 0:
		s.offer(defense.MergeAll(), gain, 0, mergeActions)
	case summons > 0:
		s.offer(defense.Summon(), gain, sim.Mul(summons, summonPrice), summons+mergeActions)
	}
}

func (x *expert) fieldValue(global *defense.Upgrades) int64 {
	var total int64
	for i := range x.g.Field {
		total = sim.Add(total, x.value(&x.g.Field[i], global))
	}
	return total
}

// upkeep gives an affordable upgrade whose worth is not damage, if one is due.
func (x *expert) upkeep() defense.Command {
	g := x.g
	due := func(u defense.Upgrade, share int64) bool {
		quote := g.Quote(defense.Buy(u, 1))
		return quote.Refusal == defense.Allowed && quote.Price <= g.Tally.GoldEarned/share
	}
	switch {
	case due(defense.UpCastle, castleShare), g.Castle.HP < g.Castle.MaxHP/2 && due(defense.UpCastle, hurtCastleShare):
		return defense.Buy(defense.UpCastle, 1)
	case g.Upgrades.Range < rangeGoal && due(defense.UpGlobalRange, rangeShare):
		return defense.Buy(defense.UpGlobalRange, 1)
	}
	raise := defense.Buy(defense.UpSummonLevel, 1)
	if g.Quote(raise).Price <= g.Tally.GoldEarned/summonLevelShare && !x.wouldStrand() {
		return raise
	}
	return wait
}

// wouldStrand reports whether a higher summon level would leave a placed tower
// with nothing to merge with.
func (x *expert) wouldStrand() bool {
	for i := range x.g.Field {
		if t := &x.g.Field[i]; t.Level == x.g.Upgrades.SummonLevel && x.g.Rules.Towers.MergeKeepsUpgrades {
			return true
		}
	}
	return false
}
