package synth

import (
	"math"

	"mergekeep/sim/kind"
)

const (
	effectVoices = 192
	// A fight's din stops at these counts, so that voices are always free for what matters more.
	gunfireVoices = 36
	traitVoices   = 48
	rewardVoices  = 56

	// A sound may have this many lanes, each with a gap of its own.
	lanes = kind.AttributeCount

	// Each repeat of a sound heats it, and a hot sound plays softer, so that a
	// busy fight is denser than a quiet one but hardly louder.
	coolSeconds  = 0.6
	coolGaps     = 6 // a sound with a long gap cools over this many of them
	repeatWeight = 0.3
	crowdWeight  = 0.16
	hushFactor   = 5 // divides the din's power, which is 7 dB
)

// A recipe says how a sound is made and how often it may play.
type recipe struct {
	name    string
	compose func(*phrase)
	gain    float64
	gap     float64       // the least seconds between two
	limit   int           // how many may ring at once; another fades the oldest
	crowd   int           // if part of a fight's din, the count of voices at which it is dropped
	lane    func(Cue) int // if set, only cues in the same lane keep a gap between them
	solo    float64       // seconds for which the music steps back
	hushes  bool          // the fight's din steps back for the cue's Length
}

// stepLane lets each attribute, or each spell, be heard.
func stepLane(c Cue) int { return c.step(lanes - 1) }

type heat struct{ amount, since float64 }

// raise counts one more repeat, and returns the heat before it.
func (h *heat) raise(now, cool float64) float64 {
	before := h.amount * math.Exp((h.since-now)/cool)
	h.amount, h.since = before+1, now
	return before
}

// effects decides which cues are heard, and how loudly.
type effects struct {
	choir
	phrase    phrase
	nextAt    [soundCount][lanes]float64
	repeats   [soundCount]heat
	crowd     heat
	soloUntil float64
	hushUntil float64
}

func newEffects() effects { return effects{choir: newChoir(effectVoices)} }

func (e *effects) play(cue Cue, now float64) {
	if cue.Sound >= soundCount {
		return
	}
	r := &recipes[cue.Sound]
	if cue.Stop {
		e.keepNewest(cue.Sound, 0)
		if r.hushes {
			e.hushUntil = now
		}
		return
	}
	nextAt := &e.nextAt[cue.Sound][0]
	if r.lane != nil {
		nextAt = &e.nextAt[cue.Sound][r.lane(cue)]
	}
	if now < *nextAt || r.crowd > 0 && len(e.voices) >= r.crowd {
		return
	}
	*nextAt = now + r.gap
	e.soloUntil = max(e.soloUntil, now+r.solo)
	if r.hushes {
		e.hushUntil = now + cue.seconds()
	}
	e.keepNewest(cue.Sound, r.limit-1)

	loudness := 1 + repeatWeight*e.repeats[cue.Sound].raise(now, max(coolSeconds, coolGaps*r.gap))
	if r.crowd > 0 {
		loudness += crowdWeight * e.crowd.raise(now, coolSeconds)
		if now < e.hushUntil {
			loudness *= hushFactor
		}
	}
	e.phrase = phrase{
		Cue: cue, choir: &e.choir, serial: e.phrase.serial + 1,
		gain: r.gain / math.Sqrt(loudness), dice: newDice(cue.Seed + uint32(cue.Sound)<<24),
	}
	r.compose(&e.phrase)
}

// keepNewest stops all but the newest few cues of a sound.
func (e *effects) keepNewest(sound Sound, count int) {
	var serial uint32
	for i := len(e.voices) - 1; i >= 0; i-- {
		v := &e.voices[i]
		if v.sound != sound {
			continue
		}
		if v.serial != serial {
			serial = v.serial
			count--
		}
		if count < 0 {
			v.stop()
		}
	}
}

// A phrase is one cue, or one step of the music, while its notes are written.
type phrase struct {
	Cue
	dice
	choir  *choir
	serial uint32
	gain   float64
}

func (p *phrase) add(notes ...note) {
	const panWidth = 0.7 // a sound at the screen's edge still reaches both ears
	for _, n := range notes {
		n.gain *= p.gain
		n.pan += panWidth * clamp(float64(p.Pan), -1, 1)
		v := newVoice(n, p.next())
		v.sound, v.serial = p.Sound, p.serial
		p.choir.add(v)
	}
}

func (c Cue) step(highest int) int      { return min(max(c.Step, 0), highest) }
func (c Cue) tier() int                 { return c.step(kind.TierCount - 1) }
func (c Cue) attribute() kind.Attribute { return kind.Attribute(c.step(kind.AttributeCount - 1)) }

// seconds is the cue's Length, within what a sound can be stretched to.
func (c Cue) seconds() float64 {
	if c.Length > 0 {
		return clamp(float64(c.Length), 0.15, 10)
	}
	return 1
}

// dice is a small random stream, the same for the same seed.
type dice struct{ state uint32 }

func newDice(seed uint32) dice {
	seed = (seed ^ seed>>16 + 1) * 0x9E3779B1 // neighbouring seeds must not sound alike
	return dice{(seed^seed>>15)*0x85EBCA77 | 1}
}

func (d *dice) next() uint32 {
	d.state = xorshift(d.state)
	return d.state * 0x2C1B3C6D
}

// spread is uniform from -reach to reach.
func (d *dice) spread(reach float64) float64 {
	return reach * float64(int32(d.next())) / (fullCycle / 2)
}

// pick is uniform from 0 to n-1.
func (d *dice) pick(n int) int { return int(uint64(d.next()) * uint64(n) >> 32) }
