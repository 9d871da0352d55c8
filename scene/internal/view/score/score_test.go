package score

import "testing"

func TestAScoreIsATimeOrPoints(t *testing.T) {
	for _, c := range []struct {
		mode  string
		score int64
		want  string
	}{{"siege", 412, "6:52"}, {"sprint", 8_633_765, "1:02.35"}, {"sprint", 8_636_995, "0:30.05"}, {"sprint", 0, "-:--.--"}, {"sprint", 9_000_000, "-:--.--"},
		{"blitz", 4120, "4,120"}, {"quarry", 0, "0"}, {"quarry", 412, "412"}, {"quarry", 1000, "1,000"}, {"quarry", 123456, "123,456"}, {"quarry", 1234567, "1,234,567"}} {
		if got := Write(c.mode, c.score); got != c.want {
			t.Errorf("%d in %s is written %q, want %q", c.score, c.mode, got, c.want)
		}
	}
}

func TestARacesTimeRollsUpAndGainsByShrinking(t *testing.T) {
	const minute = 8_634_000
	if half, whole, gain := Rolling("sprint", minute, 0.5), Rolling("sprint", minute, 1), Gain("sprint", 207); half != "0:30.00" || whole != "1:00.00" || gain != "-2.07" {
		t.Errorf("got %s, %s and %s", half, whole, gain)
	}
}
