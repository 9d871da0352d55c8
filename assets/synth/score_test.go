package synth

import (
	"math"
	"math/bits"
)

// A heardBar is what the band played between two bar lines.
type heardBar struct {
	passage
	at     float64
	number int
	// notes has a bit for each pitch that begins at each step, whatever plays it, and tune has the tune's alone.
	notes, tune pitchGrid
}

type pitchGrid [maxStepsPerBar][2]uint64

func (g *pitchGrid) add(step int, pitch float64) {
	key := int(math.Round(pitch))
	g[step][key/64] |= 1 << (key % 64)
}

func (g *pitchGrid) shared(other *pitchGrid) (count int) {
	for step := range g {
		count += bits.OnesCount64(g[step][0]&other[step][0]) + bits.OnesCount64(g[step][1]&other[step][1])
	}
	return count
}

// pitched leaves out drums, which are noise or fall a long way onto their pitch.
func pitched(n note) bool { return n.wave != noiseWave && math.Abs(n.bend) < 3 }

// transcribe writes down a run's notes without mixing them, which is far quicker.
func transcribe(seconds float64, run func(at float64) Battle) []heardBar {
	return transcribePiece(run(0).Theme.piece(), seconds, run)
}

func transcribePiece(home *piece, seconds float64, run func(at float64) Battle) (bars []heardBar) {
	b := newBand()
	b.playing, b.conductor.home = home, home
	for b.untilStep < seconds {
		at, step := b.untilStep, b.step
		b.follow(run(at))
		b.danger, b.voices = b.wantedDanger, b.voices[:0]
		if b.playStep(); step == 0 {
			bars = append(bars, heardBar{passage: b.conductor.passage, at: at, number: b.conductor.bar})
		}
		bar := &bars[len(bars)-1]
		for i := range b.voices {
			if n := b.voices[i].note; pitched(n) {
				bar.notes.add(step, n.pitch)
			}
		}
		if n := b.tune[step]; n.steps > 0 {
			bar.tune.add(step, n.pitch)
		}
	}
	return bars
}

// siege is a run whose waves last 70 s. Each has a boss from 30 s to 58 s, and the twelfth wins.
func siege(theme Theme) func(at float64) Battle {
	return func(at float64) Battle {
		wave, into := 1+int(at/70), math.Mod(at, 70)
		b := Battle{Theme: theme, Seconds: at, Wave: wave, LastWave: 12, Danger: 0.2, Won: at >= 11*70+58}
		if into >= 30 && into < 58 {
			b.Boss, b.SecondPhase, b.Danger = wave, into >= 46, 0.6
		}
		return b
	}
}

// standing is a run in which nothing changes, so the music has to vary by itself.
func standing(b Battle) func(float64) Battle { return func(float64) Battle { return b } }

// likestMinutes lays the minute from every bar line over the minute from every later one. It gives
// the greatest share of their notes that two have in common, and when those two begin.
func likestMinutes(bars []heardBar, part func(*heardBar) *pitchGrid) (share, first, second float64) {
	before := make([]int, len(bars)+1) // notes before each bar
	for i := range bars {
		before[i+1] = before[i] + part(&bars[i]).shared(part(&bars[i]))
	}
	common := make([]int, len(bars)+1)
	for lag := 1; lag < len(bars); lag++ {
		for i := range len(bars) - lag {
			common[i+1] = common[i] + part(&bars[i]).shared(part(&bars[i+lag]))
		}
		for from, to := 0, 0; to+lag < len(bars); to++ {
			for ; bars[to].at-bars[from].at >= 60; from++ {
				all := before[to] - before[from] + before[to+lag] - before[from+lag]
				if s := 2 * float64(common[to]-common[from]) / float64(all); s > share {
					share, first, second = s, bars[from].at, bars[from+lag].at
				}
			}
		}
	}
	return share, first, second
}
