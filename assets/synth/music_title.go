package synth

// The title's piece is a slow waltz in C major. Its third strain is a strain of the meadow's march, at ease.
var titlePiece = piece{
	beatsPerMinute: 96, stepsPerBar: 12, arrange: arrangeTitle, gain: 0.19,
	form: []*section{morning, homecoming, marchAtEase, homecoming},
}

var (
	morning = written([...]string{
		"C:  E5 -  -  -  G5 -",
		"Am: C6 -  -  -  A5 -",
		"F:  A5 -  G5 -  F5 -",
		"G:  D5 -  -  -  -  -",
		"C:  E5 -  -  -  G5 -",
		"Em: B5 -  -  -  G5 -",
		"F:  A5 -  C6 -  A5 F5",
		"G:  G5 -  -  -  -  .",
	})
	homecoming = written([...]string{
		"F:  A5 -  -  -  C6 -",
		"C:  G5 -  -  -  E5 -",
		"Dm: F5 -  E5 -  D5 -",
		"Am: E5 -  -  -  C5 -",
		"F:  A4 -  C5 -  F5 -",
		"C:  E5 -  -  -  G5 -",
		"G:  D5 -  -  -  B4 D5",
		"C:  C5 -  -  -  -  .",
	})
	marchAtEase = written([...]string{
		"Am: A4 -  -  C5 E5 A5",
		"F:  F5 -  -  -  C5 -",
		"C:  E5 -  -  D5 C5 E5",
		"G:  D5 -  -  -  -  .",
		"Am: A4 -  -  C5 E5 A5",
		"F:  C6 -  -  -  A5 -",
		"Dm: F5 -  -  E5 D5 F5",
		"G:  G5 -  -  -  -  .",
	})
)

func arrangeTitle(p *phrase, m moment) {
	if m.tune.steps > 0 {
		pitch, length := m.tune.pitch, float64(m.tune.steps)*m.seconds
		switch m.round % 3 {
		case 0:
			p.play(1, chime(pitch, 1.6+length).wet(0.5))
		case 1:
			p.play(0.8, flute(pitch, length))
		case 2:
			p.play(0.65, clarinet(pitch-octave, length))
			p.play(0.4, glass(pitch, 1.6).panned(0.3))
		}
	}
	if m.step == 0 {
		p.pad(m, 12, 0.15)
		p.play(0.7, bass(m.chord.tone(0, c2+third), 6*m.seconds).shaped(0.01, 2*m.seconds, 2.5))
	}
	if m.step%2 == 0 {
		height := int("023432"[m.step/2] - '0')
		p.play(0.5, harp(m.chord.climb(height, c3), 1.6).panned(0.2*float64(height)-0.55))
	}
	if m.step == 0 && m.bar == 0 {
		p.sparkle(3, 0, 1, 0.15)
	}
}
