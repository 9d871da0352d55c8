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
	Prices     PriceRules     `toml:"prices" until:"1"`
	Items      ItemRules      `toml:"items"`
	Enemies    EnemyRules     `toml:"enemies" until:"1"`
	Chests     loot.Rules     `toml:"chests"`

	Trickle TrickleRules `toml:"trickle" mode:"classic"`
	Waves   WaveRules    `toml:"waves" mode:"siege" until:"1"`

	Pools     loot.Pools    `toml:"pools" mode:"siege" since:"2"`
	Shop      ShopRules     `toml:"shop" mode:"siege" since:"2"`
	Campaign  CampaignRules `toml:"campaign" mode:"siege" since:"2"`
	Monsters  MonsterTable  `toml:"monsters" mode:"siege" since:"2"`
	Reactions ReactionRules `toml:"reactions" mode:"siege" since:"2"`
	Spells    SpellRules    `toml:"spells" mode:"siege" since:"2"`
	Maps      []Map         `toml:"maps" mode:"siege" since:"2"`
	Relics    []Relic       `toml:"relics" mode:"siege" since:"2"`
	// Ranks holds the twist of each rank from the second on, and Twists those that today's run draws from.
	Ranks  []Twist `toml:"ranks" mode:"siege" since:"2"`
	Twists []Twist `toml:"twists" mode:"siege" since:"2"`
	// ChainDepth is how many relics may set each other off in a row.
	ChainDepth int `toml:"chain_depth" range:"1,8" mode:"siege" since:"2"`

	// Setup is no part of a rules file. [Rules.SetUp] chooses it.
	Setup Setup `toml:"-"`
}

// Logic is the version of the game's behaviour that a new run under these rules has. It is the
// oldest that can play them, so a run under old rules keeps its hash, and old releases can check it.
func (r *Rules) Logic() int { return max(1, r.Version) }

// HasRoads reports whether monsters with traits come down a map's roads, in waves that the seed draws.
func (r *Rules) HasRoads() bool { return len(r.Maps) > 0 }

// sendsWaves reports whether enemies cross the open field by the wave table, with chests that pay the run.
func (r *Rules) sendsWaves() bool { return len(r.Waves.Table) > 0 }

// trickles reports whether enemies come one at a time, with chests that pay only the profile.
func (r *Rules) trickles() bool { return r.Trickle.Interval > 0 }

// CastleRules is the castle's health.
type CastleRules struct {
	HP        int64       `toml:"hp" range:"1,1000000000000"`
	UpgradeHP int64       `toml:"upgrade_hp" range:"0,1000000000"`
	Regen     sim.Decimal `toml:"regen" range:"0,100"`              // share of the maximum, each second
	Mend      sim.Decimal `toml:"mend" range:"0,1000000" since:"2"` // HP, each second
}

// TowerRules is how towers are summoned, merged and measured.
type TowerRules struct {
	Limit              int                        `toml:"limit" range:"1,200"`
	StarOdds           [MaxRolledStar]sim.Decimal `toml:"star_odds" range:"0,100"`
	AttributeChance    sim.Decimal                `toml:"attribute_chance" range:"0,100"`
	MergeKeepsUpgrades bool                       `toml:"merge_keeps_upgrades"`

	Damage     int64          `toml:"damage" range:"1,1000000"`
	StarDamage [MaxStar]int64 `toml:"star_damage" range:"1,1000" until:"1"`
	PowerStep  Steps          `toml:"power_step" until:"1"` // percent

	Range     int   `toml:"range" range:"1,10000"`
	RangeStep Steps `toml:"range_step" until:"1"` // pixels

	IntervalMillis    int         `toml:"interval_ms" range:"1,60000"`
	MinIntervalMillis int         `toml:"min_interval_ms" range:"1,60000" until:"1"`
	SpeedStep         Steps       `toml:"speed_step" until:"1"` // milliseconds
	TopStarRate       sim.Decimal `toml:"top_star_rate" range:"1,100" until:"1"`

	CritChance     int `toml:"crit_chance" range:"0,100"`
	CritDamage     int `toml:"crit_damage" range:"100,100000"`
	CritDamageStep int `toml:"crit_damage_step" range:"0,1000" until:"1"`

	ShotSpeed sim.Decimal `toml:"shot_speed" range:"10,10000"` // pixels a second
	HitRadius int         `toml:"hit_radius" range:"1,200"`

	// Each level multiplies the damage by LevelFactor, up to TopLevel.
	LevelFactor sim.Decimal          `toml:"level_factor" range:"1,10" since:"2"`
	TopLevel    int                  `toml:"top_level" range:"1,30" since:"2"`
	StarFactor  [MaxStar]sim.Decimal `toml:"star_factor" range:"0.01,1000" since:"2"`
	TopRange    int                  `toml:"top_range" range:"1,10000" since:"2"` // only a relic passes it
	// Radius is the ground that a tower needs, and Settle how long a moved one holds its fire.
	Radius int      `toml:"radius" range:"1,100" since:"2"`
	Settle Duration `toml:"settle_seconds" range:"0,600" since:"2"`
	// PlacedTowerLeads lets the placed tower of a merge keep its attribute, orders and equipment.
	PlacedTowerLeads bool `toml:"placed_tower_leads" since:"2"`
	// ReadyOrders has a new tower spend its own Time, and aim at what is closest to the castle.
	ReadyOrders bool `toml:"ready_orders" since:"2"`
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

// Factors is what any attribute can change about its towers. Damage and Interval multiply.
type Factors struct {
	Damage   sim.Decimal `toml:"damage" range:"0.01,100"`
	Interval sim.Decimal `toml:"interval" range:"0.01,100"`

	Range int `toml:"range,omitempty" range:"-90,1000" since:"2"` // percent more
	// Spread is the radius around the target in which a soak, burn, stun or drain also takes hold.
	Spread int         `toml:"spread,omitempty" range:"0,2000" since:"2"`
	Pierce sim.Decimal `toml:"pierce,omitempty" range:"0,100" since:"2"` // share of armour that is ignored
	// Mend is the HP that the castle gains for each of Blood's hits.
	Mend sim.Decimal `toml:"mend,omitempty" range:"0,1000" since:"2"`
}

var plainFactors = Factors{Damage: sim.One, Interval: sim.One}

// of gives an attribute's factors, for reading.
func (r *AttributeRules) of(a kind.Attribute) *Factors {
	return [kind.AttributeCount]*Factors{
		kind.Plain: &plainFactors,
		kind.Water: &r.Water.Factors,
		kind.Fire:  &r.Fire.Factors,
		kind.Bomb:  &r.Bomb.Factors,
		kind.Ball:  &r.Ball.Factors,
		kind.Power: &r.Power,
		kind.Wall:  &r.Wall.Factors,
		kind.Blood: &r.Blood.Factors,
	}[a]
}
