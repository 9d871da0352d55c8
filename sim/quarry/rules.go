package quarry

import (
	"math/big"

	"mergekeep/sim/loot"
)

// Mode is the game's name in rules files, replays and leaderboards.
const Mode = "quarry"

// Rules holds every number of the game, as a rules file gives them. The range tags bound what a file may say.
type Rules struct {
	Version      int    `toml:"version"`
	Mode         string `toml:"mode"`
	StartLevel   int    `toml:"start_level" range:"1,100"`
	RowsPerLevel int    `toml:"rows_per_level" range:"4,1000"`

	Fall   FallRules  `toml:"fall"`
	Lock   LockRules  `toml:"lock"`
	Points PointRules `toml:"points"`
	Chests loot.Rules `toml:"chests"`
}

// Logic is the version of the game's behaviour that a new run under these rules has.
func (r *Rules) Logic() int { return max(1, r.Version) }

// FallRules is how long a stone takes to fall a row.
type FallRules struct {
	IntervalMillis    int `toml:"interval_ms" range:"10,60000"`
	Shrink            int `toml:"shrink" range:"0,90"` // percent, each level
	MinIntervalMillis int `toml:"min_interval_ms" range:"10,60000"`
}

// LockRules is how long a stone that has landed can still be moved.
type LockRules struct {
	DelayMillis int `toml:"delay_ms" range:"0,60000"`
	Resets      int `toml:"resets" range:"0,1000"`
}

// PointRules is what scores.
type PointRules struct {
	Clears   [StoneCells]int `toml:"clears" range:"0,1000000"` // times the level
	SoftDrop int             `toml:"soft_drop" range:"0,1000"` // a row
	HardDrop int             `toml:"hard_drop" range:"0,1000"`
}

// intervals gives each level's interval until it shrinks no more: exact, and rounded down once.
func (r FallRules) intervals() []int {
	const whole = 100
	intervals := []int{r.IntervalMillis}
	numerator, denominator := big.NewInt(int64(r.IntervalMillis)), big.NewInt(1)
	for r.Shrink > 0 && intervals[len(intervals)-1] > r.MinIntervalMillis {
		numerator.Mul(numerator, big.NewInt(int64(whole-r.Shrink)))
		denominator.Mul(denominator, big.NewInt(whole))
		intervals = append(intervals, max(r.MinIntervalMillis, int(new(big.Int).Quo(numerator, denominator).Int64())))
	}
	return intervals
}
