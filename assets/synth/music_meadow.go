package synth

// The meadow's theme is a march in C major, for flute, fiddle and harp.
var meadowPiece = piece{
	beatsPerMinute: 116, stepsPerBar: 16, arrange: meadowBand.arrange, gain: 0.135, varies: true, otherMode: -2,
	form:   []*section{pennants, pennantsHome, banners, march, lull, uphill, pennantsHome, horizon, march, lull, uphill},
	breath: lull, peril: skirmish,
}

var meadowBand = ensemble{
	leads:   []player{onFlute, onFiddle, onMarimba, onClarinet},
	sustain: heldStrings,
	pluck:   func(pitch float64) note { return harp(pitch, 0.9).level(0.62) },
	figures: []string{"0.2.3.4.3.2.3.2.", "0..2..3.4..3..2.", "..3...23..4...32", "4.2.1.2.5.3.2.1.", "1234....2345...."},
	bass:    bass,
	lines:   []string{"1--...1.5--.....", "1-..3-..5-..>-..", "1-.1..5.8--.5.>."},

	ostinato: "0002002000020032", stabs: "9.....8.....7...",
	drums: []drum{
		{shaker, always, []string{"..7...9...7...9.", "..7..59...7..59."}, ""},
		{wood(c5 + third).level(0.3).panned(-0.35), always, []string{"....8.......9..4", "....8..5..5.9...", "....8.......9.6."}, ""},
		{kick, pulseDanger, []string{"9.......8.......", "9.....5.8......."}, ""},
		{snare, marchDanger, []string{"....9..2....9..3", "..3.9.33..3.9...", "....9....3.39.33"}, "....9..25.6.5689"},
		{shaker, marchDanger, []string{"64.564.564.564.6"}, ""},
		{highTom, warDanger, []string{"9..6..7.9..6.57."}, "9..6..7.8899..7."},
	},
}

var (
	pennants = written([...]string{
		"C:  G4 -  C5 D5 E5 -  G5 -",
		"F:  A5 -  G5 F5 A5 -  -  .",
		"C:  G5 -  E5 C5 E5 -  G5 E5",
		"G:  D5 -  -  -  -  -  .  .",
		"C:  G4 -  C5 D5 E5 -  G5 -",
		"F:  A5 -  G5 A5 C6 -  A5 -",
		"Dm: F5 -  E5 D5 A5 -  F5 -",
		"G:  G5 -  -  -  -  -  .  .",
	})
	pennantsHome = written([...]string{
		"C:  G4 -  C5 D5 E5 -  G5 -",
		"F:  A5 -  G5 F5 A5 -  -  .",
		"Em: G5 -  E5 G5 B5 -  G5 -",
		"Am: A5 -  -  -  -  -  .  .",
		"F:  C6 -  A5 F5 A5 -  C6 -",
		"C:  G5 -  E5 C5 E5 -  G5 -",
		"G:  D5 -  G5 F5 D5 -  B4 -",
		"C:  C5 -  -  -  -  -  .  .",
	})
	// The opening motif climbs through the scale.
	uphill = written([...]string{
		"Am: E4 -  A4 B4 C5 -  E5 -",
		"Dm: F5 -  E5 D5 F5 -  -  .",
		"G:  G4 -  B4 C5 D5 -  G5 -",
		"C:  E5 -  D5 C5 E5 -  .  .",
		"F:  A4 -  C5 D5 F5 -  A5 -",
		"G:  B4 -  D5 E5 G5 -  B5 -",
		"Am: C6 -  B5 A5 E5 -  A5 -",
		"G:  G5 -  -  -  D5 -  .  .",
	})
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
	lull = written([...]string{
		"Am",
		"Em: .  .  .  .  E5 -  G5 -",
		"F:  A5 -  -  -  -  -  .  .",
		"C",
		"Dm",
		"Am: .  .  .  .  C5 -  E5 -",
		"F:  F5 -  -  -  -  -  .  .",
		"G",
	})
)
