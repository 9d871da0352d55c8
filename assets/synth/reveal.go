package synth

import "mergekeep/sim/kind"

func shiver(p *phrase) {
	p.add(wood(c3 + fifth))
	p.clatter(5, c4, 0.28, 0.8)
	p.add(metal(c6+p.spread(1), 0.12).at(0.07).level(0.14), metal(c6+second+p.spread(1), 0.12).at(0.18).level(0.1))
}

func jump(p *phrase) {
	spring := mellowed(triangleWave, rung(c5, p.tier()), 4, 0).shaped(0.004, 0.09, 0.3)
	p.add(
		wood(c4).level(0.5),
		spring.bent(-19, 0.06).warbling(0.9, 24).level(0.6),
		whoosh(500, 2.6, 0.2).level(0.4).fluttering(0.5, 14, 0),
	)
}

func land(p *phrase) {
	weight := float64(p.tier())
	p.add(
		thump(c2, 0.34+0.05*weight).level(0.8+0.05*weight),
		wood(c3+fifth+p.spread(0.5)).level(0.6),
		puff(700, 0.2).opened(1.5, 0.02).level(0.45),
		metal(c5+sixth, 0.2).at(0.02).level(0.1),
		wood(c4).at(0.11).level(0.2),
	)
}

// tierChords climb I, IV, V, I, so that only a Legendary comes home.
var tierChords = [kind.TierCount]float64{c4, c4 + fourth, c4 + fifth, c5}

func upgradeChord(p *phrase) {
	const strum = 0.032
	root, richness := tierChords[p.tier()], float64(p.tier())
	p.gain *= 0.9 + 0.07*richness
	ladder := [...]float64{0, third, fifth, octave, octave + third, octave + fifth, 2 * octave}
	for i, interval := range ladder[:4+p.tier()] {
		place := float64(i)
		p.add(chime(root+interval, 1.2+0.15*richness).at(strum * place).level(0.5).panned(0.2*place - 0.5))
	}
	for _, interval := range ladder[:3] {
		p.doubled(brass(root+interval, 0.12+0.05*richness).level(0.26 + 0.03*richness))
	}
	p.add(harp(root-octave, 0.9).level(0.5))
	p.cymbal(0, 0.6+0.2*richness, 0.1+0.04*richness)
	p.sparkle(2*p.tier(), 0.22, 0.4, 0.16)
}

// charge climbs two octaves and falls silent just before its end, so that the burst hits harder.
func charge(p *phrase) {
	const breath, pips = 0.08, 12
	climb, strength := p.seconds()-breath, 0.8+0.1*float64(p.tier())
	rising := func(n note) note { return n.shaped(climb, 0, 0.08).sliding(2 * octave).level(strength).wet(0.1) }
	for _, pitch := range [...]float64{c3 + fifth, c4 + second} {
		p.doubled(rising(mellowed(sawWave, pitch, 2, 0)).swept(3.2).fluttering(0.55, 7, 22/climb).level(0.55))
	}
	p.add(
		rising(whoosh(400, 4, 0)).level(0.3),
		rising(rumble(140, 0)).fluttering(0.6, 9, 16/climb).level(1.2),
		tone(c3+fifth, 0).shaped(0.004, climb, 0.1).sliding(2*octave).level(0.16),
	)
	for i := range pips {
		progress := float64(i) / pips
		when := climb * progress * (1.6 - 0.6*progress)
		p.add(marimba(rung(c4, 3+i), 0.14).at(when).level(0.14 + 0.2*progress).panned(p.spread(0.6)))
	}
}

func burst(p *phrase) {
	tier := float64(p.tier())
	p.gain *= 0.7 + 0.1*tier
	p.blast(0, 0.8+0.35*tier, 0.7+0.08*tier)
	p.cymbal(0, 1+0.45*tier, 0.2+0.06*tier)
	p.add(puff(2200, 0.07).level(0.5))
	chord := [...]float64{c4, c4 + fifth, c5, c5 + third, c5 + fifth, c6}
	for _, pitch := range chord[:3+p.tier()] {
		p.doubled(harp(pitch, 0).shaped(0, 0.06+0.04*tier, 1.3+0.3*tier).opened(3, 0.2).level(0.22 + 0.02*tier))
	}
	for wave := range p.tier() { // one more shock wave for each tier
		after := 0.13 * float64(wave+1)
		p.add(thump(c2, 0.45).at(after).level(0.4), puff(500, 0.5).opened(3, 0.08).at(after).level(0.2).panned(p.spread(0.8)))
	}
	p.sparkle(5+4*p.tier(), 0.08, 0.55+0.25*tier, 0.16)
}

func cardWhoosh(p *phrase) {
	start := 700 + 90*float64(p.step(8))
	p.add(puff(3000, 0.04).level(0.35), whoosh(start, 2, 0.11).level(0.8))
}

func cardPop(p *phrase) {
	pitch := rung(c5, p.step(9))
	p.add(
		tone(pitch, 0.16).bent(-14, 0.012).level(0.8),
		chime(pitch+octave, 0.45).at(0.02).level(0.25),
		thump(c3, 0.12).level(0.4),
		puff(2500, 0.03).level(0.3),
	)
}

func newBadge(p *phrase) {
	p.add(wood(c5).level(0.6))
	for i, pitch := range [...]float64{c6, c6 + third, c6 + fifth, c7} {
		p.add(chime(pitch, 0.3+0.2*float64(i)).at(0.055 * float64(i)).level(0.6))
	}
	p.sparkle(3, 0.25, 0.25, 0.2)
}

// risingRun climbs the scale to a top rung, then turns about it rather than growing shrill.
func (p *phrase) risingRun(c float64, top int) float64 {
	const turn = 3
	if p.Step > top {
		return rung(c, top-(p.Step-top)%turn)
	}
	return rung(c, p.step(top))
}

func countTick(p *phrase) {
	p.add(marimba(p.risingRun(c5, 10), 0.08), puff(4000, 0.015).level(0.25))
}

func coinChime(p *phrase) {
	pitch := p.risingRun(c6, 7) + p.spread(0.05)
	p.add(
		chime(pitch, 0.4).level(0.75),
		chime(pitch+octave, 0.3).at(0.04).level(0.25),
		metal(c7+fifth+p.spread(2), 0.06).level(0.25),
	)
}

func gemChime(p *phrase) {
	pitch := p.risingRun(c6, 8)
	p.doubled(glass(pitch, 0.85))
	p.add(tone(pitch+octave, 0.5).at(0.03).level(0.22).wet(0.7), tone(pitch-octave, 0.25).level(0.3))
}

func letterSlam(p *phrase) {
	p.add(
		thump(c2+fifth, 0.16).level(0.7),
		marimba(p.risingRun(c4, 10), 0.2).level(0.6),
		puff(1500+p.spread(300), 0.05).level(0.4),
	)
}

// medalRing is a struck disc, whose slightly mistuned partials beat as it turns.
func medalRing(p *phrase) {
	pitch := rung(c5, 3+p.tier())
	p.doubled(chime(pitch, 2.2).fluttering(0.35, 6, -1.5))
	p.add(
		glass(pitch+octave, 1.4).level(0.3),
		tone(pitch+17.6, 0.6).level(0.2),
		metal(pitch+fifth, 0.2).level(0.4),
		tone(pitch-octave, 1.4).level(0.3),
	)
}
