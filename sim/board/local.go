package board

import (
	"cmp"
	"slices"

	"mergekeep/sim/replay"
)

// Local ranks those of the stored runs that rankable allows: best first, and of two equal scores the earlier.
func Local(runs []replay.Stored, rankable func(replay.Summary) bool, q Query) []Row {
	var rows []Row
	seed := q.Daily.Seed()
	for _, run := range runs {
		if run.Mode == q.Mode && (q.Daily == 0 || run.Seed == seed) && rankable(run.Summary) {
			rows = append(rows, Row{Name: Printable(run.Name), Score: int64(run.Score), UnixMillis: run.Date, File: run.File})
		}
	}
	slices.SortStableFunc(rows, Compare)
	return rows[:min(len(rows), Size)]
}

// Compare orders rows as a board does.
func Compare(a, b Row) int {
	return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.UnixMillis, b.UnixMillis))
}
