// Package score writes a mode's score, which is a time in Siege and Classic and points in Quarry.
package score

import (
	"strconv"

	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/quarry"
)

// Write gives a score as it is shown.
func Write(mode string, score int64) string {
	if mode == quarry.Mode {
		return Points(score)
	}
	return paint.Clock(score)
}

// Icon is the character that stands before a mode's score.
func Icon(mode string) string {
	if mode == quarry.Mode {
		return glyph.Star
	}
	return glyph.Clock
}

// Points writes every digit, in groups of three.
func Points(points int64) string {
	digits := strconv.FormatInt(points, 10)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}
