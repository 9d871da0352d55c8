package synth

// Quarry's piece is a masons' work song in D Dorian, with hammers on the off beats.
var quarryPiece = piece{
	beatsPerMinute: 128, stepsPerBar: 16, arrange: arrangeQuarry, gain: 0.14, varies: true, otherMode: -1,
	form: []*section{chisels, chisels, hoist, chisels, breather, keystone, hoist, keystone, breather},
}

var (
	chisels = written([...]string{
		"Dm: D5 .  D5 F5 .  A5 .  F5",
		"G:  G5 -  .  B4 D5 -  .  .",
		"Dm: D5 .  D5 F5 .  A5 .  C6",
		"G:  B5 -  G5 -  .  .  .  .",
		"F:  A5 .  A5 C6 .  A5 .  F5",
		"C:  G5 -  .  E5 C5 -  .  E5",
		"Am: A4 .  C5 E5 .  G5 E5 C5",
		"Dm: D5 -  -  -  .  .  .  .",
	})
	hoist = written([...]string{
		"F:  C5 -  -  F5 -  -  A5 -",
		"G:  D5 -  -  G5 -  -  B5 -",
		"Am: C6 -  B5 A5 -  E5 -  G5",
		"Am: A5 -  -  -  .  .  .  .",
		"F:  C6 -  -  A5 -  -  F5 -",
		"C:  G5 -  -  E5 -  -  C5 -",
		"G:  B4 .  D5 .  G5 .  F5 E5",
		"Dm: D5 -  -  -  .  .  .  .",
	})
	keystone = written([...]string{
		"Dm: A5 .  .  A5 .  G5 F5 .",
		"C:  G5 .  .  G5 .  F5 E5 .",
		"G:  D5 .  B4 D5 .  G5 -  -",
		"Dm: F5 -  D5 -  .  .  .  .",
		"Dm: A5 .  .  A5 .  B5 C6 .",
		"Em: B5 .  .  G5 .  E5 G5 .",
		"F:  A5 -  F5 -  C5 -  E5 -",
		"G:  D5 -  -  -  -  -  .  .",
	})
	breather = written([...]string{"Dm", "G", "Dm", "G", "F", "C", "G", "Am"})
)

func arrangeQuarry(p *phrase, m moment) {
	p.gain *= 1 + 0.25*m.danger
	quarryTune(p, m)
	if m.step == 0 {
		p.pad(m, 16, 0.09+0.1*m.danger)
	}
	for which := range 3 {
		p.play(0.4*m.hit("..8...7...8..67."), harp(m.chord.tone(which, c4), 0.3).panned(0.3*float64(which)-0.6))
	}
	runner := m.chord.climb(int("0123012301234321"[m.step]-'0'), c4)
	p.play(0.6*m.layer(ostinatoDanger)*m.hit("9555755595557555"), marimba(runner, 0.2).panned(0.5))
	p.play(m.hit("9..6....8..6..7."), bass(m.chord.tone(2*(m.step/8), c2+second), 1.2*m.seconds))
	quarryDrums(p, m)
}

func quarryTune(p *phrase, m moment) {
	if m.tune.steps == 0 {
		return
	}
	pitch, length := m.tune.pitch, float64(m.tune.steps)*m.seconds
	switch m.round % 4 {
	case 0:
		p.play(1.5, marimba(pitch, 0.6+length))
	case 1:
		p.play(0.9, clarinet(pitch-octave, length))
		p.play(0.7, marimba(pitch, 0.4).panned(0.2))
	case 2:
		p.play(0.95, flute(pitch, length))
	case 3:
		p.play(0.9, chime(pitch, 0.7+length))
	}
	p.play(0.9*m.layer(brassDanger), brass(pitch-octave, 0.7*length).panned(0.25))
}

func quarryDrums(p *phrase, m moment) {
	p.play(1.1*m.hit("9.......8......."), thump(c1+sixth, 0.24))
	p.play(1.1*m.layer(marchDanger)*m.hit("....8.......8..5"), thump(c1+sixth, 0.24))
	p.play(0.3*m.hit("....9.......9..."), metal(c6+second, 0.16).panned(-0.4))
	p.play(0.35*m.hit(".......6.6.....7"), wood(c5+sixth).panned(0.4))
	p.play(0.6*m.layer(pulseDanger)*m.hit("4.8.4.8.4.8.4.85"), hiss(7500, 0).shaped(0.008, 0, 0.08).panned(0.3).wet(0.08))
	p.play(m.layer(warDanger)*m.hit("..3.9..3..3.9.57"), puff(2600, 0.18).wet(0.3))
}
