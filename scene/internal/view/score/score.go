// Package score writes a mode's score, which is either a time or points.
package score

import (
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/kind"
	"mergekeep/sim/mode"
)

// unit is how one kind of score is shown.
type unit struct {
	write               func(int64) string
	icon                string
	nameKey, captionKey string
	perTier             int64
}

var (
	seconds = unit{paint.Clock, glyph.Clock, "reveal.time", "summary.survived", 6 * 60}
	points  = unit{Points, glyph.Star, "reveal.points", "quarry.scored", 50_000}
)

func unitOf(modeName string) *unit {
	if m, known := mode.Named(modeName); known && !m.ScoresSeconds {
		return &points
	}
	return &seconds
}

// Write gives a score as it is shown.
func Write(mode string, score int64) string { return unitOf(mode).write(score) }

// Icon is the character that stands before a mode's score.
func Icon(mode string) string { return unitOf(mode).icon }

// Name is the text key of what a mode's score measures.
func Name(mode string) string { return unitOf(mode).nameKey }

// Caption is the text key of the words that lead up to a score. Its blank is the player's name.
func Caption(mode string) string { return unitOf(mode).captionKey }

// Tier is how grandly a score is shown.
func Tier(mode string, score int64) kind.Tier {
	return kind.Tier(min(score/unitOf(mode).perTier, int64(kind.Legendary)))
}

// Points writes every digit, in groups of three.
func Points(points int64) string {
	if points < 1000 {
		return paint.Whole(points)
	}
	return paint.Format("%s,%03d", Points(points/1000), points%1000)
}
