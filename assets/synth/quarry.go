package synth

// stoneShift is heard thirty times a second while a key repeats, so it is the shortest sound there is.
func stoneShift(p *phrase) {
	p.add(wood(c5+second+p.spread(0.4)).level(0.8), puff(2800, 0.03).level(0.25))
}

func stoneTurn(p *phrase) {
	p.add(marimba(rung(c5, 2+p.pick(2)), 0.12).bent(-5, 0.015), puff(1500, 0.07).opened(-1, 0.03).level(0.3))
}

func stoneHold(p *phrase) {
	p.add(whoosh(900, 1.4, 0.06).level(0.3), harp(c5, 0.2).level(0.6), harp(c5+fifth, 0.3).at(0.06).level(0.6))
}

func stoneSet(p *phrase) {
	p.add(thump(c3+p.spread(1), 0.12).level(0.6), wood(c4+p.spread(1)).level(0.6), puff(1100, 0.08).level(0.3))
}

// stoneSlam is a thud, a knock, and grit that settles.
func stoneSlam(p *phrase) {
	p.add(thump(c2+p.spread(1), 0.32).level(0.9), wood(c3+fifth+p.spread(1)).level(0.6), rumble(500, 0.22).opened(2.5, 0.03).level(0.3))
	p.clatter(3, c5, 0.2, 0.14)
}

// rowsBurst cracks, then crumbles under a run of bells that is longer for each row.
func rowsBurst(p *phrase) {
	const crumble = 0.08
	rows := max(p.step(3), 1)
	p.add(puff(3200, 0.05).level(0.5), thump(c2+fifth, 0.25).at(crumble).level(0.5), rumble(700, 0.35).opened(2, 0.05).at(crumble).level(0.2))
	p.clatter(3+2*rows, c4+fifth, 0.4, 0.25)
	for i := range rows + 2 {
		p.add(chime(rung(c5, rows-1+i+i/2), 0.4+0.1*float64(i)).at(crumble + 0.05*float64(i)).level(0.42))
	}
}

func fourRows(p *phrase) {
	p.add(puff(3200, 0.06).level(0.5))
	p.blast(0.08, 0.9, 0.9)
	p.clatter(10, c4+fifth, 0.7, 0.25)
	p.finale(p.brassBand([]call{
		{1, 0.6, []float64{c4 + fifth}}, {2, 0.6, []float64{c5}}, {3, 0.6, []float64{c5 + third}}, {4, 0.6, []float64{c5 + fifth}},
		{5, 6, highChord},
	}, 0.075), 2)
}

func levelUp(p *phrase) {
	for i := range 8 {
		p.add(harp(rung(c4, 3+i), 0.6).at(0.035 * float64(i)).level(0.5).panned(float64(i)/7 - 0.5))
	}
	p.add(chime(c6+fifth, 1).at(0.3).level(0.45))
	p.sparkle(4, 0.3, 0.4, 0.2)
}
