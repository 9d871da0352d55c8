package profile

import (
	"cmp"
	"errors"
	"slices"

	"mergekeep/sim"
)

// ledgerRuns is how many runs the ledger remembers chest by chest.
const ledgerRuns = 256

// RunID names a run. Get it from BeginRun and store it with the run's save.
type RunID int64

// Ledger records which chests and earnings have been paid, so that resuming an
// older save pays none twice. It stays small by closing the oldest runs for good.
type Ledger struct {
	Newest RunID     `json:"newest"` // the last id given out
	Closed RunID     `json:"closed"` // runs below this id pay nothing more
	Runs   []RunPaid `json:"runs"`   // by rising id
}

// RunPaid is what one run has been paid.
type RunPaid struct {
	Run   RunID `json:"run"`
	Count int   `json:"count"`           // every index below this one
	Ahead []int `json:"ahead,omitempty"` // and these, which were opened out of turn
	// Earned is what the run's end has paid.
	Earned Balance `json:"earned,omitzero"`
}

// BeginRun gives a new run its id, which is higher than any before it. Pass the
// Unix time in milliseconds: then a profile restored from an older copy does
// not give an id out twice. A clock that goes backwards does no harm.
func (p *Profile) BeginRun(unixMillis int64) RunID {
	p.Paid.Newest = RunID(max(unixMillis, sim.Add(int64(p.Paid.Newest), 1)))
	return p.Paid.Newest
}

// has reports whether a run's chest, counted from 0, can no longer be paid.
func (l *Ledger) has(run RunID, index int) bool {
	i, known := l.find(run)
	if !known {
		return run < l.Closed
	}
	return index < l.Runs[i].Count || slices.Contains(l.Runs[i].Ahead, index)
}

func (l *Ledger) find(run RunID) (int, bool) {
	return slices.BinarySearchFunc(l.Runs, run, func(r RunPaid, id RunID) int { return cmp.Compare(r.Run, id) })
}

// claim marks a chest as paid, and reports whether it was still owed.
func (l *Ledger) claim(run RunID, index int) bool {
	if l.has(run, index) {
		return false
	}
	l.enter(run, func(r *RunPaid) { r.add(index) })
	return true
}

// claimEarnings marks a run's earnings as paid, and returns the part that was still owed.
func (l *Ledger) claimEarnings(run RunID, earned Balance) (owed Balance) {
	if run < l.Closed || earned == (Balance{}) {
		return owed
	}
	l.enter(run, func(r *RunPaid) {
		owed = Balance{Coins: max(earned.Coins-r.Earned.Coins, 0), Gems: max(earned.Gems-r.Earned.Gems, 0)}
		r.Earned.Coins, r.Earned.Gems = r.Earned.Coins+owed.Coins, r.Earned.Gems+owed.Gems
	})
	return owed
}

// enter changes an open run's entry, which it adds if need be.
func (l *Ledger) enter(run RunID, change func(*RunPaid)) {
	l.Newest = max(l.Newest, run)
	i, known := l.find(run)
	if !known {
		l.Runs = slices.Insert(l.Runs, i, RunPaid{Run: run})
	}
	change(&l.Runs[i])
	if len(l.Runs) > ledgerRuns {
		l.Closed = l.Runs[0].Run + 1
		l.Runs = slices.Delete(l.Runs, 0, 1)
	}
}

func (r *RunPaid) add(index int) {
	at, _ := slices.BinarySearch(r.Ahead, index)
	r.Ahead = slices.Insert(r.Ahead, at, index)
	for len(r.Ahead) > 0 && r.Ahead[0] == r.Count {
		r.Ahead, r.Count = r.Ahead[1:], r.Count+1
	}
	if len(r.Ahead) == 0 {
		r.Ahead = nil
	}
}

func (l *Ledger) validate() error {
	sound := len(l.Runs) <= ledgerRuns && l.Closed >= 0 && l.Newest >= max(0, l.Closed-1)
	lowest := l.Closed
	for _, r := range l.Runs {
		sound = sound && lowest <= r.Run && r.Run <= l.Newest && min(int64(r.Count), r.Earned.Coins, r.Earned.Gems) >= 0 && slices.IsSorted(r.Ahead)
		lowest = r.Run + 1
	}
	if !sound {
		return errors.New("the list of paid chests is out of order or too long")
	}
	return nil
}
