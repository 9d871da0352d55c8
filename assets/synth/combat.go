package synth

import "mergekeep/sim/kind"

// shot gives each attribute its own register and texture, so that a mixed defence stays legible.
func shot(p *phrase) {
	drift, choice := p.spread(0.25), p.pick(3)
	switch p.attribute() {
	case kind.Plain: // a bowstring
		p.add(harp(rung(c4, 2+choice), 0.16).bent(5, 0.01), puff(2400, 0.07).opened(drift-1, 0.02).level(0.35))
	case kind.Water: // a bubble
		p.add(
			tone(rung(c5, 2+choice), 0.16).bent(-13, 0.028).level(0.8),
			tone(rung(c6, choice), 0.08).bent(-9, 0.015).at(0.05).level(0.25),
		)
	case kind.Fire: // a gout of flame
		p.add(puff(700, 0).shaped(0.012, 0.04, 0.26).opened(1.6+drift, 0.06).fluttering(0.5, 38, 0), rumble(260, 0.22).level(0.8))
	case kind.Bomb: // a mortar's hollow cough
		p.add(thump(c3+drift, 0.2).level(0.8), tone(rung(c4, choice), 0.13).bent(-10, 0.02).level(0.45), puff(600, 0.1).level(0.6))
	case kind.Ball: // rubber
		p.add(mellowed(triangleWave, rung(c5, choice), 3, 0.15).bent(-7, 0.02).warbling(4, 30))
	case kind.Power: // a bolt
		p.add(
			mellowed(sawWave, rung(c3, choice), 7, 0.26).bent(27, 0.03).opened(2, 0.04).level(0.8),
			thump(c2+fifth, 0.16).level(0.5),
		)
	case kind.Wall: // a slung stone
		p.add(wood(c3+fifth+4*drift), whoosh(300, 1.2, 0.07).level(0.8))
	case kind.Blood: // a bat's cry
		p.add(
			struck(rung(c5, 4+choice), 0.22, 0.5, 1.3, 0.1).bent(6, 0.04).fluttering(0.6, 45, 0).level(0.7),
			hiss(4500, 0.08).level(0.25),
		)
	}
}

func impact(p *phrase) {
	drift, choice := p.spread(1.5), p.pick(3)
	switch p.attribute() {
	case kind.Plain:
		p.add(wood(c4+drift).level(0.7), puff(1500, 0.05).level(0.5))
	case kind.Water: // a splash and its drops
		p.add(puff(2000, 0.24).opened(1.2, 0.04).level(0.5))
		for drop := range 2 {
			p.add(tone(rung(c6, p.pick(4)), 0.07).bent(-8, 0.012).at(0.035 + 0.05*float64(drop)).level(0.3))
		}
	case kind.Fire: // a flare and its crackle
		p.add(rumble(500, 0.25).opened(2, 0.04).level(0.5))
		for spark := range 3 {
			p.add(puff(3500+p.spread(1200), 0.02).at(0.04 + 0.045*float64(spark) + p.spread(0.015)).level(0.45))
		}
	case kind.Bomb:
		p.add(thump(c2+drift, 0.45), rumble(300, 0.55).opened(3.3, 0.05).level(0.55).wet(0.25))
	case kind.Ball: // a bounce and a smaller one
		bounce := marimba(rung(c4, 3+choice), 0.13).bent(7, 0.012)
		p.add(bounce.level(0.8), bounce.at(0.075).level(0.3))
	case kind.Power: // a hammer on an anvil
		p.add(thump(c2+fifth+drift, 0.22).level(0.8), metal(rung(c4, 3+choice), 0.24).level(0.4), puff(1800, 0.07).level(0.5))
	case kind.Wall: // masonry settling
		p.add(thump(c2+third+drift, 0.2).level(0.7), puff(450, 0.25).fluttering(0.7, 28, 0))
		p.clatter(2, c4, 0.13, 0.6)
	case kind.Blood: // a sip
		p.add(puff(1500, 0.13).opened(-2, 0.03).level(0.6), tone(rung(c4, 2+choice), 0.2).bent(-9, 0.04).level(0.6))
	}
}

func critical(p *phrase) {
	p.add(
		puff(3200+p.spread(500), 0.07).level(0.6),
		thump(c2+sixth+p.spread(3), 0.2).level(0.6),
		metal(rung(c6, 2+p.pick(3)), 0.35).level(0.5),
	)
}

// kill is a pop, a puff of smoke and a small coin.
func kill(p *phrase) {
	choice := p.pick(5)
	p.add(
		tone(rung(c4, 2+choice), 0.14).bent(15, 0.016).level(0.7),
		puff(900, 0.16).opened(1.4, 0.03).level(0.35),
		chime(rung(c6, 2+choice), 0.26).at(0.06).level(0.2),
	)
}

func jackpot(p *phrase) {
	first := p.pick(2)
	for i := range 7 {
		p.add(chime(rung(c6, first+i), 0.45).at(0.042 * float64(i)).level(0.6).panned(p.spread(0.4)))
	}
	p.add(metal(c6, 0.1).level(0.4), hiss(7000, 0.5).fluttering(0.8, 24, 0).level(0.25))
}

func itemDrop(p *phrase) {
	choice := p.pick(3)
	p.add(marimba(rung(c5, 3+choice), 0.15).level(0.7), glass(rung(c6, 1+choice), 0.4).at(0.07).level(0.6))
}

func castleHit(p *phrase) {
	p.add(
		thump(c2-third+p.spread(1.5), 0.32).level(0.7),
		wood(c3+fifth+p.spread(4)).level(0.9),
		puff(520, 0.3).opened(1.7, 0.03).fluttering(0.5, 31, 0).level(0.8),
	)
	p.clatter(3, c4+third, 0.24, 0.3)
}

// castleWarning is the tower's alarm bell over a heartbeat.
func castleWarning(p *phrase) {
	for stroke, pitch := range [...]float64{c5 + sixth, c5 + third, c5 + sixth, c5 + third} {
		at := 0.17 * float64(stroke)
		p.add(metal(pitch, 0.7).at(at).level(0.4), reed(pitch, 0.09).at(at).level(0.22))
	}
	p.add(thump(c1+sixth, 0.3).level(0.7), thump(c1+sixth, 0.35).at(0.2).level(0.55))
}

var waveCall = []call{
	{0, 0.6, []float64{c4 + third}}, {1, 0.6, []float64{c4 + third}},
	{2, 4, []float64{c4 + sixth, c4 + third, c3 + sixth}},
}

func waveStart(p *phrase) {
	last := p.brassBand(waveCall, 0.12)
	p.add(thump(c2+third, 0.3).level(0.5), thump(c2+sixth, 0.6).at(last).level(0.7))
	p.cymbal(last, 0.9, 0.12)
}

// bossHorn is two blasts of a great horn in open fifths, each over a war drum.
func bossHorn(p *phrase) {
	for _, blow := range [...]struct{ at, hold, pitch float64 }{{0, 0.38, c2 + third}, {0.55, 1.15, c2 + sixth}} {
		for _, interval := range [...]float64{0, fifth, octave} {
			horn := brass(blow.pitch+interval, blow.hold).bent(-2, 0.07).opened(-2.4, 0.13).at(blow.at)
			horn.cutoff, horn.q, horn.decay = 1100, 1.6, 0.9
			p.doubled(horn.level(0.45))
		}
		p.add(thump(c1+sixth, 0.9).at(blow.at).level(0.7), rumble(400, 0.5).opened(2, 0.03).at(blow.at).level(0.4))
	}
}

// bossDeath is a falling groan, two small blasts and a great one.
func bossDeath(p *phrase) {
	const last = 0.4
	p.doubled(mellowed(sawWave, c3+sixth, 5, 0).shaped(0.01, last, 0.3).sliding(-octave-fourth).warbling(1.2, 19).level(0.4))
	p.blast(0, 0.5, 0.7)
	p.blast(last/2, 0.4, 0.5)
	p.blast(last, 1.5, 1)
	p.cymbal(last, 1.4, 0.16)
	p.sparkle(7, last+0.1, 0.6, 0.15)
}

func chestDrop(p *phrase) {
	p.add(thump(c2, 0.4).level(0.8), wood(c3+fifth).level(0.7), metal(c5+fifth, 0.2).level(0.15), wood(c4).at(0.14).level(0.35))
	for i, pitch := range [...]float64{c5 + fifth, c6, c6 + third, c6 + fifth} {
		p.add(glass(pitch, 0.9).at(0.16 + 0.07*float64(i)).level(0.28))
	}
}
