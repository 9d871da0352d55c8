package synth

// steam is a spit, a long hiss and a kettle's whistle.
func steam(p *phrase) {
	p.add(
		puff(1500, 0.05).level(0.6),
		hiss(6000+p.spread(800), 0).shaped(0.02, 0.08, 0.5).opened(-1.2, 0.06).level(0.9),
		tone(rung(c6, 3+p.pick(3)), 0).shaped(0.07, 0.06, 0.25).bent(-3, 0.05).level(0.22),
	)
}

// shatter is stone cracking, and bright shards.
func shatter(p *phrase) {
	p.add(thump(c3+p.spread(2), 0.14).level(0.55), puff(3000, 0.06).level(0.8), hiss(8000, 0.3).fluttering(0.9, 47, 0).level(0.4))
	for i := range 3 {
		p.add(metal(rung(c7, p.pick(5)), 0.22).at(0.015 + 0.04*float64(i)).level(0.3).panned(p.spread(0.6)))
	}
}

// wildfire is a flame that catches and rushes outwards.
func wildfire(p *phrase) {
	p.add(
		thump(c2+sixth+p.spread(2), 0.2).level(0.4),
		puff(400, 0).shaped(0.06, 0.12, 0.4).swept(2+p.spread(0.4)).fluttering(0.5, 24, 0).level(1.3),
	)
	p.crackle(3, 3400, 0.4, 0.6)
}

// bounce is a stone skimming water. The hops of one shot come in one tick, so one cue plays them all.
func bounce(p *phrase) {
	first := p.pick(3)
	for i, at := range [...]float64{0, 0.085, 0.15} {
		p.add(marimba(rung(c5, 2+first+i), 0.16).bent(-8, 0.014).at(at).level(0.9 - 0.2*float64(i)))
	}
	p.add(puff(2600, 0.1).level(0.25))
}
