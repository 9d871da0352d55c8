package score

import "testing"

func TestAScoreIsATimeOrPoints(t *testing.T) {
	for _, c := range []struct {
		mode  string
		score int64
		want  string
	}{{"siege", 412, "6:52"}, {"quarry", 0, "0"}, {"quarry", 412, "412"}, {"quarry", 1000, "1,000"}, {"quarry", 123456, "123,456"}, {"quarry", 1234567, "1,234,567"}} {
		if got := Write(c.mode, c.score); got != c.want {
			t.Errorf("%d in %s is written %q, want %q", c.score, c.mode, got, c.want)
		}
	}
}
