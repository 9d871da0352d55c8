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

	varies    bool       // its sections return in other styles and keys
	otherMode int        // steps along the scale to the mode that it takes late in a run
	heat      float64    // the least danger that its layers play at
	furyForm  []*section // a boss's form in its second phase
	// The breath is the section of the form in which most of the band rests. The peril takes its place in danger.
	breath, peril *section
}

func (p *piece) stepSeconds() float64 { return 60 / p.beatsPerMinute / 4 }
func (p *piece) bars() int            { return len(p.form) * sectionBars }

// stepsPerBeat takes a bar of twelve steps for six-eight time.
func (p *piece) stepsPerBeat() int {
	if p.stepsPerBar == 12 {
		return 6
	}
	return 4
}

// A moment is one step of a passage.
type moment struct {
	*passage
	step, bar        int // within the bar, and the section
	chord, nextChord chord
	tune             tuneNote // what the tune begins here; its steps are 0 if nothing
	danger           float64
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

	conductor conductor
	tune      tuneBar // of the bar that is being played
	step      int     // within that bar

	wanted, playing      *piece
	battle               Battle // goes with wanted
	ducked               bool
	wantedDanger, danger float64
	steps                int     // played of this piece
	untilStep            float64 // seconds

	presence, level, muffle fader
	mufflers                [3]stateFilter
}

func newBand() band { return band{choir: newChoir(bandVoices)} }

func (b *band) request(track Track, danger float64) {
	inBattle := b.wanted == b.battle.Theme.piece()
	switch {
	case track == DuckedMusic && inBattle:
		b.battle.Ducked = true
	case track == QuarryMusic, track == DuckedQuarryMusic, track == DuckedMusic && b.wanted == &quarryPiece:
		b.wanted, b.battle = &quarryPiece, Battle{}
	case track == FieldMusic, track == DuckedMusic:
		b.wanted, b.battle = &meadowPiece, Battle{}
	case track == TitleMusic:
		b.wanted, b.battle = &titlePiece, Battle{}
	default:
		b.wanted = nil
	}
	b.ducked, b.wantedDanger = track == DuckedMusic || track == DuckedQuarryMusic, danger
}

func (b *band) follow(battle Battle) {
	b.wanted, b.battle = battle.Theme.piece(), battle
	b.ducked, b.wantedDanger = battle.Ducked, clamp(float64(battle.Danger), 0, 1)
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
			battle: b.battle, conductor: conductor{home: b.wanted},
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
	c := &b.conductor
	if b.playing == b.wanted { // a piece that is fading out takes no notice of the next one's battle
		c.follow(b.battle)
	}
	if b.step == 0 {
		c.nextBar(b.danger)
		b.tune = c.tuneAt(c.bar)
	}
	b.phrase = phrase{choir: &b.choir, gain: c.piece.gain, dice: newDice(uint32(b.steps))}
	c.piece.arrange(&b.phrase, moment{
		passage: &c.passage, step: b.step, bar: c.bar,
		chord: c.chordAt(c.bar), nextChord: c.chordAt(c.bar + 1), tune: b.tune[b.step], danger: max(b.danger, c.heat),
	})
	b.steps++
	b.step = (b.step + 1) % c.piece.stepsPerBar
	b.untilStep += c.seconds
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
