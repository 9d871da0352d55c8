// Package score writes a mode's score, which is a time in Siege and Classic and points in Quarry.
package score

import (
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/kind"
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

// Name is the text key of what a mode's score measures.
func Name(mode string) string {
	if mode == quarry.Mode {
		return "reveal.points"
	}
	return "reveal.time"
}

// Caption is the text key of the words that lead up to a score. Its blank is the player's name.
func Caption(mode string) string {
	if mode == quarry.Mode {
		return "quarry.scored"
	}
	return "summary.survived"
}

// Tier is how grandly a score is shown.
func Tier(mode string, score int64) kind.Tier {
	const secondsPerTier, pointsPerTier = 6 * 60, 50_000
	perTier := int64(secondsPerTier)
	if mode == quarry.Mode {
		perTier = pointsPerTier
	}
	return kind.Tier(min(score/perTier, int64(kind.Legendary)))
}

// Points writes every digit, in groups of three.
func Points(points int64) string {
	if points < 1000 {
		return paint.Whole(points)
	}
	return paint.Format("%s,%03d", Points(points/1000), points%1000)
}
