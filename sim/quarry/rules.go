package quarry

import (
	"math/big"

	"mergekeep/sim/loot"
)

// The game's modes, as rules files, replays and leaderboards name them.
const (
	Mode   = "quarry" // lasts until the well is full
	Sprint = "sprint" // a race to a number of rows
	Blitz  = "blitz"  // the most points in a set time
)

// Rules holds every number of the game, as a rules file gives them. The range tags bound what a file may say.
type Rules struct {
	Version      int    `toml:"version"`
	Mode         string `toml:"mode"`
	StartLevel   int    `toml:"start_level" range:"1,100"`
	RowsPerLevel int    `toml:"rows_per_level" range:"4,1000"`
	GoalRows     int    `toml:"goal_rows" range:"1,10000" mode:"sprint"`
	Seconds      int    `toml:"seconds" range:"1,3600" mode:"blitz"`

	Fall   FallRules  `toml:"fall"`
	Lock   LockRules  `toml:"lock"`
	Points PointRules `toml:"points"`
	Bonus  BonusRules `toml:"bonus" since:"2"`
	Chests loot.Rules `toml:"chests"`
}

// Logic is the version of the game's behaviour that a new run under these rules has.
func (r *Rules) Logic() int { return max(1, r.Version) }

// IsRace reports whether a run ends at GoalRows, and is scored by its time.
func (r *Rules) IsRace() bool { return r.GoalRows > 0 }

// IsTimed reports whether a run ends after Seconds.
func (r *Rules) IsTimed() bool { return r.Seconds > 0 }

// ScoresSpins reports whether a spin is any different from another way of setting a stone.
func (r *Rules) ScoresSpins() bool {
	return r.Bonus.Spins != [StoneCells]int{} || r.Bonus.MiniSpins != [StoneCells - 1]int{}
}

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

// BonusRules is what skill scores, times the level. A bonus whose numbers are all 0 is off.
type BonusRules struct {
	// Spins and MiniSpins go by the rows cleared, from none, and take the place of PointRules.Clears.
	Spins       [StoneCells]int     `toml:"spins" range:"0,1000000"`
	MiniSpins   [StoneCells - 1]int `toml:"mini_spins" range:"0,1000000"`
	Combo       int                 `toml:"combo" range:"0,1000000"`        // for each stone in a row that cleared before
	BackToBack  int                 `toml:"back_to_back" range:"0,1000"`    // percent more
	ClearedWell [StoneCells]int     `toml:"cleared_well" range:"0,1000000"` // by one to four rows
	// ClearedWellBackToBack takes the place of ClearedWell for four rows back to back, if it is more.
	ClearedWellBackToBack int `toml:"cleared_well_back_to_back" range:"0,1000000"`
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
