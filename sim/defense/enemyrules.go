package defense

import "mergekeep/sim"

// EnemyRules is what enemies are like, in either mode.
type EnemyRules struct {
	BossEvery    int `toml:"boss_every" range:"2,1000"`    // levels
	SpeederEvery int `toml:"speeder_every" range:"1,1000"` // levels
	StopDistance int `toml:"stop_distance" range:"1,500"`  // pixels from the gate

	StarOdds   [MaxRolledStar]sim.Decimal `toml:"star_odds" range:"0,100"`
	StarFactor [MaxRolledStar]int64       `toml:"star_factor" range:"1,1000"` // on HP and castle damage

	Bounty       int64          `toml:"bounty" range:"0,1000"` // × L²
	BountyOdds   [3]sim.Decimal `toml:"bounty_odds" range:"0,100"`
	BountyFactor [3]int         `toml:"bounty_factor" range:"1,1000"`

	Walker  KindRules `toml:"walker"`
	Speeder KindRules `toml:"speeder"`
	Boss    KindRules `toml:"boss"`
}

// KindRules is one kind of enemy at level L.
type KindRules struct {
	HP         int64       `toml:"hp" range:"1,1000000000"` // × L to HPExponent
	HPExponent int         `toml:"hp_exponent" range:"0,5"`
	Damage     int64       `toml:"damage" range:"0,1000000"` // × L
	Speed      sim.Decimal `toml:"speed" range:"1,5000"`     // pixels a second
	Regen      sim.Decimal `toml:"regen" range:"0,100"`      // share of the maximum HP, each second
}

// EnemyStats is an enemy's numbers before any wave's factors.
type EnemyStats struct {
	HP, Damage, Bounty int64
	Speed              sim.Decimal // pixels a second
}

// KindAt is the kind of the enemies of a level.
func (r *EnemyRules) KindAt(level int) EnemyKind {
	switch {
	case r.BossEvery == 0: // Under rules with roads, a level says nothing of the kind.
	case level%r.BossEvery == 0:
		return Boss
	case level%r.SpeederEvery == 0:
		return Speeder
	}
	return Walker
}

// of gives one kind's rules.
func (r *EnemyRules) of(k EnemyKind) *KindRules {
	return [...]*KindRules{Walker: &r.Walker, Speeder: &r.Speeder, Boss: &r.Boss}[k]
}

// Stats measures an enemy.
func (r *EnemyRules) Stats(k EnemyKind, level, star int) EnemyStats {
	rules, l, factor := r.of(k), int64(level), r.StarFactor[star-1]
	return EnemyStats{
		HP:     sim.Mul(rules.HP*factor, sim.Pow(l, rules.HPExponent)),
		Damage: rules.Damage * factor * l,
		Bounty: r.bounty(level),
		Speed:  rules.Speed,
	}
}

func (r *EnemyRules) bounty(level int) int64 { return r.Bounty * int64(level) * int64(level) }

// belowBoss lowers a level by one if it is a boss's.
func (r *EnemyRules) belowBoss(level int) int {
	if r.KindAt(level) == Boss {
		return level - 1
	}
	return level
}
