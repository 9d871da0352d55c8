package store

import (
	"cmp"
	"os"
	"slices"

	"mergekeep/assets/rules"
)

const (
	// maxPrunableBytes bounds the replays that are neither records nor kept.
	maxPrunableBytes = 20 << 20
	// recordsPerMode is as many rows as a leaderboard may show.
	recordsPerMode = 100
)

// prune deletes the oldest ordinary replays until the rest fit, and names them. Whatever it cannot
// read or delete stays, which costs only room.
func (s *Store) prune(room int64) (pruned []string) {
	shelf, _ := readShelf(s.dir)
	spared := records(shelf)
	for _, run := range shelf {
		if run.Kept || spared[run.path] {
			continue
		}
		if room -= run.bytes; room < 0 && os.Remove(run.path) == nil {
			pruned = append(pruned, run.File)
		}
	}
	return pruned
}

// records gives the paths of each mode's best runs, and of the best on each daily seed. Of equal scores the earlier ranks higher.
func records(shelf []shelved) map[string]bool {
	type day struct {
		mode string
		seed uint64
	}
	ranked := slices.DeleteFunc(slices.Clone(shelf), func(s shelved) bool { return !rules.Rankable(s.Summary) })
	slices.SortFunc(ranked, func(a, b shelved) int { return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Date, b.Date)) })
	paths, rows, days := map[string]bool{}, map[string]int{}, map[day]bool{}
	for _, run := range ranked {
		rows[run.Mode]++
		paths[run.path] = rows[run.Mode] <= recordsPerMode
		if today := (day{run.Mode, run.Seed}); run.Daily && !days[today] {
			paths[run.path], days[today] = true, true
		}
	}
	return paths
}
