package board

import (
	"cmp"
	"slices"

	"mergekeep/sim/replay"
)

// Local ranks those of the stored runs that rankable allows: best first, and of two equal scores
// the earlier. It takes each run's word for its score; an [Audit] reruns them.
func Local(runs []replay.Stored, rankable func(replay.Summary) bool, q Query) []Row {
	var rows []Row
	for _, run := range contenders(runs, rankable, q) {
		rows = append(rows, rowOf(run))
	}
	return rows[:min(len(rows), Size)]
}

// contenders gives every run that claims a place on a board, in the board's order.
func contenders(runs []replay.Stored, rankable func(replay.Summary) bool, q Query) (all []replay.Stored) {
	for _, run := range runs {
		if q.Admits(run.Summary) && rankable(run.Summary) {
			all = append(all, run)
		}
	}
	slices.SortStableFunc(all, func(a, b replay.Stored) int {
		// Of a run and its copy, the one with the shorter name is the original.
		return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Date, b.Date), cmp.Compare(len(a.File), len(b.File)))
	})
	return all
}

func rowOf(run replay.Stored) Row {
	return Row{Name: Printable(run.Name), Nameless: IsBlank(run.Name), Score: int64(run.Score), UnixMillis: run.Date, File: run.File}
}

// Compare orders rows as a board does.
func Compare(a, b Row) int {
	return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.UnixMillis, b.UnixMillis))
}
