package synth

import "math"

const (
	// Everything is mixed in blocks of one size, whatever size a reader asks
	// for, so the samples never depend on the reader.
	blockFrames  = 64
	blockSeconds = float64(blockFrames) / SampleRate

	silence      = 0.001 // -60 dB, where a decay ends
	stopSeconds  = 0.15  // the decay of a stopped voice
	vibratoOnset = 0.25  // seconds for a vibrato to reach full depth
	highestHz    = 0.42 * SampleRate
)

type block [blockFrames]float32

// A bus is a stereo block and what it sends to the reverb.
type bus struct{ left, right, room block }

// A voice is a note being played.
type voice struct {
	note
	sound  Sound
	serial uint32 // shared by the voices of one cue

	wait                       int     // blocks until it starts
	age, envelope              float64 // at the end of the last block
	fall                       float64 // the decay's factor for one block
	released                   bool
	bendFall, fmFall, openFall float64
	amplitude                  float32
	toLeft, toRight            float32

	oscillator
	stateFilter
}

func newVoice(n note, seed uint32) voice {
	angle := (clamp(n.pan, -1, 1) + 1) * math.Pi / 4
	v := voice{
		note:     n,
		wait:     int(n.delay/blockSeconds + 0.5),
		fall:     decayFactor(n.decay),
		bendFall: settleFactor(n.bendTime),
		fmFall:   settleFactor(n.fmTime),
		openFall: settleFactor(n.openTime),
		toLeft:   float32(math.Cos(angle)),
		toRight:  float32(math.Sin(angle)),
	}
	v.attack = max(n.attack, blockSeconds)
	v.noise = seed | 1
	v.step = phaseStep(n.pitch + n.bend)
	return v
}

// stop fades the voice quickly, or cancels it if it has not begun.
func (v *voice) stop() {
	v.wait, v.released = 0, true
	v.fall = min(v.fall, decayFactor(stopSeconds))
}

// mix adds the voice's next block to the bus, and reports whether more follows.
func (v *voice) mix(out *bus, scratch *block) bool {
	if v.wait > 0 {
		v.wait--
		return true
	}
	v.age += blockSeconds
	progress := min(v.age/(v.attack+v.hold), 1)
	v.bend *= v.bendFall
	v.open *= v.openFall
	wobble := 0.0
	if v.wobbles > 0 {
		wobble = math.Sin(2 * math.Pi * v.age * (v.wobbles + v.hurry*v.age/2))
	}

	v.oscillate(scratch, v.pitch+v.bend+v.slide*progress+v.vibrato*wobble*min(v.age/vibratoOnset, 1))
	if v.filter != noFilter {
		v.apply(scratch, v.filter, v.cutoff*math.Exp2(v.open+v.sweep*progress), v.q)
	}
	if v.drive > 0 {
		saturate(scratch, float32(v.drive*v.envelope))
	}

	alive := v.advanceEnvelope()
	target := float32(v.envelope * v.gain * (1 - v.tremolo*(1-wobble)/2))
	amplitude, slope := v.amplitude, (target-v.amplitude)/blockFrames
	toLeft, toRight, toRoom := v.toLeft, v.toRight, float32(v.room)
	for i, sample := range scratch {
		amplitude += slope
		sample *= amplitude
		out.left[i] += sample * toLeft
		out.right[i] += sample * toRight
		out.room[i] += sample * toRoom
	}
	v.amplitude = target
	return alive
}

func (v *voice) advanceEnvelope() (alive bool) {
	if !v.released {
		rise := min(v.age/v.attack, 1)
		v.envelope = rise
		v.released = v.age >= v.attack+v.hold
		return true
	}
	if v.envelope *= v.fall; v.envelope < silence {
		v.envelope = 0
	}
	return v.envelope > 0
}

func (v *voice) oscillate(out *block, pitch float64) {
	switch v.wave {
	case noiseWave:
		v.fillNoise(out)
	case sineWave:
		depth := v.fmDepth
		v.fmDepth *= v.fmFall
		v.fillSine(out, phaseStep(pitch), v.fmRatio, float32(depth), float32(v.fmDepth))
	default:
		v.fillShape(out, v.wave, phaseStep(pitch))
	}
}

// A choir is a bounded set of voices, oldest first.
type choir struct{ voices []voice }

func newChoir(size int) choir { return choir{make([]voice, 0, size)} }

// add starts a voice, unless the choir is full.
func (c *choir) add(v voice) {
	if len(c.voices) < cap(c.voices) {
		c.voices = append(c.voices, v)
	}
}

// mix replaces the bus with the choir's next block.
func (c *choir) mix(out *bus) {
	*out = bus{}
	var scratch block
	kept := 0
	for i := range c.voices {
		if c.voices[i].mix(out, &scratch) {
			if kept != i {
				c.voices[kept] = c.voices[i]
			}
			kept++
		}
	}
	c.voices = c.voices[:kept]
}

// decayFactor is the factor, per block, that falls to silence in the given time.
func decayFactor(seconds float64) float64 {
	return math.Pow(silence, blockSeconds/max(seconds, blockSeconds))
}

// settleFactor is the factor, per block, that falls to 1/e in the given time; 0 never falls.
func settleFactor(seconds float64) float64 {
	if seconds == 0 {
		return 1
	}
	return math.Exp(-blockSeconds / seconds)
}

// clamp also turns NaN into the value in range that is nearest to 0.
func clamp(x, low, high float64) float64 {
	if math.IsNaN(x) {
		x = 0
	}
	return min(max(x, low), high)
}
