package synth

import (
	"math"
	"math/rand/v2"
)

func decibels(amplitude float64) float64 { return 20 * math.Log10(amplitude) }

// span cuts interleaved samples by seconds.
func span(samples []float32, from, to float64) []float32 {
	return samples[Channels*int(from*SampleRate) : Channels*int(to*SampleRate)]
}

func peakDB(samples []float32) float64 {
	peak := 0.0
	for _, sample := range samples {
		peak = max(peak, math.Abs(float64(sample))) // a NaN spreads
	}
	return decibels(peak)
}

func rmsDB(samples []float32) float64 {
	sum := 0.0
	for _, sample := range samples {
		sum += float64(sample * sample)
	}
	return decibels(math.Sqrt(sum / float64(len(samples))))
}

// semitones gives the power of each equal-tempered note from 131 Hz (C3) up
// five octaves, summed over windows of the given length.
func semitones(samples []float32, windowSeconds float64) (powers [60]float64) {
	window := make([]float64, int(windowSeconds*SampleRate))
	for ; len(samples) >= Channels*len(window); samples = samples[Channels*(len(window)/2):] {
		for i := range window {
			window[i] = float64(samples[2*i]+samples[2*i+1]) * (1 - math.Cos(2*math.Pi*float64(i)/float64(len(window))))
		}
		for i := range powers { // Goertzel's recurrence
			k := 2 * math.Cos(2*math.Pi*130.813*math.Exp2(float64(i)/12)/SampleRate)
			var a, b float64
			for _, x := range window {
				a, b = x+k*a-b, a
			}
			powers[i] += a*a + b*b - k*a*b
		}
	}
	return powers
}

// meanPitch is the centre of the notes' power, in semitones above C3.
func meanPitch(samples []float32) float64 {
	var sum, weight float64
	for i, power := range semitones(samples, 0.03) {
		sum, weight = sum+float64(i)*power, weight+power
	}
	return sum / weight
}

func next(m *Mixer, seconds float64) []float32 {
	samples := make([]float32, Channels*int(seconds*SampleRate))
	m.Mix(samples)
	return samples
}

// storm draws cues of the given sounds at an even rate.
func storm(seconds float64, perSecond int, sounds ...Sound) []Cue {
	random := rand.New(rand.NewPCG(1, 2))
	cues := make([]Cue, int(seconds*float64(perSecond)))
	for i := range cues {
		cues[i] = Cue{
			Sound: sounds[random.IntN(len(sounds))], At: float64(i) / float64(perSecond),
			Step: random.IntN(8), Seed: random.Uint32(), Pan: 2*random.Float32() - 1,
		}
	}
	return cues
}

var fight = []Sound{Shot, Shot, Shot, Shot, Impact, Impact, Impact, Impact, Kill, Kill, Critical, ItemDrop}

func everySound() (sounds []Sound) {
	for sound := range Sound(soundCount) {
		sounds = append(sounds, sound)
	}
	return sounds
}

// render returns the first seconds of what a new Mixer makes of the cues, left
// and right in turn.
func render(cues []Cue, seconds float64) []float32 {
	mixer := NewMixer()
	mixer.Schedule(cues)
	samples := make([]float32, int(math.Round(seconds*SampleRate))*Channels)
	mixer.Mix(samples)
	return samples
}
