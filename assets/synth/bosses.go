package synth

// bossWarning is the same for every boss, so that it is learnt once. Two whoops, which nothing else
// in the game makes, are followed by pips that quicken until the move lands.
func bossWarning(p *phrase) {
	const whoopSeconds, breath, fastest = 0.22, 0.07, 0.07
	for i := range 2 {
		at := whoopSeconds * float64(i)
		p.doubled(reed(c5+sixth, 0.14).bent(-octave, 0.04).at(at).level(0.6))
		p.add(brass(c4+sixth, 0.1).bent(-octave, 0.04).at(at).level(0.4), thump(c2+sixth, 0.2).at(at).level(0.5))
	}
	end := p.seconds() - breath
	p.add(mellowed(sawWave, c2+sixth, 4, 0).shaped(end, 0, 0.08).swept(1.5).fluttering(0.6, 6, 12/end).level(0.4))
	// The pips are placed backwards from the end, so the last always comes just before the move.
	gap := fastest
	for at := end - fastest; at > 2*whoopSeconds+breath; at -= gap {
		p.add(reed(c6+third, 0.035).at(at).level(0.35 + 0.3*at/end))
		gap *= 1.25
	}
}

// swallow is a tongue's lash, a gulp in two falls, and a croak.
func swallow(p *phrase) {
	p.add(
		puff(2400, 0.08).level(0.5),
		tone(c4, 0).shaped(0.004, 0.14, 0.05).sliding(2*octave).warbling(2, 30).level(0.4),
		wood(c4+p.spread(1)).at(0.16).level(0.7), puff(700, 0.2).opened(2, 0.03).at(0.16).level(0.6),
	)
	for i, pitch := range [...]float64{c3 + sixth, c3} {
		at := 0.3 + 0.17*float64(i)
		p.add(thump(pitch, 0.3).bent(19, 0.04).at(at).level(0.7), bubble(pitch+octave).at(at+0.07).level(0.5))
	}
	p.doubled(throat(c2+sixth, 520, 0.28).bent(-3, 0.1).fluttering(0.9, 23, 0).at(0.75).level(1.1))
}

// clubBlow is timber on earth: one great blow, a rebound and falling stones.
func clubBlow(p *phrase) {
	p.blast(0, 0.8, 0.8)
	p.add(
		wood(c3+p.spread(1)), marimba(c3+fifth, 0.4).level(0.6), puff(1400, 0.1).level(0.7),
		thump(c2+third, 0.3).at(0.24).level(0.45), wood(c3+third).at(0.24).level(0.6),
	)
	p.clatter(7, c4+fifth, 0.7, 0.35)
}

// groundFire is a splash of lava, and flames that catch and go on crackling.
func groundFire(p *phrase) {
	p.add(thump(c2, 0.6).level(0.6), puff(900, 0.2).opened(1.5, 0.03).level(0.5), hiss(4500, 1.4).at(0.1).level(0.15))
	for _, side := range [...]float64{-0.5, 0.5} {
		p.add(rumble(1100, 0).shaped(0.14, 0.25, 1.4).opened(-2.4, 0.12).fluttering(0.45, 13+4*side, 0).level(0.55).panned(side))
	}
	p.doubled(throat(c2+third, 420, 0.4).bent(fifth, 0.12).level(0.7))
	p.crackle(12, 3000, 1.4, 0.6)
}

// takeFlight is three great wingbeats and a screech, which small voices answer.
func takeFlight(p *phrase) {
	for i := range 3 {
		at := 0.24 * float64(i)
		p.add(flap(260+60*float64(i), 0.35).at(at).level(1.4), thump(c2+second*float64(i), 0.2).at(at).level(0.4))
	}
	p.doubled(throat(c6+third, 2400, 0.38).bent(-octave, 0.06).sliding(-third).warbling(0.7, 27).at(0.2).level(0.5))
	for i := range 4 {
		p.add(tone(rung(c7, p.pick(4)), 0.12).bent(5, 0.02).at(0.78 + 0.08*float64(i)).level(0.18).panned(p.spread(0.8)))
	}
}

// release is a retch, a cork's pop, and a glad rise as the tower lands.
func release(p *phrase) {
	const pop = 0.17
	p.add(
		thump(c3, 0.15).level(0.4), throat(c3, 600, pop).sliding(fifth).swept(1).fluttering(0.8, 29, 0).level(0.8),
		bubble(c5+fifth).at(pop), puff(1600+p.spread(300), 0.12).at(pop).level(0.5),
	)
	for i, pitch := range [...]float64{c5 + fifth, c6, c6 + third} {
		p.add(chime(pitch, 0.7).at(pop + 0.13 + 0.07*float64(i)).level(0.4))
	}
}

// secondPhase is a roar, and the boss's horn climbing by the key's one low semitone, from E to F.
func secondPhase(p *phrase) {
	const climb = 0.75
	p.blast(0, 0.7, 0.6)
	p.doubled(throat(c3+third, 650, 0.55).bent(-fifth, 0.12).swept(0.8).fluttering(0.7, 31, 0).level(0.9))
	p.add(puff(1000, 0).shaped(0.1, 0.4, 0.4).swept(0.8).fluttering(0.7, 31, 0).level(0.35))
	for i, pitch := range [...]float64{c3 + third, c3 + fourth, c3 + sixth} {
		at, hold := climb+0.2*float64(i), [...]float64{0.1, 0.1, 0.65}[i]
		for _, interval := range [...]float64{-octave, 0, fifth} {
			p.doubled(brass(pitch+interval, hold).at(at).level(0.42))
		}
		p.add(thump(c2-minorThird, 0.5).at(at).level(0.55))
	}
	p.cymbal(climb+0.4, 1.4, 0.18)
}
