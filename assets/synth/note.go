package synth

type waveform uint8

const (
	sineWave waveform = iota
	triangleWave
	sawWave
	squareWave
	noiseWave
)

type filterKind uint8

const (
	noFilter filterKind = iota
	lowPass
	bandPass
	highPass
)

// A note is one layer of a sound: an oscillator, a filter and an envelope.
// Times are in seconds and pitches in semitones, numbered as in MIDI.
type note struct {
	wave             waveform
	delay            float64
	attack, hold     float64
	decay            float64 // to -60 dB
	gain, pan, room  float64 // room is the share sent to the reverb
	pitch            float64
	bend, bendTime   float64 // starts this far off pitch, and settles
	slide            float64 // travels this far over the attack and hold
	vibrato, wobbles float64 // semitones, and times a second
	tremolo          float64 // depth, 0 to 1, at the same rate
	hurry            float64 // wobbles a second gained each second

	fmRatio, fmDepth, fmTime float64 // a sine's overtones, and how fast they die

	filter         filterKind
	cutoff, q      float64 // Hz
	open, openTime float64 // starts this many octaves off cutoff, and settles
	sweep          float64 // octaves travelled over the attack and hold
	drive          float64 // saturation, which lets small speakers hint at bass
}

func (n note) at(seconds float64) note { n.delay += seconds; return n }
func (n note) level(gain float64) note { n.gain *= gain; return n }
func (n note) panned(pan float64) note { n.pan = pan; return n }
func (n note) wet(room float64) note   { n.room = room; return n }

func (n note) shaped(attack, hold, decay float64) note {
	n.attack, n.hold, n.decay = attack, hold, decay
	return n
}

func (n note) bent(semitones, seconds float64) note {
	n.bend, n.bendTime = semitones, seconds
	return n
}

func (n note) sliding(semitones float64) note { n.slide = semitones; return n }
func (n note) swept(octaves float64) note     { n.sweep = octaves; return n }

func (n note) opened(octaves, seconds float64) note {
	n.open, n.openTime = octaves, seconds
	return n
}

func (n note) warbling(semitones, rate float64) note {
	n.vibrato, n.wobbles = semitones, rate
	return n
}

func (n note) fluttering(depth, rate, hurry float64) note {
	n.tremolo, n.wobbles, n.hurry = depth, rate, hurry
	return n
}
