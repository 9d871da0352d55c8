package paint

import (
	"strconv"

	"mergekeep/sim"
)

// Whole writes a number in full.
func Whole[N ~int | ~int64](n N) string {
	var room [20]byte
	return intern(strconv.AppendInt(room[:0], int64(n), 10))
}

// Short writes an amount to three or four figures: 9999, 12.3K, 999K, 1.23M and so on. It rounds
// down, so that a balance never looks larger than it is.
func Short(amount int64) string { return Marked("", amount, "") }

// Marked is Short between two marks, such as a sign and a unit.
func Marked(before string, amount int64, after string) string {
	var room, figures [32]byte
	text, digits := append(room[:0], before...), strconv.AppendInt(figures[:0], amount, 10)
	if amount < 10_000 {
		return intern(append(append(text, digits...), after...))
	}
	whole := (len(digits)-1)%3 + 1
	if text = append(text, digits[:whole]...); whole < 3 {
		text = append(append(text, '.'), digits[whole:3]...)
	}
	text = append(text, [...]string{"K", "M", "B", "T", "Qa", "Qi"}[(len(digits)-1)/3-1]...)
	return intern(append(text, after...))
}

// Clock writes whole seconds as 4:05, or as 1:04:05 from an hour on.
func Clock(seconds int64) string {
	if seconds >= 3600 {
		return Format("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return Format("%d:%02d", seconds/60, seconds%60)
}

// GameClock writes the whole seconds of a time of the simulation, as Clock does.
func GameClock(t sim.Tick) string { return Clock(int64(t.Seconds())) }
