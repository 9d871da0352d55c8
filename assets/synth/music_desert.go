package synth

// The desert's theme is a caravan song in E Phrygian, for shawm, ney and oud over hand drums.
var desertPiece = piece{
	beatsPerMinute: 100, stepsPerBar: 16, arrange: desertBand.arrange, gain: 0.135, varies: true, otherMode: -1,
	form:   []*section{caravan, dunes, bazaar, caravan, mirage, oasis, dunes, wellSong, bazaar, mirage, wellSong},
	breath: mirage, peril: sandstorm,
}

var desertBand = ensemble{
	leads:   []player{onShawm, onOud, onNey, onDulcimer},
	sustain: heldFifths,
	pluck:   func(pitch float64) note { return oud(pitch, 0.55).level(0.62) },
	figures: []string{"0..2..3.0.2.3.2.", "3.33..2.3...2.1.", "..2.23..0.2.4.3.", "0.0..32.0.0..12.", "4..3..2...1.2..."},
	bass:    roundBass,
	lines:   []string{"1--...1-....5-..", "1-.1..5-8--...>.", "1----.8.5--.1-7."},

	ostinato: "0.00.02.0.00.321", stabs: "9..8..7.........",
	drums: []drum{
		{thump(c2+third, 0.3).bent(9, 0.02).level(0.8), always, []string{"9.......8.......", "9.7.....8.......", "9.....7.8......."}, ""},
		{wood(c5 + sixth).level(0.4).panned(0.3), always, []string{"..8...8.....9...", "....5.8...5.9..5", "..8..58...5.9.5."}, "..8...8.5678.989"},
		{hiss(9000, 0.5).level(0.35).panned(-0.5), pulseDanger, []string{"....7.......9...", "......7.......9."}, ""},
		{puff(3400, 0.08).level(1.2).panned(0.15), marchDanger, []string{"..9.449.44..9.45", "4.9..49.4.449..5"}, "..9.449.56789.99"},
		{kick, marchDanger, []string{"9.....6.8......."}, ""},
		{highTom, warDanger, []string{"9..7..8..6.7.68."}, "9..7..8.8899.9.9"},
	},
}

var (
	caravan = written([...]string{
		"Em: E5 -  -  F5 E5 -  B4 -",
		"F:  C5 -  -  D5 C5 B4 A4 -",
		"Dm: A4 -  D5 -  F5 -  E5 D5",
		"Em: E5 -  -  -  -  -  .  .",
		"Em: E5 -  -  F5 G5 -  B5 -",
		"Am: A5 -  -  G5 A5 G5 E5 -",
		"F:  F5 -  A5 G5 F5 -  E5 F5",
		"Em: E5 -  -  -  -  -  .  .",
	})
	// The caravan's motif falls a step with each bar.
	dunes = written([...]string{
		"Am: A5 -  -  B5 A5 -  E5 -",
		"G:  G5 -  -  A5 G5 F5 D5 -",
		"F:  F5 -  -  G5 F5 -  C5 -",
		"Em: E5 -  -  -  B4 -  .  .",
		"Am: A5 -  -  B5 C6 -  A5 -",
		"G:  B5 -  -  A5 G5 -  D5 -",
		"F:  F5 G5 A5 G5 F5 -  D5 F5",
		"Em: E5 -  -  -  -  -  .  .",
	})
	bazaar = written([...]string{
		"Dm: D5 D5 .  F5 A5 .  F5 .",
		"Em: E5 F5 E5 .  B4 -  .  .",
		"Dm: D5 D5 .  F5 A5 .  C6 .",
		"Em: B5 C6 B5 .  G5 -  .  .",
		"Am: A5 A5 .  G5 E5 .  C5 .",
		"F:  F5 F5 .  E5 C5 .  A4 .",
		"Dm: A4 B4 C5 D5 F5 -  D5 F5",
		"Em: E5 -  B4 -  E5 -  .  .",
	})
	oasis = written([...]string{
		"C:  G5 -  -  -  E5 -  G5 A5",
		"F:  A5 -  -  -  -  -  G5 F5",
		"C:  E5 -  -  F5 E5 -  C5 -",
		"G:  D5 -  -  -  -  -  .  .",
		"Am: C5 -  -  D5 E5 -  A5 -",
		"Dm: F5 -  -  G5 A5 -  D5 -",
		"F:  C5 -  -  D5 F5 -  -  -",
		"Em: E5 -  -  -  -  -  .  .",
	})
	// The same motif, upside down and rising.
	wellSong = written([...]string{
		"Em: B4 -  -  A4 B4 -  E5 -",
		"Dm: D5 -  -  C5 D5 -  F5 -",
		"C:  E5 -  -  D5 E5 -  G5 -",
		"F:  F5 -  -  -  -  -  .  .",
		"Am: A5 -  G5 F5 E5 -  C5 -",
		"Dm: F5 -  E5 D5 A4 -  D5 -",
		"F:  C5 -  A4 C5 F5 -  -  -",
		"Em: E5 -  -  -  -  -  .  .",
	})
	mirage = written([...]string{
		"Em",
		"F:  .  .  .  .  C5 -  F5 -",
		"Em: E5 -  -  -  -  -  .  .",
		"Dm",
		"Am",
		"Dm: .  .  .  .  A5 -  F5 -",
		"F:  F5 -  -  -  -  -  .  .",
		"Em",
	})
	sandstorm = written([...]string{
		"Em: E5 F5 E5 .  E5 F5 G5 .",
		"F:  A5 G5 F5 .  C5 -  .  .",
		"Em: E5 F5 E5 .  G5 A5 B5 .",
		"F:  C6 B5 A5 .  F5 -  .  .",
		"Dm: A5 B5 A5 .  F5 .  D5 .",
		"Am: E5 F5 E5 .  C5 .  A4 .",
		"F:  F5 G5 A5 G5 F5 E5 D5 F5",
		"Em: E5 -  -  -  B4 -  .  .",
	})
)
