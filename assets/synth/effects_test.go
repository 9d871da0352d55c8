package synth

import (
	"math"
	"slices"
	"testing"

	"mergekeep/sim/kind"
)

func TestEverySoundBeginsWithinFiveMillisecondsOfItsTime(t *testing.T) {
	const at = 0.0503
	for _, sound := range everySound() {
		for step := range kind.AttributeCount {
			samples := render([]Cue{{Sound: sound, Step: step, At: at}}, 0.06)
			if before := peakDB(span(samples, 0, at)); before > -120 {
				t.Errorf("%v %d sounds early, at %.0f dBFS", sound, step, before)
			}
			if onset := peakDB(span(samples, at, at+0.005)); onset < -45 {
				t.Errorf("%v %d has only reached %.0f dBFS after 5 ms", sound, step, onset)
			}
		}
	}
}

func TestEverySoundStartsFromZeroAndEnds(t *testing.T) {
	for _, sound := range everySound() {
		m := NewMixer()
		m.Play(Cue{Sound: sound, Step: 7})
		samples := next(m, 0.01)
		first := slices.IndexFunc(samples, func(sample float32) bool { return math.Abs(float64(sample)) > 1e-9 })
		if jump := peakDB(samples[first : first+Channels]); jump > -40 {
			t.Errorf("%v starts with a jump to %.0f dBFS", sound, jump)
		}
		for seconds := 0.0; len(m.effects.voices) > 0; seconds += 0.1 {
			if next(m, 0.1); seconds > 7 {
				t.Fatalf("%v never ends", sound)
			}
		}
	}
}

func TestPitchRisesWithTheStep(t *testing.T) {
	for _, c := range []struct {
		sound       Sound
		first, last int
		after       float64 // seconds of drum to leave out
	}{
		{UpgradeChord, 0, 3, 0}, {MedalRing, 0, 3, 0}, {Merge, 2, 11, 0.11},
		{CoinChime, 0, 7, 0}, {GemChime, 0, 8, 0}, {CountTick, 0, 10, 0},
	} {
		lower := 0.0
		for step := c.first; step <= c.last; step++ {
			pitch := meanPitch(span(render([]Cue{{Sound: c.sound, Step: step, At: 0.015}}, 0.25), c.after, 0.25))
			if pitch <= lower {
				t.Errorf("%v %d centres on semitone %.1f, after %.1f", c.sound, step, pitch, lower)
			}
			lower = pitch
		}
	}
}

func TestTheFirstCoinIsAHighC(t *testing.T) {
	powers := semitones(render([]Cue{{Sound: CoinChime}}, 0.2), 0.1)
	if got := slices.Index(powers[:], slices.Max(powers[:])); got != 36 {
		t.Errorf("its strongest note is %d semitones above C3, want 36", got)
	}
}

func TestEachTierIsPlainlyStrongerThanTheLast(t *testing.T) {
	for _, sound := range []Sound{Burst, Fanfare} {
		weaker := math.Inf(-1)
		for tier := range kind.TierCount {
			level := rmsDB(render([]Cue{{Sound: sound, Step: tier}}, 2.5))
			if level < weaker+1.5 {
				t.Errorf("%v of tier %d is %.1f dB, after %.1f", sound, tier, level, weaker)
			}
			weaker = level
		}
	}
}

func TestChargeClimbsAndSwellsForItsLength(t *testing.T) {
	for _, length := range []float64{0.6, 2} {
		samples := render([]Cue{{Sound: Charge, Length: float32(length)}}, length+0.3)
		early, late := span(samples, 0.1*length, 0.3*length), span(samples, 0.65*length, 0.85*length)
		if rise := meanPitch(late) - meanPitch(early); rise < 9 {
			t.Errorf("a charge of %v s climbs %.1f semitones", length, rise)
		}
		if after := rmsDB(span(samples, length, length+0.3)); rmsDB(late) < rmsDB(early)+4 || after > rmsDB(late)-12 {
			t.Errorf("a charge of %v s goes %.0f, %.0f, %.0f dB", length, rmsDB(early), rmsDB(late), after)
		}
	}
}

func TestStopFadesOneSoundAndLeavesTheRest(t *testing.T) {
	m := NewMixer()
	m.Schedule([]Cue{{Sound: Charge, Length: 3}, {Sound: MedalRing, At: 1.5}})
	next(m, 1)
	m.Stop(Charge)
	m.Stop(MedalRing)
	after := next(m, 1)
	fading, gap, medal := peakDB(span(after, 0.003, 0.02)), rmsDB(span(after, 0.3, 0.5)), rmsDB(span(after, 0.5, 0.7))
	if fading < -35 || gap > -50 || medal < -25 {
		t.Errorf("the charge fades at %.0f dB to %.0f, and the medal is at %.0f", fading, gap, medal)
	}
}

func TestRepeatsVaryWithTheSeed(t *testing.T) {
	for _, sound := range []Sound{Shot, Impact, Kill, Critical, CastleHit, Summon, ArmourClank, ShieldBreak, Split, Bounce, RelicStrike} {
		var pitches []float64
		for seed := range uint32(6) {
			pitches = append(pitches, meanPitch(render([]Cue{{Sound: sound, Seed: seed, At: 0.015}}, 0.08)))
		}
		if spread := slices.Max(pitches) - slices.Min(pitches); spread < 1 {
			t.Errorf("six %v cues lie within %.2f semitones", sound, spread)
		}
	}
}

func TestPanPlacesASound(t *testing.T) {
	var sides [Channels][]float32
	for i, sample := range render([]Cue{{Sound: Place, Pan: -1}}, 0.1) {
		sides[i%Channels] = append(sides[i%Channels], sample)
	}
	if lead := rmsDB(sides[0]) - rmsDB(sides[1]); lead < 8 || lead > 16 {
		t.Errorf("left leads by %.1f dB; want it plainly left, and heard in both ears", lead)
	}
}

func TestAHundredShotsAtOnceSoundAsOnePerAttribute(t *testing.T) {
	water, fire := Cue{Sound: Shot, Step: int(kind.Water)}, Cue{Sound: Shot, Step: int(kind.Fire)}
	many := render(append(slices.Repeat([]Cue{water}, 99), fire), 0.1)
	if !slices.Equal(many, render([]Cue{water, fire}, 0.1)) || slices.Equal(many, render([]Cue{water}, 0.1)) {
		t.Error("want one water shot and the fire shot")
	}
}

func TestAHugeFightIsNoRoarAndLeavesRoomForTheHorn(t *testing.T) {
	level := func(cues []Cue) float64 { return rmsDB(span(render(cues, 3), 1.5, 3)) }
	huge := storm(3, 2000, fight...)
	skirmish, battle := level(storm(3, 20, fight...)), level(huge)
	if battle > skirmish+4 {
		t.Errorf("a hundred times the events go from %.1f dB to %.1f", skirmish, battle)
	}
	if horn := level(append(huge, Cue{Sound: BossHorn, At: 1.5})); horn < battle+8 {
		t.Errorf("the horn lifts the battle from %.1f dB only to %.1f", battle, horn)
	}
}

// A voice that found no room would be a note missing from the grandest moment.
func TestALegendaryRevealFitsInTheVoices(t *testing.T) {
	const top = int(kind.Legendary)
	m := NewMixer()
	m.Schedule(append(storm(2, 40, CoinChime, GemChime, CountTick, CardPop),
		Cue{Sound: Burst, Step: top}, Cue{Sound: Fanfare, Step: top, At: 0.5}, Cue{Sound: HeroStage, At: 1}))
	for range 200 {
		if next(m, 0.01); len(m.effects.voices) == effectVoices {
			t.Fatal("every voice is in use")
		}
	}
}
