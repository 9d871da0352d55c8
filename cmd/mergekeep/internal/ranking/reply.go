package ranking

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"time"

	"golang.org/x/text/unicode/norm"

	"mergekeep/sim/board"
)

// maxRecords is the most that Supabase returns.
const maxRecords = 1000

// record is a row of the table, or as many of its columns as were selected.
type record struct {
	ID        json.RawMessage `json:"id"` // a number, or in some tables a UUID
	Name      string          `json:"name"`
	Score     *int32          `json:"survival_time"`
	CreatedAt string          `json:"created_at"`
	Seed      *uint64         `json:"seed"`
	Replay    string          `json:"replay"`
}

func parseRecords(reply []byte) ([]record, error) {
	if len(bytes.TrimSpace(reply)) == 0 {
		return nil, badReply("it is empty")
	}
	var raw []json.RawMessage
	if err := json.Unmarshal(reply, &raw); err != nil || raw == nil {
		return nil, badReply("it is not a JSON array")
	}
	if len(raw) > maxRecords {
		return nil, badReply(fmt.Sprintf("it has over %d rows", maxRecords))
	}
	records := make([]record, len(raw))
	for i, text := range raw {
		if json.Unmarshal(text, &records[i]) != nil {
			return nil, badReply(fmt.Sprintf("row %d has a value of the wrong type", i+1))
		}
	}
	return records, nil
}

// entry is a row of an online board, with what it takes to check it.
type entry struct {
	board.Row
	id         string
	postedName string  // made printable
	seed       *uint64 // nil if the row was posted without a replay
}

// rank puts records in a board's order.
func rank(records []record) ([]entry, error) {
	entries := make([]entry, len(records))
	for i, r := range records {
		if r.Score == nil || *r.Score < 0 {
			return nil, badReply(fmt.Sprintf("row %d has no survival_time", i+1))
		}
		entries[i] = entry{
			Row: board.Row{Name: shown(r.Name), Score: int64(*r.Score)},
			id:  string(bytes.Trim(r.ID, `"`)), postedName: shown(postedName(r.Name)), seed: r.Seed,
		}
		if entries[i].postedName == postedForBlank {
			entries[i].Name, entries[i].Nameless = shown(""), true
		}
		if posted, err := time.Parse(time.RFC3339, r.CreatedAt); err == nil {
			entries[i].UnixMillis = max(posted.UnixMilli(), 0)
		}
	}
	slices.SortStableFunc(entries, compareEntries)
	return entries, nil
}

// compareEntries puts the best first, and of two equal scores the earlier. A numbered id says which that
// is, since a table that has not been upgraded lets a player choose the date.
func compareEntries(a, b entry) int {
	first, errA := strconv.ParseInt(a.id, 10, 64)
	second, errB := strconv.ParseInt(b.id, 10, 64)
	if a.Score == b.Score && errA == nil && errB == nil {
		return cmp.Compare(first, second)
	}
	return board.Compare(a.Row, b.Row)
}

func shown(name string) string { return board.Printable(norm.NFC.String(name)) }
