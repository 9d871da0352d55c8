package synth

// armourClank is dull and short, unlike a critical's ring, since it says that a hit was wasted.
func armourClank(p *phrase) {
	pitch := rung(c5, p.pick(3))
	p.add(
		struck(pitch, 0.2, 2.76, 2.4, 0.05).level(0.7),
		metal(pitch+fifth+p.spread(0.4), 0.1).level(0.4),
		puff(2800, 0.03).level(0.5),
	)
}

// shieldBlock rings higher as the shield nears its end.
func shieldBlock(p *phrase) {
	const strongest = 6
	pitch := rung(c5, 2+strongest-p.step(strongest)) + p.spread(0.1)
	p.add(glass(pitch, 0.24).bent(-2, 0.012).fluttering(0.5, 33, 0).level(0.8), wood(c4+fifth+p.spread(2)).level(0.5))
}

func shieldBreak(p *phrase) {
	top := 5 + p.pick(4)
	p.add(wood(c4+third+p.spread(3)).level(0.7), hiss(5200, 0.28).opened(-1, 0.03).level(0.6))
	for i := range 3 {
		p.add(metal(rung(c5, top-2*i), 0.25).at(0.045 * float64(i)).level(0.5).panned(p.spread(0.5)))
	}
}

// split is a squelch, and two wobbling blobs that part to either side.
func split(p *phrase) {
	first := p.pick(3)
	p.add(puff(500, 0.14).opened(2, 0.025).level(0.6), tone(rung(c3, 2+first), 0.2).bent(14, 0.025).level(0.6))
	for i, side := range [...]float64{-0.4, 0.4} {
		blob := mellowed(triangleWave, rung(c4, 3+first+2*i), 3, 0.26).bent(-octave, 0.025).warbling(5, 21)
		p.add(blob.at(0.07 + 0.08*float64(i)).level(0.55).panned(side))
	}
}

func moan(pitch float64) note { return struck(pitch, 0, 2, 0.5, 0).warbling(0.6, 6.5).wet(0.8) }

// fadeOut sinks and dies away, and fadeIn is its mirror, so the ear can tell which way a monster went.
func fadeOut(p *phrase) {
	pitch := rung(c5, 2+p.pick(3))
	p.doubled(moan(pitch).shaped(0.005, 0.32, 0.35).sliding(-octave).level(0.7))
	p.add(puff(500, 0.7).opened(2.5, 0.18).level(0.3).wet(0.6))
}

func fadeIn(p *phrase) {
	const swell = 0.3
	pitch := rung(c5, 2+p.pick(3))
	p.add(
		tone(pitch-octave, 0.15).level(0.3),
		moan(pitch-octave).shaped(swell, 0, 0.15).sliding(octave).level(0.6),
		whoosh(600, 2, swell).level(0.3),
		marimba(pitch, 0.25).at(swell).level(0.6),
	)
}

// stampede is a snort and a squeal, then hooves that gather speed.
func stampede(p *phrase) {
	p.add(
		puff(900, 0.16).fluttering(0.8, 42, 0).level(0.8),
		throat(rung(c4, p.pick(3)), 1100, 0.16).bent(-fifth, 0.06).fluttering(0.5, 34, 0).at(0.05).level(0.6),
	)
	for i, at := range [...]float64{0.2, 0.28, 0.42, 0.49, 0.6, 0.66} {
		p.add(wood(c3 + fifth - 3*float64(i%2) + p.spread(1)).at(at).level(0.6 + 0.07*float64(i)))
	}
}

// monsterHeal is breathy and in the minor, so that it is never taken for good news.
func monsterHeal(p *phrase) {
	p.add(puff(1300+p.spread(300), 0.35).opened(-1, 0.1).level(0.3))
	for i, pitch := range [...]float64{c4 + sixth, c5, c5 + third} {
		p.add(clarinet(pitch, 0.12).bent(-2, 0.03).warbling(0.8, 11).at(0.09 * float64(i)).level(0.9))
	}
}

// healStolen begins as monsterHeal does, is sucked away, and ends in the major.
func healStolen(p *phrase) {
	p.add(
		reed(c4+sixth, 0.05).level(0.4),
		tone(c4+sixth, 0).shaped(0.02, 0.14, 0.06).sliding(octave+minorThird).at(0.06).level(0.5),
		puff(2600+p.spread(400), 0.25).opened(-2.2, 0.08).level(0.4),
		chime(c6, 0.4).at(0.22).level(0.45), chime(c6+third, 0.55).at(0.29).level(0.45),
	)
}

// flap is one beat of a leathery wing.
func flap(hz, decay float64) note {
	return puff(hz, decay).opened(1.6, decay/5).shaped(0.01, decay/5, decay)
}

func wings(p *phrase) {
	beat := 0.095 + p.spread(0.012)
	for i := range 4 {
		p.add(flap(520, 0.12).at(beat * float64(i)).level(1.3 - 0.15*float64(i)))
	}
	p.add(tone(rung(c7, p.pick(3)), 0.1).bent(5, 0.02).at(0.14).level(0.2))
}

// swarm is many small voices chattering.
func swarm(p *phrase) {
	p.add(puff(2600, 0.4).fluttering(0.95, 27, 0).level(0.35))
	for i := range 5 {
		p.add(throat(rung(c5, p.pick(5)), 1800, 0.015).bent(-5, 0.015).at(0.065 * float64(i)).level(0.6).panned(p.spread(0.4)))
	}
}

// dash is a rocket going by, which falls in pitch as it passes.
func dash(p *phrase) {
	p.add(
		puff(1600, 0.04).level(0.5),
		whoosh(4200, -1.6, 0.12).level(0.5),
		mellowed(sawWave, rung(c6, p.pick(3)), 2, 0).shaped(0.08, 0.14, 0.2).sliding(-octave).level(0.4),
	)
}

// monsterBurst is a hollow pop, with pulp and seeds after it.
func monsterBurst(p *phrase) {
	p.add(
		thump(c2+sixth+p.spread(1), 0.3).level(0.7),
		marimba(rung(c4, p.pick(3)), 0.22).bent(octave, 0.012).level(0.6),
		puff(600, 0.4).opened(2.4, 0.04).fluttering(0.6, 36, 0).level(0.8),
	)
	p.clatter(3, c6, 0.3, 0.3)
}

// towerStun is a machine winding down, and stars that circle it.
func towerStun(p *phrase) {
	p.add(wood(c4).level(0.6), reed(c4+sixth, 0.26).sliding(-octave-fourth).fluttering(0.7, 26, -40).level(0.55))
	first := p.pick(2)
	for i := range 4 {
		side := 1 - 2*float64(i%2)
		p.add(chime(rung(c6, 3+first-i%2), 0.22).at(0.16 + 0.1*float64(i)).level(0.3 - 0.04*float64(i)).panned(0.5 * side))
	}
}

// newSpecies is three steps on tiptoe, a chord that asks a question, and the newcomer's cry.
func newSpecies(p *phrase) {
	const stride, species = 0.11, 15
	for i, pitch := range [...]float64{c3 + sixth, c4, c4 + third} {
		at := stride * float64(i)
		p.add(harp(pitch, 0.3).at(at).level(0.7), marimba(pitch+octave, 0.2).at(at).level(0.4))
	}
	const chordAt = 3 * stride
	for _, pitch := range [...]float64{c4 + sixth, c5 + second, c5 + third} {
		p.doubled(brass(pitch, 0.3).fluttering(0.45, 13, 0).at(chordAt).level(0.4))
	}
	p.add(thump(c2+sixth, 0.5).at(chordAt).level(0.6), glass(c6+sixth, 0.9).at(chordAt).level(0.25))
	which := p.step(species)
	cry := throat(rung(c4, which*3%10), 800+250*float64(which%4), 0.08).bent([...]float64{-fifth, fifth}[which%2], 0.05)
	for i := range 1 + which%3 {
		p.add(cry.at(0.8 + 0.14*float64(i)).level(0.8))
	}
}
