package synth

// summon is a puff of magic, and one more rising note for each star.
func summon(p *phrase) {
	stars := max(p.step(5), 1)
	first := p.pick(3)
	p.add(tone(rung(c4, 3+first), 0.2).bent(-octave, 0.03).level(0.7), puff(2400, 0.2).opened(-2, 0.05).level(0.3))
	for star := range stars {
		place := float64(star)
		p.add(chime(rung(c5, 3+first+2*star-star/2), 0.45+0.2*place).at(0.06 + 0.065*place).level(0.45))
	}
	if stars >= 3 {
		p.doubled(brass(c4+fifth, 0.05).level(0.4))
		p.doubled(brass(c5, 0.08*float64(stars)).at(0.13).level(0.45))
		p.sparkle(2*stars-3, 0.3, 0.45, 0.2)
	}
}

// merge slams, then rings one rung higher for each level. Past the top it keeps
// to the highest octave.
func merge(p *phrase) {
	const lowestLevel, rungs = 2, 10
	height := max(p.Step, lowestLevel) - lowestLevel
	if height >= rungs {
		height = rungs - len(pentatonic) + height%len(pentatonic)
	}
	p.add(thump(c2+fifth, 0.22).level(0.6), puff(1800, 0.07).level(0.4), hiss(6000, 0.35).at(0.04).level(0.12))
	for i := range 3 {
		pitch, at := rung(c4, 3+height+2*i), 0.05*float64(i)
		p.add(chime(pitch, 0.45+0.2*float64(i)).at(at).level(0.42), harp(pitch-octave, 0.4).at(at).level(0.25))
	}
}

func place(p *phrase) {
	p.add(thump(c2+fifth+p.spread(1), 0.2).level(0.7), wood(c4+p.spread(1)).level(0.55), puff(800, 0.14).level(0.35))
}

func pickUp(p *phrase) {
	p.add(marimba(rung(c5, p.pick(3)), 0.14).bent(-7, 0.02), puff(2000, 0.05).level(0.2))
}

func discard(p *phrase) {
	p.add(
		mellowed(triangleWave, c5, 3, 0).shaped(0.002, 0.13, 0.12).sliding(-octave-fourth).level(0.5),
		puff(600, 0.3).opened(2.4, 0.07).level(0.55),
		wood(c3+fifth+p.spread(1)).at(0.15).level(0.5),
	)
}

// equip is a buckle: a click, a clack and a ring.
func equip(p *phrase) {
	p.add(
		metal(c5+fifth+p.spread(0.3), 0.06).level(0.6), puff(3500, 0.025).level(0.4),
		wood(c4+third).at(0.06).level(0.7), metal(c6, 0.2).at(0.06).level(0.35),
		chime(c6+fifth, 0.4).at(0.07).level(0.25),
	)
}

func upgradeBought(p *phrase) {
	first := p.step(7)
	for i := range 3 {
		pitch, at := rung(c5, first+i+i/2), 0.045*float64(i)
		p.add(chime(pitch, 0.22+0.12*float64(i)).at(at).level(0.55), reed(pitch, 0.015).at(at).level(0.16))
	}
	p.add(metal(c7+p.spread(1), 0.05).level(0.2))
}

func refusal(p *phrase) {
	p.add(reed(c4-minorThird, 0.05).bent(1.5, 0.02), reed(c3+third, 0.09).bent(1.5, 0.02).at(0.11), wood(c3).level(0.5))
}

func click(p *phrase) {
	p.add(marimba(c5+fifth+p.spread(0.15), 0.07).bent(4, 0.004), wood(c4+fifth).level(0.35), puff(3500, 0.015).level(0.25))
}
