package synth

import "strings"

// The danger at which each layer begins to enter.
const (
	always         = -1
	pulseDanger    = 0.08
	marchDanger    = 0.28
	ostinatoDanger = 0.48
	brassDanger    = 0.64
	warDanger      = 0.78
)

// A player sounds one note of a tune, in the octave that suits the instrument.
type player func(p *phrase, strength, pitch, length float64)

// An ensemble is the instruments of a battle's piece, and the patterns that they take in turn.
// A pattern has a mark for each step of the bar.
type ensemble struct {
	leads []player
	// sustain holds the bar's chord.
	sustain func(p *phrase, m moment)
	// The figures are played on pluck. A digit is how far up the chord it goes.
	pluck   func(pitch float64) note
	figures []string
	// In a bass line, a digit is a degree above the chord's root, except that 7 lies below it.
	// A > leads to the next chord, and a dash holds.
	bass  func(pitch, hold float64) note
	lines []string
	// The ostinato is a figure, and the stabs a drum pattern. Both enter with danger.
	ostinato, stabs string
	drums           []drum
}

// A drum plays one of its grooves, or its fill in a section's last bar.
type drum struct {
	sound    note
	entersAt float64
	grooves  []string
	fill     string
}

// inTurn picks from a list by the round. It slips a place after so many rounds, so that lists of one length drift apart.
func inTurn[T any](list []T, round, slipsAfter int) T {
	return list[(round+round/slipsAfter)%len(list)]
}

func (e *ensemble) arrange(p *phrase, m moment) {
	p.gain *= 1 + 0.25*m.danger
	if m.breath {
		m.danger /= 3
	}
	e.playTune(p, m)
	e.playHarmony(p, m)
	e.playBass(p, m)
	e.playDrums(p, m)
}

func (e *ensemble) playTune(p *phrase, m moment) {
	lead, partner := inTurn(e.leads, m.round, 13), inTurn(e.leads, m.round+1, 13)
	if m.style == dialogue && m.bar/2%2 == 1 {
		lead, partner = partner, lead
	}
	steps := m.piece.stepsPerBar
	switch left := (steps - m.step) / 2; {
	case m.style == countered || m.style == outlined:
		if half := steps / 2; m.step%half == 0 {
			partner(p, 0.5, m.chord.tone((1+m.step/half*(1+m.bar%2))%3, c4), float64(half)*m.seconds)
		}
	case m.bar == 3 && m.step%2 == 0 && left <= 3: // the partner answers while the lead takes a breath
		partner(p, 0.55, m.chord.climb(inTurn([]int{left, 3 - left}, m.round, 3), c4+third), 2*m.seconds)
	}
	if m.tune.steps == 0 {
		return
	}
	pitch, length := m.tune.pitch, float64(m.tune.steps)*m.seconds
	lead(p, 1+0.2*m.danger, pitch, length) // to stay on top of the layers
	if m.style == duet {
		partner(p, 0.55, m.beneath(pitch), length)
	}
	p.play(0.75*m.layer(brassDanger), brass(pitch-octave, 0.8*length).panned(0.25))
}

// beneath is a second voice for a note: the chord's next tone down, or a third below a passing note.
func (m moment) beneath(pitch float64) float64 {
	if !m.chord.has(pitch) {
		return m.alongScale(pitch, -2)
	}
	for pitch--; !m.chord.has(pitch); {
		pitch--
	}
	return pitch
}

// alongScale moves a pitch by steps of the moment's key.
func (m moment) alongScale(pitch float64, steps int) float64 {
	return alongScale(pitch-m.key, steps) + m.key
}

func (e *ensemble) playHarmony(p *phrase, m moment) {
	if m.step == 0 {
		e.sustain(p, m)
	}
	if mark := inTurn(e.figures, m.round, 3)[m.step]; mark != '.' {
		height := int(mark - '0')
		p.play(1, e.pluck(m.chord.climb(height, c3+second)).panned(0.12*float64(height)-0.65))
	}
	if mark := e.ostinato[m.step]; mark != '.' {
		strength := 0.42
		if m.step%m.piece.stepsPerBeat() == 0 {
			strength = 0.75
		}
		p.play(strength*m.layer(ostinatoDanger), bowed(m.chord.climb(int(mark-'0')+inTurn([]int{0, 1, 2}, m.round, 13), c3)).panned(0.5))
	}
	for which := range 3 {
		p.play(0.45*m.layer(warDanger)*m.hit(e.stabs), brass(m.chord.tone(which, c4), 0.1).panned(0.3*float64(which)-0.5))
	}
}

func (e *ensemble) playBass(p *phrase, m moment) {
	line := inTurn(e.lines, m.round, 4)
	if m.breath {
		line = "1-------........"
	}
	pitch := m.chord.tone(0, c2)
	switch mark := line[m.step]; mark {
	case '.', '-':
		return
	case '>':
		pitch = m.alongScale(m.nextChord.tone(0, c2), 1-2*(m.bar%2))
	case '7':
		pitch = m.alongScale(pitch, -1)
	default:
		pitch = m.alongScale(pitch, int(mark-'1'))
	}
	rest := line[m.step+1:]
	held := len(rest) - len(strings.TrimLeft(rest, "-"))
	p.play(0.9, e.bass(pitch, (float64(held)+0.5)*m.seconds))
}

func (e *ensemble) playDrums(p *phrase, m moment) {
	for i := range e.drums {
		d := &e.drums[i]
		pattern := inTurn(d.grooves, m.round, 5)
		if m.bar == sectionBars-1 && d.fill != "" {
			pattern = d.fill
		}
		if !m.breath || d.entersAt >= 0 || m.bar >= sectionBars/2 {
			p.play(m.layer(d.entersAt)*m.hit(pattern), d.sound)
		}
	}
	switch {
	case m.step != 0:
	case m.bar == 0 && m.entry:
		p.cymbal(0, 2.2, 0.6)
	case m.bar%4 == 0 && m.danger > ostinatoDanger:
		p.cymbal(0, 1.8, 0.6*m.layer(ostinatoDanger))
	}
}
