package synth

// The snow's theme is a sleigh song in F Lydian and six-eight time, for celesta, horn and humming voices.
var snowPiece = piece{
	beatsPerMinute: 92, stepsPerBar: 12, arrange: snowBand.arrange, gain: 0.135, varies: true, otherMode: -2,
	form:   []*section{snowfall, hearth, sleigh, pines, stillness, aurora, hearth, sleigh, snowfall, stillness, aurora},
	breath: stillness, peril: blizzard,
}

var snowBand = ensemble{
	leads:   []player{onCelesta, onHorn, onGlassHarp, onFlute},
	sustain: heldVoices,
	pluck:   func(pitch float64) note { return chime(pitch, 0.9).level(0.36) },
	figures: []string{"0.2.3.4.3.2.", "..1.2...2.3.", "4.3.2.1.2...", "0123..2.4...", "3...2.0..123"},
	bass:    roundBass,
	lines:   []string{"1----.5--...", "1--.5.8--.>.", "1--...3-5-3."},

	ostinato: "0.020.0.0232", stabs: "9...7.8.....",
	drums: []drum{
		{puff(7000, 0.22).fluttering(0.7, 38, 0).level(0.36).panned(0.4), always, []string{"9.5.5.8.5.5.", "9...6.8...65", "9.556.8.5.6."}, ""},
		{thump(c2, 0.4).bent(10, 0.025).level(0.95), pulseDanger, []string{"9.....7.....", "9...5.7....."}, ""},
		{wood(c5 + fifth).level(0.35).panned(-0.4), marchDanger, []string{"..6.8...6.8.", "...58....58."}, ""},
		{snare, marchDanger, []string{"......8...23", "..2.3.8..2.3"}, "..3.4.856789"},
		{timpani, warDanger, []string{"9...6.8.6.7."}, "9.7.7.8.8899"},
	},
}

var (
	snowfall = written([...]string{
		"F:  C5 -  F5 A5 -  -",
		"G:  B5 -  A5 G5 -  D5",
		"F:  C5 -  F5 A5 -  C6",
		"G:  B5 -  -  -  -  .",
		"Am: C6 -  B5 A5 -  E5",
		"Em: G5 -  A5 B5 -  G5",
		"Dm: F5 -  E5 D5 -  A5",
		"C:  G5 -  -  -  -  .",
	})
	hearth = written([...]string{
		"F:  C5 -  F5 A5 -  -",
		"G:  B5 -  A5 G5 -  D5",
		"Em: E5 -  G5 B5 -  G5",
		"Am: A5 -  -  -  -  .",
		"Dm: A5 -  G5 F5 -  D5",
		"C:  E5 -  G5 C6 -  G5",
		"G:  B5 A5 G5 D5 -  E5",
		"F:  F5 -  -  -  -  .",
	})
	sleigh = written([...]string{
		"C:  G5 E5 G5 G5 E5 G5",
		"G:  B5 -  G5 D5 -  .",
		"Am: A5 E5 A5 A5 E5 A5",
		"Em: B5 -  G5 E5 -  .",
		"F:  F5 G5 A5 C6 B5 A5",
		"C:  G5 -  E5 C5 -  E5",
		"Dm: D5 E5 F5 A5 G5 F5",
		"G:  G5 -  -  D5 -  .",
	})
	pines = written([...]string{
		"Am: E5 -  -  A4 -  B4",
		"C:  C5 -  D5 E5 -  -",
		"G:  D5 -  -  G4 -  A4",
		"Em: B4 -  -  -  -  .",
		"F:  A4 -  C5 F5 -  -",
		"G:  B4 -  D5 G5 -  -",
		"Am: A5 -  G5 E5 -  C5",
		"G:  D5 -  -  -  -  .",
	})
	// The opening motif rises a step at a time.
	aurora = written([...]string{
		"Dm: A4 -  D5 F5 -  -",
		"Em: G5 -  F5 E5 -  B4",
		"F:  C5 -  F5 A5 -  -",
		"G:  B5 -  A5 G5 -  .",
		"Am: E5 -  A5 C6 -  -",
		"G:  B5 -  -  G5 -  D5",
		"Em: E5 -  -  G5 -  B5",
		"C:  C6 -  -  G5 -  .",
	})
	stillness = written([...]string{
		"F",
		"G:  .  .  .  B5 -  -",
		"F:  A5 -  -  -  -  .",
		"Em",
		"Dm",
		"Am: .  .  .  E5 -  -",
		"C:  G5 -  -  -  -  .",
		"G",
	})
	blizzard = written([...]string{
		"Am: A5 E5 C5 A5 E5 C5",
		"F:  A5 -  G5 F5 -  .",
		"G:  B5 G5 D5 B5 G5 D5",
		"Em: B5 -  A5 G5 -  .",
		"F:  C6 A5 F5 C6 A5 F5",
		"Dm: A5 F5 D5 A5 F5 D5",
		"Em: E5 G5 B5 G5 -  E5",
		"Am: A5 -  -  -  -  .",
	})
)
