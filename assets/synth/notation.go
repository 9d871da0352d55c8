package synth

import (
	"math"
	"strings"
)

const (
	sectionBars    = 8
	maxStepsPerBar = 16
)

// A chord is a root, as semitones above C, and its third.
type chord struct{ root, third float64 }

// tone gives the root, third or fifth (0, 1, 2) at or just above a pitch. Keeping
// every chord in one octave leads the voices by small steps.
func (c chord) tone(which int, lowest float64) float64 {
	class := c.root + [...]float64{0, c.third, fifth}[which]
	return lowest + math.Mod(class-lowest+10*octave, octave)
}

// climb gives the chord's tones in rising order, from the root at or just above a pitch.
func (c chord) climb(steps int, lowest float64) float64 {
	return c.tone(0, lowest) + [...]float64{0, c.third, fifth}[steps%3] + octave*float64(steps/3)
}

// above is how many semitones a pitch lies above the root, within an octave.
func (c chord) above(pitch float64) float64 { return math.Mod(pitch-c.root, octave) }

// has reports whether a pitch is one of the chord's tones.
func (c chord) has(pitch float64) bool {
	above := c.above(pitch)
	return above == 0 || above == c.third || above == fifth
}

// A tuneBar holds the note that begins at each step.
type tuneBar [maxStepsPerBar]tuneNote

type tuneNote struct {
	pitch float64
	steps int
}

// A section is eight bars of chords, with or without a tune.
type section struct {
	chords [sectionBars]chord
	tune   [sectionBars]tuneBar
}

// written reads bars such as "Am: A4 - C5 .": a chord, then eighth notes, in
// which a dash holds the note before it and a dot is a rest.
func written(bars [sectionBars]string) *section {
	semitonesAboveC := func(letter byte) float64 { return float64(strings.IndexByte("C.D.EF.G.A.B", letter)) }
	var s section
	for bar, text := range bars {
		name, tune, _ := strings.Cut(text, ":")
		s.chords[bar] = chord{semitonesAboveC(name[0]), third}
		if strings.HasSuffix(name, "m") {
			s.chords[bar].third = minorThird
		}
		var sounding *tuneNote
		for eighth, mark := range strings.Fields(tune) {
			if mark == "." {
				continue
			}
			if mark != "-" {
				sounding = &s.tune[bar][2*eighth]
				sounding.pitch = c1 + octave*float64(mark[1]-'1') + semitonesAboveC(mark[0])
			}
			sounding.steps += 2
		}
	}
	return &s
}
