package defense

import (
	"mergekeep/sim"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
)

// The modes. They differ in how enemies arrive and in what chests pay.
const (
	Siege   = "siege"
	Classic = "classic"
)

// Stars run from 1 to MaxStar for towers, and to MaxRolledStar for anything
// that is rolled: summons and enemies.
const (
	MaxStar       = 5
	MaxRolledStar = 4
)

// Rules holds every number of a mode, as a rules file gives them. Chances and shares are in percent.
//
// The range tags bound what a file may say, and the mode, since and until tags say which files have
// a key. A mechanic whose keys a file lacks is off, so its zero value must mean just that.
type Rules struct {
	Version   int    `toml:"version"`
	Mode      string `toml:"mode"` // Siege or Classic
	StartGold int64  `toml:"start_gold" range:"0,1000000000000"`

	Castle     CastleRules    `toml:"castle"`
	Towers     TowerRules     `toml:"towers"`
	Attributes AttributeRules `toml:"attributes"`
	Prices     PriceRules     `toml:"prices"`
	Items      ItemRules      `toml:"items"`
	Enemies    EnemyRules     `toml:"enemies"`
	Chests     loot.Rules     `toml:"chests"`

	Trickle TrickleRules `toml:"trickle" mode:"classic"`
	Waves   WaveRules    `toml:"waves" mode:"siege"`

	Pools loot.Pools `toml:"pools" since:"2"`
}

// Logic is the version of the game's behaviour that a new run under these rules has. It is the
// oldest that can play them, so a run under old rules keeps its hash, and old releases can check it.
func (r *Rules) Logic() int { return max(1, r.Version) }

// sendsWaves reports whether enemies come by the wave table, with chests that pay the run.
func (r *Rules) sendsWaves() bool { return len(r.Waves.Table) > 0 }

// trickles reports whether enemies come one at a time, with chests that pay only the profile.
func (r *Rules) trickles() bool { return r.Trickle.Interval > 0 }

// CastleRules is the castle's health.
type CastleRules struct {
	HP        int64       `toml:"hp" range:"1,1000000000000"`
	UpgradeHP int64       `toml:"upgrade_hp" range:"0,1000000000"`
	Regen     sim.Decimal `toml:"regen" range:"0,100"` // share of the maximum, each second
}

// TowerRules is how towers are summoned, merged and measured.
type TowerRules struct {
	Limit              int                        `toml:"limit" range:"1,200"`
	StarOdds           [MaxRolledStar]sim.Decimal `toml:"star_odds" range:"0,100"`
	AttributeChance    sim.Decimal                `toml:"attribute_chance" range:"0,100"`
	MergeKeepsUpgrades bool                       `toml:"merge_keeps_upgrades"`

	Damage     int64          `toml:"damage" range:"1,1000000"`
	StarDamage [MaxStar]int64 `toml:"star_damage" range:"1,1000"`
	PowerStep  Steps          `toml:"power_step"` // percent

	Range     int   `toml:"range" range:"1,10000"`
	RangeStep Steps `toml:"range_step"` // pixels

	IntervalMillis    int         `toml:"interval_ms" range:"1,60000"`
	MinIntervalMillis int         `toml:"min_interval_ms" range:"1,60000"`
	SpeedStep         Steps       `toml:"speed_step"` // milliseconds
	TopStarRate       sim.Decimal `toml:"top_star_rate" range:"1,100"`

	CritChance     int `toml:"crit_chance" range:"0,100"`
	CritDamage     int `toml:"crit_damage" range:"100,100000"`
	CritDamageStep int `toml:"crit_damage_step" range:"0,1000"`

	ShotSpeed sim.Decimal `toml:"shot_speed" range:"10,10000"` // pixels a second
	HitRadius int         `toml:"hit_radius" range:"1,200"`
}

// Steps is what one level of a tower's own upgrade gives, and of the global one.
type Steps struct {
	Own    int `toml:"own" range:"0,1000"`
	Global int `toml:"global" range:"0,1000"`
}

func (s Steps) total(own, global int) int { return s.Own*own + s.Global*global }

// AttributeRules is what the seven attributes do.
type AttributeRules struct {
	Water struct {
		Factors
		SlowTo   sim.Decimal `toml:"slow_to" range:"0,100"` // share of the usual speed
		Duration Duration    `toml:"seconds" range:"0,600"`
	} `toml:"water"`
	Fire struct {
		Factors
		Burn  sim.Decimal `toml:"burn" range:"0,1000"` // share of the damage, once a second
		Times int         `toml:"times" range:"1,60"`
	} `toml:"fire"`
	Bomb struct {
		Factors
		Splash sim.Decimal `toml:"splash" range:"0,1000"` // share of the hit
		Radius int         `toml:"radius" range:"1,2000"`
	} `toml:"bomb"`
	Ball struct {
		Factors
		PromoteChance sim.Decimal `toml:"promote_chance" range:"0,100"`
		PromoteTo     int         `toml:"promote_to" range:"1,4"`
	} `toml:"ball"`
	Power Factors `toml:"power"`
	Wall  struct {
		Factors
		Duration Duration `toml:"seconds" range:"0,600"`
	} `toml:"wall"`
	Blood struct {
		Factors
		Heal sim.Decimal `toml:"heal" range:"0,1000"` // share of the damage
	} `toml:"blood"`
}

// Factors multiply the damage and the interval of an attribute's towers.
type Factors struct {
	Damage   sim.Decimal `toml:"damage" range:"0.01,100"`
	Interval sim.Decimal `toml:"interval" range:"0.01,100"`
}

// of gives an attribute's factors; Plain's are both 1.
func (r *AttributeRules) of(a kind.Attribute) Factors {
	return [kind.AttributeCount]Factors{
		kind.Plain: {sim.One, sim.One},
		kind.Water: r.Water.Factors,
		kind.Fire:  r.Fire.Factors,
		kind.Bomb:  r.Bomb.Factors,
		kind.Ball:  r.Ball.Factors,
		kind.Power: r.Power,
		kind.Wall:  r.Wall.Factors,
		kind.Blood: r.Blood.Factors,
	}[a]
}
