package synth

// The players of tunes. Their gains make them about as loud as each other.

func onFlute(p *phrase, strength, pitch, length float64) { p.play(strength, flute(pitch, length)) }

func onClarinet(p *phrase, strength, pitch, length float64) {
	p.play(strength, clarinet(pitch-octave, length))
}

func onMarimba(p *phrase, strength, pitch, length float64) {
	p.play(1.3*strength, marimba(pitch, 0.7+length).panned(-0.15))
	p.play(0.5*strength, flute(pitch-octave, length).panned(0.2))
}

func onFiddle(p *phrase, strength, pitch, length float64) {
	p.play(1.05*strength, mellowed(sawWave, pitch, 3.4, 0).shaped(0.03, 0.85*length-0.03, 0.3).warbling(0.16, 5.8).wet(0.4))
}

func onTrumpet(p *phrase, strength, pitch, length float64) {
	p.play(strength, brass(pitch, 0.75*length).panned(-0.15))
}

// onTrombone and onFuzz are doubled an octave higher, which lifts them clear of the chords.
func onTrombone(p *phrase, strength, pitch, length float64) {
	p.play(0.9*strength, brass(pitch-octave, 0.8*length).bent(-1.2, 0.035).panned(-0.2))
	p.play(0.6*strength, brass(pitch, 0.7*length).panned(0.2))
}

func onHorn(p *phrase, strength, pitch, length float64) {
	p.play(1.1*strength, mellowed(sawWave, pitch-octave, 2.2, 0).shaped(0.04, 0.85*length-0.04, 0.5).opened(-1, 0.06).wet(0.55))
}

// onShawm slides up to each note, as onNey does.
func onShawm(p *phrase, strength, pitch, length float64) {
	p.play(strength, throat(pitch, 2*hertz(pitch), 0.85*length).bent(-1, 0.04).warbling(0.2, 6.2).wet(0.4))
}

func onNey(p *phrase, strength, pitch, length float64) {
	p.play(1.15*strength, flute(pitch, length).bent(-1.5, 0.045).warbling(0.22, 4.6).wet(0.6))
	p.play(0.22*strength, puff(2*hertz(pitch), 0).shaped(0.02, 0.5*length, 0.25))
}

// onOud keeps a long note alive by picking it fast.
func onOud(p *phrase, strength, pitch, length float64) {
	const tremoloFrom = 0.5 // seconds
	p.play(1.7*strength, oud(pitch-octave, 0.8+length))
	if length > tremoloFrom {
		p.play(0.9*strength, mellowed(sawWave, pitch-octave, 4, 0).shaped(0.12, 0.8*length-0.12, 0.3).fluttering(0.8, 12, 0))
	}
}

func onDulcimer(p *phrase, strength, pitch, length float64) {
	p.play(1.65*strength, struck(pitch, 0.9+length, 1, 2.4, 0.25).wet(0.4).panned(0.15))
}

func onCelesta(p *phrase, strength, pitch, length float64) {
	p.play(1.2*strength, struck(pitch, 1.3+length, 4, 0.7, 0.09).wet(0.55))
}

func onGlassHarp(p *phrase, strength, pitch, length float64) {
	p.play(0.85*strength, tone(pitch, 0).shaped(0.05, 0.85*length-0.05, 0.6).fluttering(0.25, 5, 0).wet(0.7))
	p.play(0.3*strength, glass(pitch+octave, 0.8).panned(0.35))
}

func onBassoon(p *phrase, strength, pitch, length float64) {
	p.play(1.2*strength, throat(pitch-octave, 620, 0.7*length).opened(-0.9, 0.05).bent(-1, 0.025))
}

func onOrgan(p *phrase, strength, pitch, length float64) {
	p.play(0.5*strength, reed(pitch, 0.9*length).wet(0.5).panned(-0.2))
	p.play(0.4*strength, reed(pitch-octave, 0.9*length).wet(0.5).panned(0.2))
}

func onFuzz(p *phrase, strength, pitch, length float64) {
	n := mellowed(sawWave, pitch-octave, 7, 0).shaped(0.005, 0.8*length, 0.2).bent(-1, 0.03).warbling(0.25, 6).wet(0.3)
	n.drive = 2.5
	p.play(0.5*strength, n.panned(-0.2))
	n.pitch += octave
	p.play(0.42*strength, n.panned(0.2))
}

func oud(pitch, decay float64) note {
	return mellowed(sawWave, pitch, 2.8, decay).opened(1.8, 0.03).bent(0.4, 0.02).wet(0.2)
}

// bowed is a short stroke of the strings.
func bowed(pitch float64) note {
	return mellowed(sawWave, pitch, 5, 0).shaped(0.008, 0.035, 0.16).opened(1, 0.04)
}

// roundBass is softer than bass, with just enough overtones for a small speaker.
func roundBass(pitch, hold float64) note {
	return struck(pitch, 0, 1, 1.3, 0.5).shaped(0.008, hold, 0.45).level(0.55).wet(0.04)
}

func tuba(pitch, hold float64) note {
	return mellowed(sawWave, pitch, 5, 0).shaped(0.015, hold, 0.25).opened(-1.2, 0.04).bent(-0.8, 0.03).level(0.9).wet(0.08)
}

func (m moment) barSeconds() float64 { return float64(m.piece.stepsPerBar) * m.seconds }

func heldStrings(p *phrase, m moment) { p.pad(m, float64(m.piece.stepsPerBar), 0.13+0.07*m.danger) }

// heldFifths leaves out the chord's third, for a bare and ancient sound.
func heldFifths(p *phrase, m moment) {
	const swell = 0.25
	for _, height := range [...]int{0, 2} {
		p.doubled(violins(m.chord.climb(height, c3), swell, m.barSeconds()-swell).level(0.17 + 0.08*m.danger))
	}
}

func heldVoices(p *phrase, m moment) {
	const swell = 0.6
	for which := range 3 {
		hum := tone(m.chord.tone(which, c4), 0).shaped(swell, m.barSeconds()-swell, 1.3).warbling(0.08, 4.4).wet(0.7)
		hum.wave = triangleWave
		p.doubled(hum.level(0.13 + 0.06*m.danger))
	}
}

// The drums that several pieces share.
var (
	kick    = thump(c1+sixth, 0.28).level(1.3)
	snare   = puff(2300, 0.2).level(1.3).panned(-0.1).wet(0.3)
	shaker  = hiss(7500, 0).shaped(0.008, 0, 0.09).level(0.6).panned(0.35).wet(0.08)
	highTom = thump(c3, 0.3).bent(9, 0.03).level(0.85).panned(0.35).wet(0.25)
	timpani = thump(c2+fifth, 0.6).bent(5, 0.03).level(0.9).panned(-0.25).wet(0.3)
)
