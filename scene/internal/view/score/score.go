// Package score writes a mode's score, which is a time survived, points, or a race's time.
package score

import (
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim"
	"mergekeep/sim/kind"
	"mergekeep/sim/mode"
	"mergekeep/sim/quarry"
)

// unit is how one kind of score is shown.
type unit struct {
	write               func(int64) string
	icon                string
	nameKey, captionKey string
	// tiers is the least score that is shown as Rare, as Epic and as Legendary.
	tiers [kind.TierCount - 1]int
}

var (
	seconds = unit{paint.Clock, glyph.Clock, "reveal.time", "summary.survived", [...]int{6 * 60, 12 * 60, 18 * 60}}
	points  = unit{Points, glyph.Star, "reveal.points", "quarry.scored", [...]int{50_000, 100_000, 150_000}}
	race    = unit{raceTime, glyph.Clock, "reveal.time", "quarry.raced", [...]int{finishedIn(180), finishedIn(120), finishedIn(60)}}
)

func finishedIn(seconds sim.Tick) int { return quarry.RaceScore(seconds * sim.TicksPerSecond) }

func unitOf(modeName string) *unit {
	switch m, known := mode.Named(modeName); {
	case m.Race:
		return &race
	case known && !m.ScoresSeconds:
		return &points
	}
	return &seconds
}

// Write gives a score as it is shown.
func Write(mode string, score int64) string { return unitOf(mode).write(score) }

// Rolling is Write for a figure that counts up from nothing, and has come a share of the way.
func Rolling(mode string, score int64, share float32) string {
	rolled := func(whole int64) int64 { return whole - int64(float64(whole)*float64(1-share)) }
	if finish, finished := quarry.RaceTime(score); finished && unitOf(mode) == &race {
		return Stopwatch(sim.Tick(rolled(int64(finish))))
	}
	return Write(mode, rolled(score))
}

// Gain writes by how much a score beat another: what it added, or the seconds that a race saved.
func Gain(mode string, by int64) string {
	if unitOf(mode) == &race {
		return paint.Format("-%d.%02d", by/sim.TicksPerSecond, by%sim.TicksPerSecond)
	}
	return paint.Format("+%s", Write(mode, by))
}

// Icon is the character that stands before a mode's score.
func Icon(mode string) string { return unitOf(mode).icon }

// Name is the text key of what a mode's score measures.
func Name(mode string) string { return unitOf(mode).nameKey }

// Caption is the text key of the words that lead up to a score. Its blank is the player's name.
func Caption(mode string) string { return unitOf(mode).captionKey }

// Tier is how grandly a score is shown.
func Tier(mode string, score int64) (tier kind.Tier) {
	for _, least := range unitOf(mode).tiers {
		if score >= int64(least) {
			tier++
		}
	}
	return tier
}

// Points writes every digit, in groups of three.
func Points(points int64) string {
	if points < 1000 {
		return paint.Whole(points)
	}
	return paint.Format("%s,%03d", Points(points/1000), points%1000)
}

// Stopwatch writes a time to the hundredth, as in 1:02.35.
func Stopwatch(t sim.Tick) string {
	return paint.Format("%s.%02d", paint.GameClock(t), t%sim.TicksPerSecond)
}

func raceTime(score int64) string {
	if finish, finished := quarry.RaceTime(score); finished {
		return Stopwatch(finish)
	}
	return "-:--.--"
}
