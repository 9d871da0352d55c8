package synth

// barrage is a bugle's order, the castle's guns, and the whistle of what they threw.
func barrage(p *phrase) {
	p.doubled(brass(c5, 0.04).level(0.45))
	p.doubled(brass(c5+fifth, 0.12).at(0.08).level(0.45))
	for i := range 3 {
		at, side := 0.07*float64(i), 0.4*float64(i-1)
		p.add(thump(c2+fifth+p.spread(2), 0.2).at(at).level(0.55).panned(side), puff(600, 0.16).at(at).level(0.5).panned(side))
	}
	p.add(tone(c7+fifth, 0).shaped(0.15, 0.15, 0.12).sliding(-octave).at(0.05).level(0.2).wet(0.4))
}

// shell lands, and whistles for the next. The last is the largest.
func shell(p *phrase) {
	p.add(puff(1900+p.spread(500), 0.09).level(0.7), thump(c2+fifth+p.spread(3), 0.2).level(0.4))
	if p.Step > 0 {
		p.blast(0, 0.6, 0.75)
		p.add(tone(rung(c7, p.pick(4)), 0).shaped(0.16, 0.08, 0.08).sliding(-octave).at(0.08).level(0.12))
		return
	}
	p.blast(0, 1.3, 1)
	p.clatter(5, c4+fifth, 0.7, 0.25)
}

// frost is a cold gust, glass falling down the scale, and ice creaking as it sets.
func frost(p *phrase) {
	p.add(puff(5000, 0.06).level(0.6), thump(c3-minorThird, 0.3).level(0.35))
	for _, side := range [...]float64{-0.6, 0.6} {
		p.add(whoosh(6000, -1.6+side/2, 0.1).shaped(0.05, 0.3, 0.9).level(0.22).panned(side))
	}
	for i := range 7 {
		p.add(glass(rung(c6, 9-i), 0.7).at(0.035 * float64(i)).level(0.3).panned(p.spread(0.7)))
	}
	for _, pitch := range [...]float64{c5 + sixth, c6 + third} {
		p.doubled(glass(pitch, 1.8).at(0.26).level(0.33))
	}
	p.crackle(9, 6500, 1, 0.45)
}

// repair is three taps of a mason's hammer, and a warm chord.
func repair(p *phrase) {
	const tap = 0.12
	for i, pitch := range [...]float64{c5, c5 + third, c5 + fifth} {
		at := tap * float64(i)
		p.add(wood(c4+p.spread(1)).at(at).level(0.7), metal(pitch+octave, 0.16).at(at).level(0.3), marimba(pitch, 0.3).at(at).level(0.4))
	}
	for _, pitch := range [...]float64{c4, c4 + fifth, c5 + third} {
		p.doubled(violins(pitch, 0.08, 0.3).at(3 * tap).level(0.28))
	}
	p.add(chime(c6, 1.2).at(3 * tap).level(0.45))
	p.sparkle(4, 3*tap+0.1, 0.4, 0.18)
}

// spellReady is one rising call for all spells, with a hint of the spell's own sound under it.
func spellReady(p *phrase) {
	hints := [...]note{brass(c4+fifth, 0.1).level(0.5), hiss(7000, 0.5).level(0.4), wood(c4).level(0.8)}
	which := p.step(len(hints) - 1)
	pitch := [...]float64{c5 + fifth, c5 + sixth, c5}[which]
	p.add(hints[which], harp(pitch, 0.25).level(0.6), harp(pitch+fifth, 0.25).at(0.06).level(0.6))
	p.doubled(chime(pitch+octave, 0.9).fluttering(0.4, 9, 0).at(0.12).level(0.6))
}
