package paint

import (
	"fmt"
	"strconv"
)

// Short writes an amount to three or four figures: 9999, 12.3K, 999K, 1.23M and so on. It rounds
// down, so that a balance never looks larger than it is.
func Short(amount int64) string {
	if amount < 10_000 {
		return strconv.FormatInt(amount, 10)
	}
	digits := strconv.FormatInt(amount, 10)
	suffix := [...]string{"K", "M", "B", "T", "Qa", "Qi"}[(len(digits)-1)/3-1]
	whole := (len(digits)-1)%3 + 1
	if whole == 3 {
		return digits[:3] + suffix
	}
	return digits[:whole] + "." + digits[whole:3] + suffix
}

// Clock writes whole seconds as 4:05, or as 1:04:05 from an hour on.
func Clock(seconds int64) string {
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
