package synth

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

const volumeSeconds = 0.03 // for a volume to cross its whole range

// Mixer turns cues and music into samples. Its methods are safe to call from
// any goroutine, and Play, Mix and Read never allocate. Its only clock is the
// count of samples taken from it.
type Mixer struct {
	mu        sync.Mutex
	blocks    int64 // mixed so far
	scheduled []Cue
	effects   effects
	band      band
	reverb    reverb
	limiter   limiter

	muted                      bool
	musicVolume, effectsVolume float32
	musicFader, effectsFader   fader
	muteFader                  fader

	music, sum bus
	ready      [blockFrames * Channels]float32
	unread     []float32 // the end of ready
}

// NewMixer returns a silent mixer with every volume at 1.
func NewMixer() *Mixer {
	return &Mixer{
		effects:     newEffects(),
		band:        newBand(),
		limiter:     limiter{gain: 1, heldLimit: 1},
		musicVolume: 1, effectsVolume: 1,
	}
}

// Play starts a cue now. It is dropped if too many of its sound came just before.
func (m *Mixer) Play(cue Cue) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.effects.play(cue, m.now())
}

// Stop quickly fades out whatever is playing of a sound.
func (m *Mixer) Stop(sound Sound) { m.Play(Cue{Sound: sound, Stop: true}) }

// Schedule plays each cue when the mixer's clock reaches its At. They may come in any order.
func (m *Mixer) Schedule(cues []Cue) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.scheduled = append(m.scheduled, cues...)
	slices.SortStableFunc(m.scheduled, func(a, b Cue) int { return cmp.Compare(a.At, b.At) })
}

// SetMuted fades everything out or back in. Sounds and music run on unheard.
func (m *Mixer) SetMuted(muted bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.muted = muted
}

// SetVolumes takes slider positions from 0 to 1. Each is squared, to suit the ear.
func (m *Mixer) SetVolumes(master, music, effects float32) {
	gain := func(volume float32) float32 {
		position := float32(clamp(float64(volume), 0, 1))
		return position * position
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.musicVolume, m.effectsVolume = gain(master)*gain(music), gain(master)*gain(effects)
}

// SetMusic chooses the track, and how thick it is for a danger from 0 to 1.
// Changes are smoothed, so it may be called every frame.
func (m *Mixer) SetMusic(track Track, danger float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.band.request(track, clamp(float64(danger), 0, 1))
}

// Mix fills samples with what comes next, left and right in turn, never louder than -1 dBFS.
func (m *Mixer) Mix(samples []float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for len(samples) > 0 {
		if len(m.unread) == 0 {
			m.mixBlock()
			m.unread = m.ready[:]
		}
		n := copy(samples, m.unread)
		samples, m.unread = samples[n:], m.unread[n:]
	}
}

// Read is Mix as an endless stream of little-endian float32. It gives whole
// samples only, so p must hold four bytes at least.
func (m *Mixer) Read(p []byte) (int, error) {
	const sampleBytes = 4
	var chunk [blockFrames * Channels]float32
	n := 0
	for len(p)-n >= sampleBytes {
		samples := chunk[:min(len(chunk), (len(p)-n)/sampleBytes)]
		m.Mix(samples)
		for _, sample := range samples {
			binary.LittleEndian.PutUint32(p[n:], math.Float32bits(sample))
			n += sampleBytes
		}
	}
	return n, nil
}

func (m *Mixer) now() float64 { return float64(m.blocks) * blockSeconds }

func (m *Mixer) mixBlock() {
	now := m.now()
	for len(m.scheduled) > 0 && !(m.scheduled[0].At > now) {
		m.effects.play(m.scheduled[0], now)
		m.scheduled = m.scheduled[1:]
	}
	audible := float32(1)
	if m.muted {
		audible = 0
	}
	if m.blocks == 0 { // volumes set before the start hold from the first sample
		m.musicFader.gain, m.effectsFader.gain, m.muteFader.gain = m.musicVolume, m.effectsVolume, audible
	}
	m.blocks++

	m.effects.mix(&m.sum)
	m.sum.fade(m.effectsFader.toward(m.effectsVolume, volumeSeconds))
	m.band.mix(&m.music, m.effectsVolume > 0 && now < m.effects.soloUntil)
	m.music.fade(m.musicFader.toward(m.musicVolume, volumeSeconds))
	m.sum.add(&m.music)
	m.reverb.process(&m.sum)
	m.sum.fade(m.muteFader.toward(audible, volumeSeconds))
	m.limiter.process(&m.sum, &m.ready)
}
