package synth

const (
	bandVoices = 80

	changeSeconds      = 0.7 // one piece fades out in this time before the next begins
	duckSeconds        = 0.4
	dangerRiseSeconds  = 4 // from 0 to 1
	dangerFallSeconds  = 12
	duckedGain         = 0.45
	soloGain           = 0.35
	muffledHz          = 800
	layerDangerToEnter = 0.2 // a layer takes this much more danger to reach full strength
)

// A piece is played a sixteenth note at a time, for ever.
type piece struct {
	beatsPerMinute float64
	stepsPerBar    int
	form           []*section
	arrange        func(*phrase, moment)
	gain           float64
}

// A moment is one step of a piece.
type moment struct {
	step, bar int // within the bar, and the section
	round     int // sections played before this one
	chord     chord
	tune      tuneNote // what the tune begins here; its steps are 0 if nothing
	seconds   float64  // of one step
	danger    float64
}

// layer is the strength of a layer that begins to enter at a danger.
func (m moment) layer(entersAt float64) float64 {
	x := clamp((m.danger-entersAt)/layerDangerToEnter, 0, 1)
	return x * x * (3 - 2*x)
}

// hit reads a drum pattern: a digit is a strength out of 9, and a dot is a rest.
func (m moment) hit(pattern string) float64 {
	return max(float64(pattern[m.step])-'0', 0) / 9
}

// band plays the music.
type band struct {
	choir
	phrase phrase

	wanted, playing      *piece
	ducked               bool
	wantedDanger, danger float64
	steps                int     // played of this piece
	untilStep            float64 // seconds

	presence, level, muffle fader
	mufflers                [3]stateFilter
}

func newBand() band { return band{choir: newChoir(bandVoices)} }

func (b *band) request(track Track, danger float64) {
	b.ducked, b.wantedDanger = track == DuckedMusic || track == DuckedQuarryMusic, danger
	switch track {
	case TitleMusic:
		b.wanted = &titlePiece
	case FieldMusic:
		b.wanted = &fieldPiece
	case QuarryMusic, DuckedQuarryMusic:
		b.wanted = &quarryPiece
	case DuckedMusic:
		if b.wanted != &quarryPiece {
			b.wanted = &fieldPiece
		}
	default:
		b.wanted = nil
	}
}

// mix replaces the bus with the music's next block. During a solo it steps back.
func (b *band) mix(out *bus, solo bool) {
	level, muffle := float32(1), float32(0)
	if solo {
		level = soloGain
	}
	if b.ducked {
		level, muffle = level*duckedGain, 1
	}
	if b.playing != b.wanted && b.presence.gain == 0 {
		*b = band{
			choir: choir{b.voices[:0]}, wanted: b.wanted, playing: b.wanted, ducked: b.ducked,
			wantedDanger: b.wantedDanger, danger: b.wantedDanger,
			level: fader{level}, muffle: fader{muffle},
		}
		if b.playing != nil {
			b.presence.gain = 1
		}
	}
	if b.playing == nil {
		*out = bus{}
		return
	}

	b.danger = clamp(b.wantedDanger, b.danger-blockSeconds/dangerFallSeconds, b.danger+blockSeconds/dangerRiseSeconds)
	if b.untilStep -= blockSeconds; b.untilStep < 0 {
		b.playStep()
	}
	b.choir.mix(out)

	presence := float32(0)
	if b.playing == b.wanted {
		presence = 1
	}
	out.fade(b.presence.toward(presence, changeSeconds))
	out.fade(b.level.toward(level, duckSeconds))
	b.muffleBy(out, muffle)
}

func (b *band) playStep() {
	p := b.playing
	bars := b.steps / p.stepsPerBar
	m := moment{
		step: b.steps % p.stepsPerBar, bar: bars % sectionBars, round: bars / sectionBars,
		seconds: 60 / p.beatsPerMinute / 4, danger: b.danger,
	}
	current := p.form[m.round%len(p.form)]
	m.chord, m.tune = current.chords[m.bar], current.tune[m.bar][m.step]
	b.phrase = phrase{choir: &b.choir, gain: p.gain, dice: newDice(uint32(b.steps))}
	p.arrange(&b.phrase, m)
	b.steps++
	b.untilStep += m.seconds
}

// muffleBy blends the bus with a dull copy of itself, as if heard through a wall.
func (b *band) muffleBy(out *bus, target float32) {
	start, slope := b.muffle.toward(target, duckSeconds)
	if start == 0 && slope == 0 {
		return
	}
	for channel, samples := range [...]*block{&out.left, &out.right, &out.room} {
		dull, share := *samples, start
		b.mufflers[channel].apply(&dull, lowPass, muffledHz, 0.7)
		for i := range samples {
			share += slope
			samples[i] += (dull[i] - samples[i]) * share
		}
	}
}
