package synth

// Each boss's piece opens with its own tune, and has a new one for the second phase.
var (
	// The first boss lurches through a shuffle in D Dorian.
	swampPiece = piece{
		beatsPerMinute: 138, stepsPerBar: 12, arrange: swampBand.arrange, gain: 0.125, varies: true, otherMode: 1, heat: bossHeat,
		form: []*section{waddle, gulp, waddle, prowl, gulp}, furyForm: []*section{thrash, waddle, thrash, gulp, prowl}, breath: prowl,
	}
	// The second stamps through a slow march in A minor.
	giantPiece = piece{
		beatsPerMinute: 108, stepsPerBar: 16, arrange: giantBand.arrange, gain: 0.13, varies: true, otherMode: -4, heat: bossHeat,
		form: []*section{footfalls, boulders, footfalls, prowl, boulders}, furyForm: []*section{rampage, footfalls, rampage, boulders, prowl}, breath: prowl,
	}
	// The third hammers out a riff in E Phrygian.
	furnacePiece = piece{
		beatsPerMinute: 144, stepsPerBar: 16, arrange: furnaceBand.arrange, gain: 0.135, varies: true, otherMode: -1, heat: bossHeat,
		form: []*section{bellows, embers, bellows, prowl, embers}, furyForm: []*section{eruption, bellows, eruption, embers, prowl}, breath: prowl,
	}
	// The fourth whirls through a tarantella in A minor.
	wingsPiece = piece{
		beatsPerMinute: 156, stepsPerBar: 12, arrange: wingsBand.arrange, gain: 0.12, varies: true, otherMode: -4, heat: bossHeat,
		form: []*section{circling, soaring, circling, prowl, soaring}, furyForm: []*section{diving, circling, diving, soaring, prowl}, breath: prowl,
	}
)

const bossHeat = 0.6

var swampBand = ensemble{
	leads:   []player{onBassoon, onClarinet, onMarimba},
	sustain: heldFifths,
	pluck:   func(pitch float64) note { return marimba(pitch, 0.3).level(0.55) },
	figures: []string{"....2.....3.", "..2.3...1.2.", "0...3.2...4.", "..4.2.3...1."},
	bass:    tuba,
	lines:   []string{"1--...5--...", "1-..1.5-..>.", "1-..3.5-..8."},

	ostinato: "0...0.2...0.", stabs: "......9...6.",
	drums: []drum{
		{kick, always, []string{"9.........6.", "9...6......."}, ""},
		{snare, always, []string{"......9.....", "......9...3."}, "..4.5.9.7.9."},
		{bubble(c4 + sixth).level(0.4).panned(0.5), always, []string{"....8.....9.", "..6.8.....9."}, ""},
		{shaker, ostinatoDanger, []string{"9...6.9...6."}, ""},
		{highTom, warDanger, []string{"..7.8...6.8."}, "9.8.7.9.8899"},
	},
}

var giantBand = ensemble{
	leads:   []player{onTrombone, onHorn, onTrumpet},
	sustain: heldFifths,
	pluck:   func(pitch float64) note { return harp(pitch, 0.4).level(0.6) },
	figures: []string{"0.0...2.0.0...3.", "..2...2...3...1.", "3..2..0.3..2..1.", "0...1...2...4.3."},
	bass:    tuba,
	lines:   []string{"1--.1--.....5-7.", "1--...1.5--.>--.", "1-1-....8-5-3-2-"},

	ostinato: "0.000.000.002.1.", stabs: "9...9...........",
	drums: []drum{
		{kick, always, []string{"9...9...........", "9...9.....6....."}, ""},
		{timpani, always, []string{"........8.....6.", "......6.8......."}, "........6.7.8899"},
		{puff(1500, 0.4).level(1.2).wet(0.5), always, []string{"............9..."}, ""},
		{metal(c6+third, 0.25).bent(3, 0.002).level(0.25).panned(0.4), ostinatoDanger, []string{"........9...7...", "..6.....9......."}, ""},
		{snare, warDanger, []string{"5.445.445.44..55"}, "5.445.4456678899"},
	},
}

var furnaceBand = ensemble{
	leads:   []player{onFuzz, onTrumpet, onShawm},
	sustain: heldFifths,
	pluck:   func(pitch float64) note { return reed(pitch, 0.06).level(0.26) },
	figures: []string{"0..0..2.0..0..3.", "3..2..0...2.3...", "..3...3...3.2.4.", "0.2.3.0.2.3.1.2."},
	bass:    bass,
	lines:   []string{"1.1.1.2.1.1.7.1.", "1-.1-.8-1-.1-.>.", "1.8.1.5.1.8.3.2."},

	ostinato: "0.00.00.0.00.02.", stabs: "9..8..9.........",
	drums: []drum{
		{kick, always, []string{"9.....8...8.....", "9..7..8.9......."}, ""},
		{snare, always, []string{"....9.......9...", "....9..3....9.4."}, "....9...6.7.8899"},
		{shaker, always, []string{"8.6.8.6.8.6.8.6."}, ""},
		{highTom, warDanger, []string{"..6..6..7..6..77"}, "9.889.88........"},
	},
}

var wingsBand = ensemble{
	leads:   []player{onOrgan, onFiddle, onDulcimer},
	sustain: heldVoices,
	pluck:   func(pitch float64) note { return struck(pitch+octave, 0.4, 3, 2, 0.15).level(0.26) },
	figures: []string{"0.1.2.3.2.1.", "3.2.0.3.2.0.", "..2.4...1.3.", "4.3.2.0.1.2."},
	bass:    bass,
	lines:   []string{"1-..1.5-..5.", "1----.8-5.>.", "1-..2.3-..5."},

	ostinato: "0.0.0.2.0.0.", stabs: "9.....7.....",
	drums: []drum{
		{kick, always, []string{"9.....7.....", "9...6.7....."}, ""},
		{puff(6000, 0.12).level(0.55).panned(0.4), always, []string{"9.5.6.9.5.6.", "9.556.9...6."}, ""},
		{snare, ostinatoDanger, []string{"......9.....", "......9..3.4"}, "5.5.6.7.8899"},
		{timpani, warDanger, []string{"9...7...7.8."}, ""},
	},
}

var (
	waddle = written([...]string{
		"Dm: D5 -  .  D5 -  F5",
		"Dm: A4 -  -  .  .  A4",
		"Dm: D5 -  .  D5 -  F5",
		"G:  G5 -  -  B4 -  .",
		"F:  A5 -  G5 F5 -  D5",
		"C:  G5 -  F5 E5 -  C5",
		"Am: A4 -  C5 E5 -  C5",
		"Dm: D5 -  -  .  .  .",
	})
	gulp = written([...]string{
		"G:  G5 -  .  G5 -  B5",
		"G:  D5 -  -  .  .  D5",
		"F:  F5 -  .  F5 -  A5",
		"Dm: D5 -  -  A4 -  .",
		"F:  C5 -  D5 F5 -  G5",
		"G:  B5 -  A5 G5 -  D5",
		"Am: E5 -  .  E5 D5 C5",
		"Am: A4 -  -  .  .  .",
	})
	thrash = written([...]string{
		"Dm: D5 D5 D5 F5 -  A5",
		"C:  G5 G5 G5 E5 -  C5",
		"Dm: D5 D5 D5 F5 -  A5",
		"G:  B5 -  G5 D5 -  .",
		"F:  C6 C6 C6 A5 -  F5",
		"G:  B5 B5 B5 G5 -  D5",
		"Am: A5 G5 E5 C5 D5 E5",
		"Dm: D5 -  -  D5 -  .",
	})
	footfalls = written([...]string{
		"Am: A4 -  A4 -  .  .  C5 B4",
		"Am: A4 -  E5 -  -  -  .  .",
		"F:  A4 -  A4 -  .  .  C5 D5",
		"Em: E5 -  B4 -  -  -  .  .",
		"Am: A4 -  A4 -  .  .  E5 G5",
		"Dm: F5 -  D5 -  -  -  E5 F5",
		"Em: E5 -  -  D5 B4 -  G4 -",
		"Am: A4 -  -  -  -  -  .  .",
	})
	boulders = written([...]string{
		"Dm: D5 -  D5 -  .  .  F5 E5",
		"Dm: D5 -  A5 -  -  -  .  .",
		"Am: C5 -  C5 -  .  .  E5 D5",
		"Am: C5 -  A5 -  -  -  .  .",
		"F:  A5 -  -  G5 F5 -  C5 -",
		"G:  G5 -  -  F5 D5 -  B4 -",
		"F:  C5 -  F5 -  A5 -  F5 -",
		"Em: E5 -  -  -  E5 -  .  .",
	})
	rampage = written([...]string{
		"Am: A5 A5 .  A5 E5 -  C5 E5",
		"G:  G5 G5 .  G5 D5 -  B4 D5",
		"F:  F5 F5 .  F5 C5 -  A4 C5",
		"Em: E5 -  B4 -  E5 -  .  .",
		"Am: A5 A5 .  A5 C6 -  B5 A5",
		"Dm: F5 F5 .  F5 A5 -  G5 F5",
		"Em: E5 -  G5 -  B5 -  G5 -",
		"Am: A5 -  A4 -  -  -  .  .",
	})
	bellows = written([...]string{
		"Em: E5 -  .  E5 -  .  G5 F5",
		"Em: E5 -  .  B4 -  -  .  .",
		"F:  F5 -  .  F5 -  .  A5 G5",
		"Em: E5 -  -  -  -  -  .  .",
		"Em: E5 -  .  E5 -  .  G5 A5",
		"G:  B5 -  .  G5 -  .  D5 -",
		"F:  A5 -  .  F5 -  .  C5 F5",
		"Em: E5 -  -  -  -  -  .  .",
	})
	embers = written([...]string{
		"Am: A5 -  -  -  -  -  G5 A5",
		"Em: B5 -  -  G5 -  -  E5 -",
		"F:  A5 -  -  -  -  -  G5 F5",
		"Em: G5 -  -  E5 -  -  .  .",
		"Dm: F5 -  -  A5 -  -  D5 -",
		"C:  E5 -  -  G5 -  -  C6 -",
		"F:  A5 -  -  F5 -  -  C5 -",
		"F:  F5 -  G5 -  F5 -  .  .",
	})
	eruption = written([...]string{
		"Em: B5 B5 .  B5 A5 G5 A5 B5",
		"F:  C6 -  -  A5 -  -  F5 -",
		"Em: G5 G5 .  G5 F5 E5 F5 G5",
		"Dm: A5 -  -  F5 -  -  .  .",
		"C:  E5 E5 .  E5 G5 .  C6 .",
		"Dm: F5 F5 .  F5 A5 .  D5 .",
		"F:  F5 G5 A5 C6 A5 G5 F5 D5",
		"Em: E5 -  .  E5 -  -  .  .",
	})
	circling = written([...]string{
		"Am: E5 F5 E5 A5 -  E5",
		"Am: C5 D5 C5 E5 -  .",
		"Dm: F5 G5 F5 A5 -  F5",
		"Em: E5 -  -  B4 -  .",
		"Am: E5 F5 E5 A5 -  B5",
		"F:  C6 B5 A5 F5 -  A5",
		"Em: G5 F5 E5 B4 C5 B4",
		"Am: A4 -  -  -  -  .",
	})
	soaring = written([...]string{
		"F:  A5 -  -  -  -  C6",
		"G:  B5 -  -  G5 -  -",
		"Em: G5 -  -  -  -  B5",
		"Am: A5 -  -  E5 -  .",
		"Dm: F5 -  -  A5 G5 F5",
		"Am: E5 -  -  A5 -  C5",
		"F:  C5 D5 E5 F5 G5 A5",
		"Em: B5 -  -  -  -  .",
	})
	diving = written([...]string{
		"Am: C6 B5 A5 E5 C5 A4",
		"F:  A5 -  -  F5 -  .",
		"G:  B5 A5 G5 D5 B4 G4",
		"Em: G5 -  -  E5 -  .",
		"Dm: A5 G5 F5 D5 F5 A5",
		"F:  C6 B5 A5 F5 A5 C6",
		"Em: B5 -  G5 E5 -  B5",
		"Am: A5 -  -  A5 -  .",
	})
	// Every boss takes the same breath in a long fight. It fits a bar of either length.
	prowl = written([...]string{
		"Am",
		"Am: E5 -  -  F5 -  -",
		"Em: E5 -  -  -  -  .",
		"Em",
		"Dm",
		"Dm: A5 -  -  F5 -  -",
		"F:  F5 -  -  -  -  .",
		"Em",
	})
)
