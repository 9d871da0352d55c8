package ranking

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"mergekeep/sim/board"
)

func isPlain(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) })
}

func FuzzReply(f *testing.F) {
	for _, seed := range []string{
		``, `[]`, `null`, `[null]`, `{"code":"42501","message":"no"}`, `{"code":"\u001b[2J"}`,
		`[{"id":1,"name":"한별","survival_time":754,"created_at":"2026-03-14T09:00:00.5+00:00","seed":18446744073709551615}]`,
		`[{"id":"0b7e","name":"\u202e\u001b]0;x\u0007\ud800","survival_time":0,"seed":null,"replay":"YWJj"},{"survival_time":9}]`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		if err := statusError(400, body); !isPlain(err.Error()) {
			t.Errorf("as a refusal: %q", err)
		}
		records, err := parseRecords(body)
		var entries []entry
		if err == nil {
			entries, err = rank(records)
		}
		if err != nil && (FaultOf(err) != board.BadReply || !isPlain(err.Error())) || len(entries) > maxRecords {
			t.Errorf("%d rows, and %q", len(entries), err)
		}
		for i, e := range entries {
			if !isPlain(e.Name) || e.Name == "" || utf8.RuneCountInString(e.Name) > board.MaxName ||
				e.Score < 0 || e.Score > entries[max(i-1, 0)].Score || e.Proof != board.Unproved {
				t.Errorf("row %d: %+v", i, e)
			}
		}
	})
}
