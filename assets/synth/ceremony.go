package synth

import "mergekeep/sim/kind"

// A call is one note of a fanfare, with the harmony beneath it. Times are in beats.
type call struct {
	beat, length float64
	pitches      []float64 // the tune first
}

var (
	homeChord = []float64{c5, c4 + fifth, c4 + third}
	highChord = []float64{c6, c5 + fifth, c5 + third, c5, c4}

	fanfares = [kind.TierCount][]call{
		kind.Common: {
			{0, 0.6, []float64{c4 + fifth}},
			{1, 3, homeChord},
		},
		kind.Rare: {
			{0, 0.6, []float64{c4 + fifth}}, {1, 0.6, []float64{c5}},
			{2, 4, []float64{c5 + third, c5, c4 + fifth, c4}},
		},
		kind.Epic: {
			{0, 0.6, []float64{c4 + fifth}}, {1, 0.6, []float64{c5}}, {2, 0.6, []float64{c5 + third}},
			{3, 1.5, []float64{c5 + fourth, c5, c4 + sixth}}, {5, 0.6, []float64{c5 + third}},
			{6, 6, []float64{c5 + fifth, c5 + third, c5, c4}},
		},
		kind.Legendary: {
			{0, 0.6, []float64{c5}}, {1, 0.6, []float64{c5 + third}}, {2, 0.6, []float64{c5 + fifth}},
			{3, 2.4, []float64{c5 + sixth, c5 + fourth, c5, c4 + fourth}},
			{6, 2.4, []float64{c6 - 1, c5 + fifth, c5 + second, c4 + fifth}},
			{9, 8, highChord},
		},
	}

	victoryMarch = []call{
		{0, 2, homeChord}, {3, 0.6, []float64{c4 + fifth}}, {4, 0.6, []float64{c5}}, {5, 0.6, []float64{c5 + second}},
		{6, 3, []float64{c5 + third, c5, c4 + fifth}}, {10, 1.2, []float64{c5 + fifth}},
		{12, 3, []float64{c5 + sixth, c5 + fourth, c5, c4 + fourth}}, {16, 1.2, []float64{c5 + fourth}},
		{18, 1.4, []float64{c5 + fifth, c5 + second, c5 - 1}},
		{20, 1.4, []float64{c5 + sixth, c5 + fourth}}, {22, 1.4, []float64{c6 - 1, c5 + fifth}},
		{24, 11, highChord},
	}

	lament = []call{
		{2, 1.7, []float64{c4 + third, c4, c3 + sixth}}, {4, 1.7, []float64{c4 + second, c3 + sixth, c3 + fourth}},
		{6, 1.7, []float64{c4 - 1, c3 + fifth, c3 + third}}, {8, 5, []float64{c3 + sixth, c3 + third, c3, c2 + sixth}},
	}
)

// brassBand plays calls with the tune doubled, and returns when the last one starts.
func (p *phrase) brassBand(calls []call, beatSeconds float64) (last float64) {
	for _, c := range calls {
		last = c.beat * beatSeconds
		hold := c.length * beatSeconds
		p.doubled(brass(c.pitches[0], hold).at(last).level(0.7))
		for i, pitch := range c.pitches[1:] {
			p.add(brass(pitch, hold).at(last).level(0.36).panned(0.5 - float64(i%2)))
		}
	}
	return last
}

// finale is the drum, cymbal and bells on a fanfare's last chord.
func (p *phrase) finale(at float64, grandeur int) {
	size := float64(grandeur)
	p.add(thump(c2, 0.7+0.2*size).bent(6, 0.03).at(at).level(0.5+0.1*size), chime(c6, 1.5).at(at).level(0.35))
	p.cymbal(at, 1+0.5*size, 0.1+0.07*size)
	p.sparkle(3*grandeur, at+0.1, 0.3*size, 0.22)
}

func fanfare(p *phrase) {
	p.finale(p.brassBand(fanfares[p.tier()], 0.095), p.tier())
}

func victory(p *phrase) {
	const beat = 0.115
	for bar := range 4 {
		at := 6 * beat * float64(bar)
		p.add(thump(c2+fifth*float64(bar%2), 0.5).at(at).level(0.6), puff(2200, 0.18).at(at+3*beat).level(0.3))
	}
	p.cymbal(0, 1.2, 0.2)
	p.finale(p.brassBand(victoryMarch, beat), 4)
}

func gameOver(p *phrase) {
	p.blast(0, 1.6, 0.9)
	p.clatter(9, c3+fifth, 0.9, 0.4)
	p.gain *= 0.7
	last := p.brassBand(lament, 0.26)
	p.add(metal(c3+sixth, 3).at(last).level(0.4), thump(c1+sixth, 1.5).at(last).level(0.6))
}

// heroStage is a gong, a harp's sweep, and a wide chord that swells behind them.
func heroStage(p *phrase) {
	p.add(thump(c2, 2).bent(5, 0.05).level(0.6), chime(c4, 3).level(0.4))
	for i := range 13 {
		place := float64(i)
		p.add(harp(rung(c4, i), 1.2).at(0.045 * place).level(0.36).panned(place/8 - 0.75))
	}
	for _, pitch := range [...]float64{c3, c4, c4 + fifth, c5 + second, c5 + third, c5 + fifth} {
		p.doubled(violins(pitch, 0.7, 1.5).level(0.24))
	}
	p.add(whoosh(2500, 1.5, 0.6).shaped(0.6, 0, 2).level(0.1))
	p.sparkle(10, 0.65, 2, 0.22)
}
