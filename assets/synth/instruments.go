package synth

// Everything is in C major. Effects keep to its five-note scale, which suits
// every chord that the music may be playing beneath them.
const (
	c1 = 24.0 + 12*iota
	c2
	c3
	c4
	c5
	c6
	c7
)

// Intervals above a C, in semitones.
const (
	second     = 2.0
	minorThird = 3.0
	third      = 4.0
	fourth     = 5.0
	fifth      = 7.0
	sixth      = 9.0
	octave     = 12.0
)

var pentatonic = [...]float64{0, second, third, fifth, sixth}

// rung is the pitch so many steps up the five-note scale from a C.
func rung(c float64, steps int) float64 {
	return c + octave*float64(steps/len(pentatonic)) + pentatonic[steps%len(pentatonic)]
}

// body is how long a struck note holds before it decays. Without it, a short one is only a click.
const body = 0.012

func tone(pitch, decay float64) note {
	return note{pitch: pitch, hold: body, decay: decay, gain: 1, room: 0.12}
}

// struck is a sine whose overtone, at the given ratio, dies before it does.
func struck(pitch, decay, ratio, depth, brightFor float64) note {
	n := tone(pitch, decay)
	n.fmRatio, n.fmDepth, n.fmTime = ratio, depth, brightFor
	return n
}

func chime(pitch, decay float64) note   { return struck(pitch, decay, 2, 0.9, decay/8).wet(0.35) }
func glass(pitch, decay float64) note   { return struck(pitch, decay, 3.01, 0.45, decay/6).wet(0.55) }
func metal(pitch, decay float64) note   { return struck(pitch, decay, 1.41, 1.7, decay/4).wet(0.25) }
func marimba(pitch, decay float64) note { return struck(pitch, decay, 3, 1.2, 0.018).wet(0.2) }
func wood(pitch float64) note           { return struck(pitch, 0.11, 2.43, 1.8, 0.008).bent(3, 0.005) }

// thump is a drum: a low sine that falls onto its pitch.
func thump(pitch, decay float64) note {
	n := tone(pitch, decay).bent(22, 0.018).wet(0.05)
	n.drive = 1.2
	return n
}

func filtered(wave waveform, filter filterKind, cutoff, q, decay float64) note {
	return note{wave: wave, filter: filter, cutoff: cutoff, q: q, hold: min(body, decay/8), decay: decay, gain: 1, room: 0.15}
}

func puff(hz, decay float64) note   { return filtered(noiseWave, bandPass, hz, 1.1, decay).level(2) }
func rumble(hz, decay float64) note { return filtered(noiseWave, lowPass, hz, 0.8, decay).level(3) }
func hiss(hz, decay float64) note   { return filtered(noiseWave, bandPass, hz, 0.8, decay).wet(0.3) }

// whoosh is wind that swells while its pitch travels.
func whoosh(hz, octaves, seconds float64) note {
	return filtered(noiseWave, bandPass, hz, 2, 0).shaped(seconds, 0, 0.25).swept(octaves).level(3).wet(0.25)
}

// mellowed is a bright wave, filtered down to its first few overtones.
func mellowed(wave waveform, pitch, overtones, decay float64) note {
	n := filtered(wave, lowPass, hertz(pitch)*overtones, 0.85, decay)
	n.pitch = pitch
	return n
}

func harp(pitch, decay float64) note {
	return mellowed(sawWave, pitch, 1.6, decay).opened(2.2, 0.07).wet(0.3)
}

func reed(pitch, hold float64) note {
	return mellowed(squareWave, pitch, 3.5, 0).shaped(0.003, hold, 0.1)
}

// brass scoops up to its pitch while its tone opens.
func brass(pitch, hold float64) note {
	return mellowed(sawWave, pitch, 5.5, 0).shaped(0.014, hold, 0.4).
		opened(-1.8, 0.035).bent(-0.6, 0.02).warbling(0.09, 5.6).wet(0.35)
}

func violins(pitch, attack, hold float64) note {
	return mellowed(sawWave, pitch, 3.2, 0).shaped(attack, hold, 1.3).warbling(0.05, 4.7).wet(0.5)
}

// bubble is a drop of water: a sine that rises onto its pitch.
func bubble(pitch float64) note { return tone(pitch, 0.1).bent(-11, 0.016) }

// throat is a creature's voice: a buzz through one resonance, whose place in Hz is the vowel.
func throat(pitch, vowel, hold float64) note {
	n := filtered(sawWave, bandPass, vowel, 2.2, 0).shaped(0.008, hold, 0.18).level(2).wet(0.25)
	n.pitch = pitch
	return n
}

// doubled plays a note twice, a little out of tune and to either side, like two players.
func (p *phrase) doubled(n note) {
	const detune, width = 0.06, 0.45
	left, right := n.level(0.6).panned(n.pan-width), n.level(0.6).panned(n.pan+width)
	left.pitch -= detune
	right.pitch += detune
	right.wobbles *= 1.13
	p.add(left, right)
}

// sparkle scatters high glassy notes over a time, each fainter than the last.
func (p *phrase) sparkle(count int, from, over, gain float64) {
	for i := range count {
		progress := float64(i) / float64(count)
		p.add(glass(rung(c6, 2+p.pick(7)), 0.5).at(from + over*progress).
			level(gain * (1 - 0.7*progress)).panned(p.spread(0.9)))
	}
}

// clatter scatters knocks around a pitch, like falling debris.
func (p *phrase) clatter(count int, pitch, over, gain float64) {
	for i := range count {
		progress := (float64(i) + 1 + p.spread(0.4)) / float64(count)
		p.add(wood(pitch + p.spread(5)).at(over * progress).level(gain * (1 - 0.7*progress)).panned(p.spread(0.5)))
	}
}

// crackle scatters the snaps of a fire, or of ice, around a frequency.
func (p *phrase) crackle(count int, hz, over, gain float64) {
	for i := range count {
		progress := (float64(i) + 1 + p.spread(0.45)) / float64(count)
		p.add(puff(hz+p.spread(hz/3), 0.025).at(over * progress).level(gain * (1 - 0.6*progress)).panned(p.spread(0.6)))
	}
}

// cymbal is a wide crash.
func (p *phrase) cymbal(at, decay, gain float64) {
	p.add(hiss(6000, decay).at(at).level(gain).panned(-0.6), hiss(8000, decay*0.8).at(at).level(gain).panned(0.6))
}

// blast is an explosion: a crack, a roar that darkens, and a drop in the bass.
func (p *phrase) blast(at, decay, gain float64) {
	roar := rumble(380, 0).shaped(0, decay/14, decay).opened(3.6, decay/7).at(at).level(0.4 * gain).wet(0.35)
	drop := thump(c1+sixth, 0).shaped(0, decay/20, 0.8*decay).bent(28, 0.04).at(at).level(0.6 * gain)
	drop.drive = 3
	p.add(drop, roar.panned(-0.5), roar.panned(0.5))
}

// flute and clarinet take a breath before the end of a note's length.
func flute(pitch, length float64) note {
	return struck(pitch, 0, 1, 0.75, 1.5).shaped(0.035, 0.75*length-0.035, 0.4).
		bent(-0.3, 0.03).warbling(0.11, 5.2).level(0.8).wet(0.45)
}

func clarinet(pitch, length float64) note {
	return mellowed(squareWave, pitch, 3.6, 0).shaped(0.03, 0.75*length-0.03, 0.35).
		opened(-1, 0.04).warbling(0.06, 5).level(0.62).wet(0.4)
}

func bass(pitch, hold float64) note {
	return mellowed(sawWave, pitch, 3.6, 0).shaped(0.005, hold, 0.35).opened(1.7, 0.06).level(0.85).wet(0.03)
}

// play adds a note of the music, never quite as hard twice. A silent one takes no voice.
func (p *phrase) play(strength float64, n note) {
	const faintest, unevenness = 0.005, 0.1
	if strength > faintest {
		p.add(n.level(strength * (1 + p.spread(unevenness))))
	}
}

// pad holds the bar's chord on strings.
func (p *phrase) pad(m moment, steps, gain float64) {
	const swell = 0.35
	for which := range 3 {
		p.doubled(violins(m.chord.tone(which, c3+fifth), swell, steps*m.seconds-swell).level(gain))
	}
}
