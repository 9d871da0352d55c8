package synth

import "math"

const (
	sineBits     = 11
	fractionBits = 32 - sineBits
	fullCycle    = 1 << 32 // a phase is a uint32, which wraps by itself
)

var sineTable = func() (table [1<<sineBits + 1]float32) {
	for i := range table {
		table[i] = float32(math.Sin(2 * math.Pi * float64(i) / (1 << sineBits)))
	}
	return table
}()

func sine(phase uint32) float32 {
	i := phase >> fractionBits
	fraction := float32(phase&(1<<fractionBits-1)) / (1 << fractionBits)
	return sineTable[i] + (sineTable[i+1]-sineTable[i])*fraction
}

func hertz(pitch float64) float64 { return 440 * math.Exp2((pitch-69)/12) }

func phaseStep(pitch float64) uint32 {
	return uint32(min(hertz(pitch), highestHz) / SampleRate * fullCycle)
}

type oscillator struct{ phase, step, fmPhase, noise uint32 }

// glideTo gives the step at a block's start and its change per frame.
func (o *oscillator) glideTo(target uint32) (step, change uint32) {
	step, o.step = o.step, target
	return step, uint32(int32(target-step) / blockFrames)
}

// fillSine bends the sine's phase by a second one, whose depth is in radians.
func (o *oscillator) fillSine(out *block, target uint32, ratio float64, depth, depthAfter float32) {
	const inaudibleDepth = 0.002
	const perRadian = fullCycle / (2 * math.Pi)
	step, change := o.glideTo(target)
	phase := o.phase
	if depth < inaudibleDepth {
		for i := range out {
			out[i] = sine(phase)
			step += change
			phase += step
		}
		o.phase = phase
		return
	}
	fmPhase, fmStep := o.fmPhase, uint32(int64(float64(target)*ratio))
	swing, swingChange := depth*perRadian, (depthAfter-depth)*perRadian/blockFrames
	for i := range out {
		out[i] = sine(phase + uint32(int64(sine(fmPhase)*swing)))
		step += change
		phase += step
		fmPhase += fmStep
		swing += swingChange
	}
	o.phase, o.fmPhase = phase, fmPhase
}

func (o *oscillator) fillShape(out *block, wave waveform, target uint32) {
	step, change := o.glideTo(target)
	width := float32(target) / fullCycle
	phase := o.phase
	for i := range out {
		switch wave {
		case triangleWave:
			ramp := float32(int32(phase+fullCycle/4)) / (fullCycle / 4)
			out[i] = math.Float32frombits(math.Float32bits(ramp)&^(1<<31)) - 1
		case squareWave:
			out[i] = saw(phase, width) - saw(phase+fullCycle/2, width)
		default:
			out[i] = saw(phase, width)
		}
		step += change
		phase += step
	}
	o.phase = phase
}

// saw falls, which puts it in phase with a sine layered on it. It rounds off its
// jump over one frame on either side, which keeps aliasing down.
func saw(phase uint32, width float32) float32 {
	t := float32(phase) / fullCycle
	y := 1 - 2*t
	if t < width {
		t = 1 - t/width
		y -= t * t
	} else if t > 1-width {
		t = 1 - (1-t)/width
		y += t * t
	}
	return y
}

func (o *oscillator) fillNoise(out *block) {
	state := o.noise
	for i := range out {
		state = xorshift(state)
		out[i] = float32(int32(state)) / (fullCycle / 2)
	}
	o.noise = state
}

func xorshift(x uint32) uint32 {
	x ^= x << 13
	x ^= x >> 17
	return x ^ x<<5
}

// stateFilter is a two-pole state-variable filter, which stays stable while its cutoff moves.
type stateFilter struct{ band, low float32 }

func (f *stateFilter) apply(samples *block, kind filterKind, cutoff, q float64) {
	g := math.Tan(math.Pi * min(cutoff, highestHz) / SampleRate)
	damping := 1 / q
	a1 := float32(1 / (1 + g*(g+damping)))
	a2 := float32(g) * a1
	a3 := float32(g) * a2
	var fromInput, fromBand, fromLow float32
	switch kind {
	case bandPass:
		fromBand = float32(damping)
	case highPass:
		fromInput, fromBand, fromLow = 1, float32(-damping), -1
	default:
		fromLow = 1
	}
	bandState, lowState := f.band, f.low
	for i, x := range samples {
		difference := x - lowState
		band := a1*bandState + a2*difference
		low := lowState + a2*bandState + a3*difference
		bandState, lowState = 2*band-bandState, 2*low-lowState
		samples[i] = fromInput*x + fromBand*band + fromLow*low
	}
	f.band, f.low = bandState, lowState
}

// saturate rounds off peaks, and leaves ±1 where it was.
func saturate(samples *block, drive float32) {
	for i, x := range samples {
		samples[i] = x * (1 + drive) / (1 + drive*x*x)
	}
}
