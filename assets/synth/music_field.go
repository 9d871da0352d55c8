package synth

// The field's piece is a march in A minor. Its form, lead instruments and harp
// figures turn over at different rates, so the whole outlasts any run before it
// repeats.
var fieldPiece = piece{
	beatsPerMinute: 116, stepsPerBar: 16, arrange: arrangeField, gain: 0.135,
	form: []*section{
		march, march, banners, march, lull, skirmish, skirmish, banners, horizon, lull, march, horizon, skirmish,
	},
}

var (
	march = written([...]string{
		"Am: A4 -  -  C5 E5 -  A5 -",
		"F:  G5 -  F5 E5 F5 -  C5 -",
		"C:  E5 -  -  D5 C5 -  E5 G5",
		"G:  D5 -  -  -  -  -  .  .",
		"Am: A4 -  -  C5 E5 -  A5 -",
		"F:  C6 -  A5 G5 A5 -  F5 -",
		"G:  G5 -  -  F5 D5 -  B4 G4",
		"Am: A4 -  -  -  -  -  .  .",
	})
	banners = written([...]string{
		"F:  A5 -  -  -  G5 -  F5 -",
		"G:  G5 -  D5 -  -  -  G5 F5",
		"Em: E5 -  -  -  G5 -  B5 -",
		"Am: A5 -  E5 -  -  -  C5 E5",
		"Dm: F5 -  -  E5 D5 -  F5 A5",
		"G:  G5 -  -  F5 D5 -  B4 D5",
		"C:  C5 -  E5 G5 C6 -  -  -",
		"Em: B5 -  -  -  G5 -  E5 -",
	})
	skirmish = written([...]string{
		"Dm: D5 .  F5 .  A5 G5 F5 .",
		"Am: E5 .  C5 .  A4 -  .  .",
		"Dm: D5 .  F5 .  A5 G5 F5 A5",
		"Am: E5 -  -  -  .  .  C5 E5",
		"F:  F5 .  A5 .  C6 B5 A5 .",
		"C:  G5 .  E5 .  C5 -  .  E5",
		"Dm: F5 E5 D5 .  A4 .  D5 F5",
		"Em: E5 -  -  -  B4 -  .  .",
	})
	horizon = written([...]string{
		"C:  E5 -  -  -  -  -  G5 -",
		"G:  D5 -  -  -  -  -  B4 -",
		"Am: C5 -  -  -  E5 -  A5 -",
		"Em: G5 -  -  -  -  -  .  .",
		"F:  A5 -  -  -  C6 -  A5 -",
		"C:  G5 -  -  -  E5 -  C5 -",
		"F:  F5 -  -  E5 C5 -  A4 -",
		"G:  B4 -  -  -  D5 -  -  -",
	})
	lull = written([...]string{"Am", "Em", "F", "C", "Dm", "Am", "F", "G"})
)

// The danger at which each layer begins to enter.
const (
	pulseDanger    = 0.08
	marchDanger    = 0.28
	ostinatoDanger = 0.48
	brassDanger    = 0.64
	warDanger      = 0.78
)

func arrangeField(p *phrase, m moment) {
	p.gain *= 1 + 0.25*m.danger
	fieldTune(p, m)
	fieldHarmony(p, m)
	fieldBass(p, m)
	fieldDrums(p, m)
}

func fieldTune(p *phrase, m moment) {
	if m.tune.steps == 0 {
		return
	}
	pitch, length := m.tune.pitch, float64(m.tune.steps)*m.seconds
	switch m.round % 5 {
	case 0:
		p.play(1, flute(pitch, length))
	case 1:
		p.play(1.3, marimba(pitch, 0.7+length).panned(-0.15))
		p.play(0.5, flute(pitch-octave, length).panned(0.2))
	case 2:
		p.play(0.75, flute(pitch, length))
		p.play(0.25, chime(pitch+octave, 0.9).panned(0.3))
	case 3:
		p.play(0.9, clarinet(pitch-octave, length))
	case 4:
		p.play(1.6, harp(pitch, 1.1+length))
		p.play(0.35, harp(pitch, 0.7).at(3*m.seconds).panned(0.6)) // an echo
	}
	p.play(0.9*m.layer(brassDanger), brass(pitch-octave, 0.8*length).panned(0.25))
}

// harpFigures give, for each step, how far up the chord the harp plucks.
var harpFigures = [...]string{"0.2.3.4.3.2.3.2.", "0..2..3.4..3..2.", "..3...23..4...32"}

func fieldHarmony(p *phrase, m moment) {
	if m.step == 0 {
		p.pad(m, 16, 0.14+0.08*m.danger)
	}
	if mark := harpFigures[m.round%len(harpFigures)][m.step]; mark != '.' {
		height := int(mark - '0')
		p.play(0.62, harp(m.chord.climb(height, c3+fifth), 0.9).panned(0.12*float64(height)-0.65))
	}
	bowed := m.chord.climb(int("0002002000020032"[m.step]-'0'), c3+fifth)
	p.play(0.85*m.layer(ostinatoDanger)*m.hit("9448448494484575"),
		mellowed(sawWave, bowed, 5, 0).shaped(0.008, 0.035, 0.16).opened(1, 0.04).panned(0.5))
	for which := range 3 {
		p.play(0.5*m.layer(warDanger)*m.hit("9.....8.....7..."),
			brass(m.chord.tone(which, c4), 0.1).panned(0.3*float64(which)-0.5))
	}
}

func fieldBass(p *phrase, m moment) {
	pitch := m.chord.tone(0, c2+second)
	if m.step == 8 || m.step == 14 {
		pitch = m.chord.tone(2, c2+third)
	}
	driving := m.layer(marchDanger)
	p.play(m.hit("9.....6.8......."), bass(pitch, (3-2*driving)*m.seconds))
	p.play(driving*m.hit("..5.6.....5.7.6."), bass(pitch, 0.7*m.seconds))
}

func fieldDrums(p *phrase, m moment) {
	shaker := hiss(7500, 0).shaped(0.008, 0, 0.09).panned(0.35).wet(0.08)
	p.play(0.55*m.hit("..7...9...7...9."), shaker)
	p.play(0.7*m.layer(marchDanger)*m.hit("53.453.453.453.5"), shaker)
	p.play(0.4*(1-m.layer(marchDanger))*m.hit("....8.......9..4"), wood(c5+third).panned(-0.35))

	kick := thump(c1+sixth, 0.28)
	p.play(1.4*m.layer(pulseDanger)*m.hit("9.......8......."), kick)
	p.play(1.1*m.layer(ostinatoDanger)*m.hit("......6...7....."), kick)

	snare, toms := "....9..2....9..3", "9..6..7.9..6.57."
	if m.bar == sectionBars-1 { // a fill leads into the next section
		snare, toms = "....9..25.6.5689", "9..6..7.8899..7."
	}
	strength := m.layer(marchDanger) * m.hit(snare)
	p.play(1.2*strength, puff(2600, 0.2).panned(-0.1).wet(0.3))
	p.play(0.8*strength, tone(c3+sixth, 0.12).bent(7, 0.01))
	p.play(0.95*m.layer(warDanger)*m.hit(toms), thump(c3-fourth*float64(m.step/8), 0.3).bent(9, 0.03).panned(p.spread(0.5)).wet(0.25))
	if m.step == 0 && m.bar%4 == 0 && m.danger > ostinatoDanger {
		p.cymbal(0, 1.8, 0.7*m.layer(ostinatoDanger))
	}
}
