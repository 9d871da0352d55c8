package synth

import "math"

// ceiling is -1.5 dBFS, which leaves room under -1 for peaks between samples.
const ceiling = 0.841

// A fader moves a gain smoothly, since a jump would click.
type fader struct{ gain float32 }

// toward gives the gain at a block's start and its change per frame. The whole
// range takes the given time.
func (f *fader) toward(target float32, seconds float64) (gain, slope float32) {
	limit := float32(blockSeconds / seconds)
	gain = f.gain
	f.gain = min(max(target, gain-limit), gain+limit)
	return gain, (f.gain - gain) / blockFrames
}

func (b *bus) fade(gain, slope float32) {
	if gain == 1 && slope == 0 {
		return
	}
	for i := range blockFrames {
		gain += slope
		b.left[i] *= gain
		b.right[i] *= gain
		b.room[i] *= gain
	}
}

func (b *bus) add(other *bus) {
	for i := range blockFrames {
		b.left[i] += other.left[i]
		b.right[i] += other.right[i]
		b.room[i] += other.room[i]
	}
}

// The limiter holds back one block, so the gain is already down when a peak arrives.
type limiter struct {
	held      bus
	heldLimit float32
	gain      float32
}

// process takes a block and gives the one before it, interleaved.
func (l *limiter) process(in *bus, out *[blockFrames * Channels]float32) {
	const recovery = float32(blockSeconds / 0.18)
	peak := float32(ceiling)
	for i := range blockFrames {
		peak = max(peak, in.left[i], -in.left[i], in.right[i], -in.right[i])
	}
	limit := ceiling / peak
	target := min(l.gain+(1-l.gain)*recovery, l.heldLimit, limit)
	gain, slope := l.gain, (target-l.gain)/blockFrames
	for i := range blockFrames {
		gain += slope
		out[2*i], out[2*i+1] = l.held.left[i]*gain, l.held.right[i]*gain
	}
	l.held, l.heldLimit, l.gain = *in, limit, target
}

const (
	reverbSeconds = 1.5
	reverbLines   = 8
	lineFrames    = 4096
	// hum is far below hearing, and keeps a dying tail out of the slow denormal numbers.
	hum = 1e-20
)

// The lengths are primes, so that echoes seldom coincide. Each is over a block long.
var (
	lineLengths     = [reverbLines]int{1031, 1327, 1571, 1889, 2203, 2591, 2953, 3371}
	diffuserLengths = [...]int{149, 359, 587}
	lineGains       = func() (gains [reverbLines]float32) {
		for i, length := range lineLengths {
			gains[i] = float32(math.Pow(silence, float64(length)/SampleRate/reverbSeconds))
		}
		return gains
	}()
)

// reverb is a small bright hall: diffusers into a network of damped delay lines.
type reverb struct {
	diffusers [len(diffuserLengths)][lineFrames]float32
	lines     [reverbLines][lineFrames]float32
	damped    [reverbLines]float32
	rumble    stateFilter
	position  int
}

// process adds the echo of the bus's send to its left and right.
func (r *reverb) process(b *bus) {
	const (
		rumbleHz   = 220
		diffusion  = 0.6
		brightness = 0.62
		wetness    = 0.3
		mask       = lineFrames - 1
	)
	for i := range b.room {
		b.room[i] += hum
	}
	r.rumble.apply(&b.room, highPass, rumbleHz, 0.7)
	for i, x := range &b.room {
		now := r.position + i
		for d, length := range &diffuserLengths {
			old := r.diffusers[d][(now-length)&mask]
			fed := x + old*diffusion + hum
			r.diffusers[d][now&mask] = fed
			x = old - fed*diffusion
		}
		var sum float32
		for l, length := range &lineLengths {
			r.damped[l] += (r.lines[l][(now-length)&mask]*lineGains[l] - r.damped[l]) * brightness
			sum += r.damped[l]
		}
		x -= sum * 2 / reverbLines
		for l := range reverbLines {
			r.lines[l][now&mask] = r.damped[(l+1)%reverbLines] + x
		}
		e := &r.damped
		b.left[i] += (e[0] - e[2] + e[5] - e[7]) * wetness
		b.right[i] += (e[1] - e[3] + e[4] - e[6]) * wetness
	}
	r.position = (r.position + blockFrames) & mask
}
