package synth

import (
	"hash/crc32"

	"mergekeep/sim/kind"
)

// A motif is the three notes by which a relic is known, their rhythm, and the instrument that plays them.
type motif struct {
	instrument int
	rungs      [3]int
	beats      [3]float64
}

var motifInstruments = [...]func(pitch, decay float64) note{
	chime,
	marimba,
	func(pitch, decay float64) note { return harp(pitch, decay).level(1.2) },
	func(pitch, decay float64) note { return mellowed(squareWave, pitch, 3.5, decay).level(0.75) },
	func(pitch, decay float64) note { return struck(pitch, decay, 0.5, 1.4, decay/3).wet(0.3) },
}

// motifOf draws a motif from a relic's id, so a player's own relic has one too.
func motifOf(id string) motif {
	const notes = len(pentatonic)
	sum := ^uint32(0)
	for i := range len(id) { // Converting the id to bytes for crc32.Checksum would allocate.
		sum = crc32.IEEETable[byte(sum)^id[i]] ^ sum>>8
	}
	d := newDice(sum)
	m := motif{instrument: d.pick(len(motifInstruments))}
	m.rungs[0] = d.pick(notes)
	for i := 1; i < len(m.rungs); i++ {
		m.rungs[i] = (m.rungs[i-1] + 1 + d.pick(notes-1)) % notes
	}
	m.beats = [...]float64{0, 0.6 + 0.4*float64(d.pick(3)), 2}
	return m
}

// motif plays the relic's notes, lifted by some rungs of the scale.
func (p *phrase) motif(lift int, at, stride, decay, gain float64) {
	m := motifOf(p.Relic)
	for i, step := range m.rungs {
		p.add(motifInstruments[m.instrument](rung(c5, step+lift), decay).at(at + stride*m.beats[i]).level(gain))
	}
}

// relicDeal sets a relic down on a chord that is fuller for each rarity.
func relicDeal(p *phrase) {
	rarity := float64(p.tier())
	p.gain *= 0.8 + 0.1*rarity
	p.add(thump(c3, 0.2).level(0.6), puff(2200, 0.06).level(0.4))
	p.motif(0, 0.02, 0.06, 0.4+0.15*rarity, 0.5)
	for _, pitch := range []float64{c4, c4 + fifth, c5 + third, c6}[:1+p.tier()] {
		p.doubled(harp(pitch, 0.7+0.3*rarity).level(0.3))
	}
	p.sparkle(2*p.tier(), 0.2, 0.35, 0.15)
}

func relicHover(p *phrase) {
	p.add(puff(3500, 0.02).level(0.2))
	p.motif(0, 0, 0.075, 0.35+0.08*float64(p.tier()), 0.7)
	p.sparkle(p.tier(), 0.22, 0.2, 0.14)
}

// relicTaken is a clasp, the relic's motif in two octaves, and a chord that makes it the player's.
func relicTaken(p *phrase) {
	const stride, chordAt = 0.11, 0.4
	rarity := float64(p.tier())
	p.gain *= 0.8 + 0.08*rarity
	p.add(thump(c2+fifth, 0.3).level(0.6), metal(c6, 0.15).level(0.35), whoosh(800, 2.5, chordAt).level(0.15))
	p.motif(0, 0.04, stride, 0.6, 0.7)
	p.motif(len(pentatonic), 0.04, stride, 0.4, 0.2)
	chord := [...]float64{c5, c4 + fifth, c4 + third, c5 + third, c3, c5 + fifth}
	for _, pitch := range chord[:3+p.tier()] {
		p.doubled(violins(pitch, 0.05, 0.2+0.2*rarity).at(chordAt).level(0.24))
		if p.tier() >= int(kind.Epic) {
			p.add(brass(pitch, 0.25*rarity).at(chordAt).level(0.22))
		}
	}
	p.finale(chordAt, p.tier())
}

// deepestChain is the last link of a chain that climbs.
const deepestChain = 4

// links is how many relics came before this one in its chain.
func (c Cue) links() int { return max(c.step(deepestChain), 1) - 1 }

// relicLane keeps a busy relic from silencing most others of its family, or the chain that it begins.
func relicLane(c Cue) int {
	if links := c.links(); links > 0 {
		return lanes - links
	}
	return motifOf(c.Relic).rungs[0]
}

// relicActs plays a family's sound and the relic's motif. A chain happens in one tick, so each link's
// motif waits for the one before, and is higher and stronger.
func (p *phrase) relicActs(family ...note) {
	const stride, rungsPerLink = 0.045, 3
	links := p.links()
	p.add(family...)
	p.motif(rungsPerLink*links, 0.015+3*stride*float64(links), stride, 0.16+0.06*float64(links), 0.6+0.15*float64(links))
}

func relicStrike(p *phrase) {
	p.relicActs(thump(c3+p.spread(2), 0.16).level(0.6), puff(1400, 0.1).opened(1.5, 0.02).level(0.5))
}

func relicFlame(p *phrase) {
	p.relicActs(puff(1300+p.spread(300), 0.3).opened(-1.6, 0.05).fluttering(0.6, 34, 0).level(1.2))
}

func relicWave(p *phrase) {
	p.relicActs(bubble(rung(c4, 2+p.pick(3))).level(0.6), puff(900, 0.32).opened(2, 0.08).level(0.5))
}

func relicBind(p *phrase) {
	p.relicActs(wood(c3+fifth+p.spread(2)).level(0.7), mellowed(sawWave, c3+sixth, 6, 0.3).fluttering(0.9, 40, 0).level(0.5))
}

func relicBlade(p *phrase) {
	p.relicActs(hiss(7000, 0.16).opened(-1.6, 0.03).level(0.9), metal(rung(c7, p.pick(3)), 0.25).level(0.25))
}

func relicHaste(p *phrase) {
	p.relicActs(whoosh(1500+p.spread(300), 1.5, 0).shaped(0.002, 0.1, 0.05).fluttering(1, 45, 0).level(0.7))
}

func relicBoon(p *phrase) {
	p.relicActs(tone(rung(c4, 2+p.pick(3)), 0.45).bent(-fourth, 0.05).level(0.5).wet(0.5))
}

func relicGold(p *phrase) {
	coin := metal(c7+fifth+p.spread(1), 0.14).level(0.4)
	p.relicActs(coin, coin.at(0.06), chime(c7, 0.5).at(0.16).level(0.4))
}

func relicLoss(p *phrase) {
	p.relicActs(metal(c7+p.spread(1), 0.1).level(0.35), reed(c4+third, 0.2).sliding(-fifth).at(0.05).level(0.5))
}
