package paint

import (
	"math"
	"testing"
)

func TestShortRoundsDown(t *testing.T) {
	for amount, want := range map[int64]string{
		0: "0", 9999: "9999", 10_000: "10.0K", 12_399: "12.3K", 999_999: "999K", 1_000_000: "1.00M",
		4_567_000_000: "4.56B", 1e12: "1.00T", 25e15: "25.0Qa", math.MaxInt64: "9.22Qi",
	} {
		if got := Short(amount); got != want {
			t.Errorf("Short(%d) = %q, want %q", amount, got, want)
		}
	}
}

func TestClock(t *testing.T) {
	for seconds, want := range map[int64]string{0: "0:00", 65: "1:05", 3599: "59:59", 3600: "1:00:00", 86400: "24:00:00"} {
		if got := Clock(seconds); got != want {
			t.Errorf("Clock(%d) = %q, want %q", seconds, got, want)
		}
	}
}
