package quarry

import (
	"mergekeep/sim"
	"mergekeep/sim/loot"
)

const (
	// maxTicks is 24 hours; a run that lasts so long ends there.
	maxTicks sim.Tick = 24 * 60 * 60 * sim.TicksPerSecond
	// maxChests bounds the unopened chests; further ones do not drop.
	maxChests = 2000
	// maxPoints is where the score stops growing, so that any leaderboard can hold it.
	maxPoints = 999_999_999
	// NextCount is how many stones are known ahead.
	NextCount = 5
)

// State is all that a run remembers, as plain data.
type State struct {
	Seed uint64
	Tick sim.Tick
	Over bool

	Well Well
	// Piece is the falling stone, which is not part of the Well. Once a run has ended for lack of
	// room, it is the stone that had none. Once a race is finished, it is the stone that set last.
	Piece Piece
	Next  [NextCount]Stone // soonest first
	Held  Stone            // or None
	// HoldSpent is set from a hold until a stone sets.
	HoldSpent bool

	Points, Level, Lines int
	Chests               []QueuedChest // unopened, oldest first
	Tally                Tally

	// FallMillis is how much of the interval has passed, and RestMillis how much of the lock delay.
	FallMillis, RestMillis int

	// The rest is bookkeeping that views have no use for.
	Resets   int  // of the lock delay, since the stone was first as deep as Deepest
	Deepest  int  // the lowest row that the stone has reached
	Streak   int  // stones in a row that have cleared
	FourSeen bool // a four-row clear counts towards the coming chest
	Bag      Bag
	Roller   loot.Roller

	// Finished is true if the run ended at its goal: a race's last row, or a timed run's last second.
	Finished bool `since:"2"`
	// Spin is what the falling stone would score as, if it set where it is.
	Spin Spin `since:"2"`
	// HardClears counts the latest clears in a row that were of four rows or by a spin.
	HardClears int `since:"2"`
}

// QueuedChest is a chest that has dropped and waits to be opened. It pays only the profile.
type QueuedChest struct {
	Index   int // counts the run's chests from 0
	Dropped sim.Tick
	Chest   loot.Chest
}

// Tally is the run's statistics.
type Tally struct {
	Stones     int             // that have set
	Clears     [StoneCells]int // of one row, two, three and four
	Chests     int             // dropped
	BestStreak int

	Spins          [StoneCells]int `since:"2"` // full ones that cleared no row, one, two and three
	MiniSpins      int             `since:"2"`
	BestCombo      int             `since:"2"` // the highest Feats.Combo
	BackToBacks    int             `since:"2"` // clears that earned that bonus
	BestBackToBack int             `since:"2"` // the highest Feats.BackToBack
	ClearedWells   int             `since:"2"`
}

// AllSpins counts the full spins and the mini ones.
func (t *Tally) AllSpins() int {
	count := t.MiniSpins
	for _, spins := range t.Spins {
		count += spins
	}
	return count
}

// Bag deals the seven stones in a shuffled order, again and again.
type Bag struct {
	Stream sim.Stream
	Stones [StoneCount]Stone
	Left   int // at the front of Stones
}

func (b *Bag) deal() Stone {
	if b.Left == 0 {
		b.Stones, b.Left = Stones, StoneCount
	}
	i := b.Stream.Below(b.Left)
	stone := b.Stones[i]
	b.Left--
	b.Stones[i] = b.Stones[b.Left]
	return stone
}
