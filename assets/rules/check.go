package rules

import (
	"slices"

	"mergekeep/assets/tomlfile"
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/quarry"
)

const maxSwarms = 20

// checker keeps the first fault among values that must agree with each other.
type checker struct {
	file  *tomlfile.File
	fault error
}

func (c *checker) require(ok bool, key, format string, args ...any) {
	if !ok && c.fault == nil {
		c.fault = c.file.Errorf(key, format, args...)
	}
}

// check finds what the range of each value alone cannot.
func check(rules Set, file *tomlfile.File) error {
	c := checker{file: file}
	if rules.Quarry != nil {
		c.quarry(rules.Quarry)
	} else {
		c.defense(rules.Defense)
	}
	return c.fault
}

func (c *checker) quarry(r *quarry.Rules) {
	c.chests(r.Chests)
	c.interval("fall", r.Fall.IntervalMillis, r.Fall.MinIntervalMillis)
}

func (c *checker) defense(r *defense.Rules) {
	c.odds("towers.star_odds", r.Towers.StarOdds[:])
	c.chests(r.Chests)

	c.span("items.value", r.Items.Value)
	c.span("items.needle_value", r.Items.NeedleValue)
	c.require(slices.IsSorted(r.Items.SlotsAt[:]), "items.slots_at", "a slot cannot open before the one ahead of it")
	if r.Version > 1 {
		c.roadSiege(r)
		return
	}

	c.odds("enemies.star_odds", r.Enemies.StarOdds[:])
	c.odds("enemies.bounty_odds", r.Enemies.BountyOdds[:])
	c.interval("towers", r.Towers.IntervalMillis, r.Towers.MinIntervalMillis)

	if r.Mode == defense.Siege {
		c.waves(&r.Waves)
	}
}

func (c *checker) chests(r loot.Rules) {
	tiers := r.Odds()
	c.odds("chests", tiers[:])
	for tier := range kind.Tier(kind.TierCount) {
		c.span("chests."+tier.String()+".item_value", r.Tier(tier).ItemValue)
	}
}

func (c *checker) interval(table string, first, shortest int) {
	c.require(shortest <= first, table+".interval_ms", "%d is below min_interval_ms, which is %d", first, shortest)
}

func (c *checker) odds(key string, odds []sim.Decimal) {
	var sum sim.Decimal
	for _, percent := range odds {
		sum += percent
	}
	c.require(sum == sim.Certain, key, "the odds add up to %s, not 100", sum)
}

func (c *checker) span(key string, s loot.Span) {
	c.require(s.Min <= s.Max, key, "min %d is above max %d", s.Min, s.Max)
}

func (c *checker) waves(w *defense.WaveRules) {
	const tooLate = "must come before the wave ends, which waves.seconds sets"
	c.require(len(w.Table) > 0, "waves.table", "needs at least one wave")
	c.require(len(w.SwarmsAt) <= maxSwarms, "waves.swarms_at", "has more than %d swarms", maxSwarms)
	c.require(w.RegularsFrom <= w.RegularsTo, "waves.regulars_from", "must not be after regulars_to")
	c.require(w.RegularsTo < w.Length, "waves.regulars_to", tooLate)
	c.require(w.BossAt < w.Length, "waves.boss_at", tooLate)
	for i, start := range w.SwarmsAt {
		key := entry("waves.swarms_at", i)
		c.require(start+w.SwarmLength < w.Length, key, "the swarm's end "+tooLate)
		c.require(i == 0 || start >= w.SwarmsAt[i-1]+w.SwarmLength, key, "starts before the swarm ahead of it has ended")
	}
}
