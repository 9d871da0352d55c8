package store

import (
	"cmp"
	"os"
	"slices"

	"mergekeep/assets/rules"
	"mergekeep/sim/mode"
)

const (
	// maxPrunableBytes bounds the replays that are neither records nor kept.
	maxPrunableBytes = 20 << 20
	// recordsPerCourse is twice the rows of a leaderboard, since repeats and damaged replays drop out of it.
	recordsPerCourse = 100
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

// records gives the paths of each course's best runs, and of the best on each daily seed. Of equal scores the earlier ranks higher.
func records(shelf []shelved) map[string]bool {
	type day struct {
		course mode.Course
		seed   uint64
	}
	ranked := slices.DeleteFunc(slices.Clone(shelf), func(s shelved) bool { return !rules.Rankable(s.Summary) })
	slices.SortFunc(ranked, func(a, b shelved) int { return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Date, b.Date)) })
	paths, rows, days := map[string]bool{}, map[mode.Course]int{}, map[day]bool{}
	for _, run := range ranked {
		if !run.Twisted() { // That is on its day's board alone.
			rows[run.Course()]++
			paths[run.path] = rows[run.Course()] <= recordsPerCourse
		}
		if today := (day{run.Course(), run.Seed}); run.Daily && !days[today] {
			paths[run.path], days[today] = true, true
		}
	}
	return paths
}
