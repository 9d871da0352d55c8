package synth

// The victory's piece is an anthem in C major, for brass and bells. It is played once through.
var victoryPiece = piece{
	beatsPerMinute: 124, stepsPerBar: 16, arrange: victoryBand.arrange, gain: 0.135, varies: true, heat: 0.5,
	form: []*section{anthem, laurels, anthemCrowned},
}

var victoryBand = ensemble{
	leads:   []player{onTrumpetAndBells, onTrumpet, onFiddle},
	sustain: heldStrings,
	pluck:   func(pitch float64) note { return chime(pitch+octave, 0.8).level(0.28) },
	figures: []string{"3.2.1.0.3.2.1.0.", "0.1.2.3.4.3.2.1.", "3...2.3.4...2.1."},
	bass:    tuba,
	lines:   []string{"1--.5--.1--.5--.", "1--.3--.5--.>--."},

	ostinato: "0.000.0.0.002.0.", stabs: "9..79...........",
	drums: []drum{
		{kick, always, []string{"9.......8......."}, ""},
		{snare, always, []string{"6..47...6..47.44", "6.447...6.447.4."}, "6..47.4456678899"},
		{timpani, always, []string{"8...........6..."}, "8.......6.7.8.9."},
	},
}

func onTrumpetAndBells(p *phrase, strength, pitch, length float64) {
	onTrumpet(p, 0.9*strength, pitch, length)
	p.play(0.3*strength, chime(pitch+octave, 1.2).panned(0.35))
}

var (
	anthem = written([...]string{
		"C:  C5 -  -  G4 C5 -  E5 -",
		"G:  G5 -  -  -  D5 -  -  -",
		"Am: E5 -  -  C5 E5 -  A5 -",
		"Em: G5 -  -  -  -  -  .  .",
		"F:  A5 -  -  G5 F5 -  A5 -",
		"C:  G5 -  -  F5 E5 -  C5 -",
		"Dm: D5 -  E5 -  F5 -  A5 -",
		"G:  G5 -  -  -  -  -  .  .",
	})
	laurels = written([...]string{
		"F:  A5 -  -  -  C6 -  A5 -",
		"C:  G5 -  -  -  E5 -  -  -",
		"Dm: F5 -  -  -  A5 -  F5 -",
		"Am: E5 -  -  -  C5 -  .  .",
		"F:  A4 -  C5 D5 F5 -  A5 -",
		"G:  B4 -  D5 E5 G5 -  B5 -",
		"F:  C6 -  -  -  A5 -  C6 -",
		"G:  B5 -  -  -  G5 -  .  .",
	})
	anthemCrowned = written([...]string{
		"C:  C5 -  -  G4 C5 -  E5 -",
		"G:  G5 -  -  -  D5 -  -  -",
		"Am: E5 -  -  C5 E5 -  A5 -",
		"F:  C6 -  -  -  -  -  .  .",
		"C:  C6 -  -  G5 E5 -  G5 -",
		"F:  A5 -  -  G5 F5 -  A5 -",
		"G:  G5 -  -  A5 B5 -  G5 -",
		"C:  C6 -  -  -  -  -  -  .",
	})
)
