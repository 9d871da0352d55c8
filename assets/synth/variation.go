package synth

import "math"

// A style is a way to play a tune. Each leaves it easy to recognise.
type style uint8

const (
	plain      style = iota
	duet             // a second player follows a third or so below
	ornamented       // long notes run on into the next
	dialogue         // two players take two bars each
	skipping         // even notes turn long and short
	countered        // a second player holds a slow line against it
	outlined         // only the notes on the beat are left
	styleCount = iota
)

// A variation is how one hearing of a section differs from the others.
type variation struct {
	style      style
	laterStyle style   // the rhythm of the last four bars
	revoiced   int     // the two bars from this one are played on other tones of their chords; 0 for none
	recoloured bool    // inner chords give way to their relatives, where the tune allows
	mode       int     // steps along the scale that the whole section moves, which changes its mode
	key        float64 // semitones that it then moves
}

// variationFor takes the styles in turn. The rest is drawn from the round's number, so that no cycle forms.
// A piece's opening keeps its tune and chords as they are written.
func variationFor(round int, opening bool) variation {
	v := variation{style: style(round % styleCount)}
	if opening && v.style == outlined {
		v.style = plain
	}
	if v.laterStyle = v.style; opening {
		return v
	}
	d := newDice(uint32(round))
	v.laterStyle = [...]style{plain, ornamented, skipping}[d.pick(3)]
	v.revoiced, v.recoloured = 2*d.pick(3), d.pick(2) == 0
	return v
}

// modulate moves to the key for a count of acts and of times round the form. After three keys it
// goes through them again in the piece's other mode.
func (v *variation) modulate(count, otherMode int) {
	v.key = keys[count%len(keys)]
	if count/len(keys)%2 == 0 {
		return
	}
	if v.mode = otherMode; v.mode < -1 && v.key < 0 {
		v.key += octave // both moves together would take the tune too low
	}
}

func (v *variation) revoices(bar int) bool { return v.revoiced > 0 && bar&^1 == v.revoiced }

// chordAt gives a bar's chord. Past the end it gives the last.
func (ps *passage) chordAt(bar int) chord {
	bar = min(bar, sectionBars-1)
	c := ps.section.chords[bar]
	if inner := bar > 0 && bar < sectionBars-2; ps.recoloured && inner && !ps.revoices(bar) {
		other := c.relative()
		if other != ps.section.chords[bar-1] && other != ps.section.chords[bar+1] && other.carries(&ps.section.tune[bar]) {
			c = other
		}
	}
	c = c.alongScale(ps.mode)
	c.root += ps.key
	return c
}

// alongScale moves a chord by white keys. B has no perfect fifth among them, so G stands in for it.
func (c chord) alongScale(steps int) chord {
	root := alongScale(c4+c.root, steps)
	if alongScale(root, 4)-root != fifth {
		root = alongScale(root, -2)
	}
	return chord{math.Mod(root, octave), alongScale(root, 2) - root}
}

// relative is the minor chord that shares two tones with a major one, or the other way about.
func (c chord) relative() chord {
	if c.third == third {
		return chord{math.Mod(c.root+sixth, octave), minorThird}
	}
	return chord{math.Mod(c.root+minorThird, octave), third}
}

// carries reports whether a bar's first note and its long notes are the chord's own, or its minor seventh.
func (c chord) carries(notes *tuneBar) bool {
	for step, n := range notes {
		if n.steps > 2 || n.steps > 0 && step == 0 {
			if seventh := c.third == minorThird && c.above(n.pitch) == octave-second; !c.has(n.pitch) && !seventh {
				return false
			}
		}
	}
	return true
}

// tuneAt gives a bar of the tune in the passage's style and key.
func (ps *passage) tuneAt(bar int) tuneBar {
	notes, rhythm := ps.section.tune[bar], ps.style
	if ps.revoices(bar) {
		notes.revoice(ps.section.chords[bar], ps.section.highest(ps.revoiced))
	}
	if bar >= sectionBars/2 {
		rhythm = ps.laterStyle
	}
	switch beat := ps.piece.stepsPerBeat(); rhythm {
	case ornamented:
		notes.ornament()
	case skipping:
		notes.skip(beat)
	case outlined:
		notes.outline(beat)
	}
	const longSteps = 6
	c := ps.chordAt(bar)
	for step, n := range notes {
		if n.steps == 0 {
			continue
		}
		pitch := alongScale(n.pitch, ps.mode) + ps.key
		if n.steps >= longSteps && c.has(pitch-1) {
			pitch-- // A long note a semitone above the chord would grate.
		}
		notes[step].pitch = pitch
	}
	return notes
}

// highest is the top note of the two bars from one.
func (s *section) highest(bar int) (pitch float64) {
	for step := range maxStepsPerBar {
		pitch = max(pitch, s.tune[bar][step].pitch, s.tune[bar+1][step].pitch)
	}
	return pitch
}

// revoice keeps a motif's rhythm and shape, one tone of the chord higher, or lower if it is high already.
func (t *tuneBar) revoice(c chord, highest float64) {
	way := 1
	if highest >= c5+sixth {
		way = -1
	}
	for step, n := range *t {
		if n.steps == 0 {
			continue
		}
		pitch := alongScale(n.pitch, 2*way)
		if c.has(n.pitch) && !c.has(pitch) {
			pitch = alongScale(pitch, way)
		}
		t[step].pitch = pitch
	}
}

// ornament spends the last eighth of each long note on reaching the next: by a turn, a passing note or a run.
func (t *tuneBar) ornament() {
	for step, n := range *t {
		end := step + n.steps
		if n.steps < 4 || end >= len(t) || t[end].steps == 0 {
			continue
		}
		goal := t[end].pitch
		back := int(math.Copysign(1, n.pitch-goal))
		t[step].steps -= 2
		switch leap := math.Abs(goal - n.pitch); {
		case leap <= second:
			t[end-2], t[end-1] = tuneNote{alongScale(n.pitch, back), 1}, tuneNote{n.pitch, 1}
		case leap <= third:
			t[end-2] = tuneNote{alongScale(goal, back), 2}
		default:
			t[end-2], t[end-1] = tuneNote{alongScale(goal, 2*back), 1}, tuneNote{alongScale(goal, back), 1}
		}
	}
}

// skip dots each pair of eighths that begins a beat, and strikes a quarter twice in the same rhythm.
func (t *tuneBar) skip(beat int) {
	for step := 0; step+3 < len(t); step += beat {
		switch n := t[step]; {
		case n.steps == 2 && t[step+2].steps == 2:
			t[step].steps, t[step+2], t[step+3] = 3, tuneNote{}, tuneNote{t[step+2].pitch, 1}
		case n.steps == 4:
			t[step].steps, t[step+3] = 3, tuneNote{n.pitch, 1}
		}
	}
}

// outline holds a note through the short ones that follow it off the beat.
func (t *tuneBar) outline(beat int) {
	held := 0
	for step, n := range *t {
		switch {
		case n.steps == 0:
		case step%beat != 0 && n.steps <= 2 && held+t[held].steps == step:
			t[held].steps, t[step] = t[held].steps+n.steps, tuneNote{}
		default:
			held = step
		}
	}
}

// alongScale moves a white key up or down by so many white keys.
func alongScale(pitch float64, steps int) float64 {
	const whiteKeys = 0b101010110101 // C is the lowest bit
	way := math.Copysign(1, float64(steps))
	for left := max(steps, -steps); left > 0; {
		if pitch += way; whiteKeys>>(int(pitch)%12)&1 == 1 {
			left--
		}
	}
	return pitch
}
