package synth

import (
	"math"
	"slices"
	"testing"
)

func playing(track Track, danger float32) *Mixer {
	m := NewMixer()
	m.SetMusic(track, danger)
	return m
}

func everyPiece() []*piece {
	return slices.Concat([]*piece{&titlePiece, &quarryPiece, &victoryPiece}, themes[:], bossPieces[:])
}

func sectionsOf(p *piece) []*section {
	return slices.DeleteFunc(slices.Concat(p.form, p.furyForm, []*section{p.peril}), func(s *section) bool { return s == nil })
}

func TestWrittenReadsChordsAndLengths(t *testing.T) {
	s := written([...]string{"Am: A4 - - C5 . E5", "G", "C", "C", "C", "C", "C", "C"})
	want := [maxStepsPerBar]tuneNote{0: {69, 6}, 6: {72, 2}, 10: {76, 2}}
	if s.tune[0] != want || s.chords[0] != (chord{9, 3}) || s.chords[1] != (chord{7, 4}) {
		t.Errorf("got %v over %v", s.tune[0], s.chords[:2])
	}
}

func TestEveryBarOpensOnItsChordAndStaysInTheKeyAndTheBar(t *testing.T) {
	whiteKeys := []float64{0, 2, 4, 5, 7, 9, 11}
	for _, p := range everyPiece() {
		for place, s := range sectionsOf(p) {
			for bar, notes := range s.tune {
				c := s.chords[bar]
				// A ninth that falls to the root is the one leaning note allowed.
				opening := math.Mod(notes[0].pitch-c.root, octave)
				if notes[0].steps > 0 && !slices.Contains([]float64{0, second, c.third, fifth}, opening) {
					t.Errorf("section %d, bar %d opens %v semitones above its root", place, bar, opening)
				}
				for step, n := range notes {
					if n.steps > 0 && (step+n.steps > p.stepsPerBar || !slices.Contains(whiteKeys, math.Mod(n.pitch, octave))) {
						t.Errorf("section %d, bar %d, step %d is %v", place, bar, step, n)
					}
				}
			}
		}
	}
}

func TestTheMusicSoundsInCMajor(t *testing.T) {
	for _, track := range []Track{TitleMusic, FieldMusic, QuarryMusic} {
		var all, black float64
		for i, power := range semitones(next(playing(track, 0), 1.5), 0.3) {
			if all += power; slices.Contains([]int{1, 3, 6, 8, 10}, i%12) {
				black += power
			}
		}
		if !(black/all < 0.03) {
			t.Errorf("track %d has %.1f%% of its power on the black keys", track, 100*black/all)
		}
	}
}

func TestDangerThickensTheMusic(t *testing.T) {
	calmer := math.Inf(-1)
	for _, danger := range []float32{0, 0.5, 1} {
		level := rmsDB(next(playing(FieldMusic, danger), 4))
		if level < calmer+1 {
			t.Errorf("danger %v plays at %.1f dB, after %.1f", danger, level, calmer)
		}
		calmer = level
	}
}

func TestASuddenDangerEntersGradually(t *testing.T) {
	calm, startled := playing(FieldMusic, 0), playing(FieldMusic, 0)
	next(calm, 1)
	next(startled, 1)
	startled.SetMusic(FieldMusic, 1)
	before, after := next(calm, 6), next(startled, 6)
	gain := func(from, to float64) float64 { return rmsDB(span(after, from, to)) - rmsDB(span(before, from, to)) }
	if gain(0, 0.3) > 0.3 || gain(4, 6) < 2 {
		t.Errorf("the music gains %.1f dB at once and %.1f dB later", gain(0, 0.3), gain(4, 6))
	}
}

func TestDuckedMusicIsQuietAndKeepsItsPlace(t *testing.T) {
	want, m := next(playing(FieldMusic, 0.5), 4), playing(DuckedMusic, 0.5)
	if drop := rmsDB(span(want, 0, 1)) - rmsDB(next(m, 1)); drop < 6 || drop > 14 {
		t.Errorf("ducking takes off %.1f dB", drop)
	}
	m.SetMusic(FieldMusic, 0.5)
	difference := span(next(m, 3), 2.5, 3)
	for i, sample := range span(want, 3.5, 4) {
		difference[i] -= sample
	}
	if peak := peakDB(difference); peak > -70 {
		t.Errorf("afterwards it differs from the unducked music by %.0f dBFS", peak)
	}
}

func TestMusicFadesOutAndTheNextPieceFollows(t *testing.T) {
	m := playing(TitleMusic, 0)
	next(m, 1)
	m.SetMusic(NoMusic, 0)
	ending := next(m, 2.5)
	m.SetMusic(FieldMusic, 0)
	fading, gone, field := rmsDB(span(ending, 0.1, 0.2)), rmsDB(span(ending, 2, 2.5)), rmsDB(next(m, 0.5))
	if fading < -35 || gone > -80 || field < -30 {
		t.Errorf("levels are %.0f, %.0f and %.0f dB", fading, gone, field)
	}
}

func TestTheFullBandNeverRunsOutOfVoices(t *testing.T) {
	m := playing(FieldMusic, 1)
	for range 350 { // two sections, with their fills
		if next(m, 0.1); len(m.band.voices) > bandVoices-16 {
			t.Fatalf("%d voices are in use", len(m.band.voices))
		}
	}
}

func TestTheFastestBossNeverRunsOutOfVoices(t *testing.T) {
	m := NewMixer()
	m.SetBattle(Battle{Boss: 4, SecondPhase: true, Wave: 12, Seconds: 17}) // a duet, with the longest-ringing lead
	for range 100 {
		if next(m, 0.1); len(m.band.voices) > bandVoices-16 {
			t.Fatalf("%d voices are in use", len(m.band.voices))
		}
	}
}

func TestDuckingKeepsQuarrysPiece(t *testing.T) {
	m := playing(QuarryMusic, 0)
	m.SetMusic(DuckedMusic, 0)
	if m.band.wanted != &quarryPiece || !m.band.ducked {
		t.Error("a reveal over Quarry changes the piece, or does not duck it")
	}
}
