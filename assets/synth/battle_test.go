package synth

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func allNotes(b *heardBar) *pitchGrid  { return &b.notes }
func tuneNotes(b *heardBar) *pitchGrid { return &b.tune }

// Only pitches and their places in the bar count, so a new instrument or tempo does not make a minute new.
func TestNoMinuteOfARunRepeats(t *testing.T) {
	check := func(name string, bars []heardBar) {
		notes, first, second := likestMinutes(bars, allNotes)
		if notes > 0.75 {
			t.Errorf("%s: the minutes from %.0f s and %.0f s share %.0f%% of their notes", name, first, second, 100*notes)
		}
		tune, first, second := likestMinutes(bars, tuneNotes)
		if tune > 0.9 {
			t.Errorf("%s: the minutes from %.0f s and %.0f s share %.0f%% of their tune", name, first, second, 100*tune)
		}
		t.Logf("%s: at most %.0f%% of the notes and %.0f%% of the tune", name, 100*notes, 100*tune)
	}
	for theme := range Theme(len(themes)) {
		check(fmt.Sprint("a siege to theme ", theme), transcribe(45*60, siege(theme)))
		check(fmt.Sprint("a calm to theme ", theme), transcribe(30*60, standing(Battle{Theme: theme})))
		check(fmt.Sprint("a peril to theme ", theme), transcribe(30*60, standing(Battle{Theme: theme, Danger: 1})))
	}
	for boss := range bossPieces {
		check(fmt.Sprint("boss ", boss+1), transcribe(5*60, standing(Battle{Boss: boss + 1, Danger: 0.6})))
		check(fmt.Sprint("enraged boss ", boss+1), transcribe(5*60, standing(Battle{Boss: boss + 1, SecondPhase: true})))
	}
	check("Quarry", transcribePiece(&quarryPiece, 12*60, standing(Battle{Danger: 0.5})))
}

func TestTheComparisonFindsAMinuteThatRepeats(t *testing.T) {
	bars := transcribe(300, siege(MeadowTheme))
	for i := range 45 {
		bars[90+i].notes = bars[7+i].notes
	}
	if share, first, second := likestMinutes(bars, allNotes); share != 1 || first != bars[7].at || second != bars[90].at {
		t.Errorf("it finds %.0f%% at %.0f s and %.0f s", 100*share, first, second)
	}
}

func TestTheMusicFollowsASiegeAtTheNextBarLine(t *testing.T) {
	for theme, home := range themes {
		bars := transcribe(15*70, siege(Theme(theme)))
		for _, want := range []struct {
			after   float64
			piece   *piece
			section *section
		}{
			{0, home, home.form[0]}, {30, &swampPiece, waddle}, {46, &swampPiece, thrash}, {58, home, home.form[2]},
			{100, &giantPiece, footfalls}, {170, &furnacePiece, bellows}, {240, &wingsPiece, circling}, {256, &wingsPiece, diving},
			{310, &swampPiece, waddle}, {828, &victoryPiece, anthem}, {940, &giantPiece, footfalls},
		} {
			got := bars[slices.IndexFunc(bars, func(b heardBar) bool { return b.at >= want.after })]
			if got.piece != want.piece || got.section != want.section || got.number != 0 {
				t.Errorf("theme %d: the first bar after %g s does not open the right section", theme, want.after)
			}
		}
		for i, bar := range bars[:len(bars)-1] {
			if whole := bar.seconds * float64(bar.piece.stepsPerBar); math.Abs(bars[i+1].at-bar.at-whole) > 1e-6 {
				t.Fatalf("theme %d: the bar at %.1f s is cut short", theme, bar.at)
			}
		}
	}
}

func TestLaterWavesAreFasterFullerAndInAnotherKey(t *testing.T) {
	first, ninth := transcribe(1, standing(Battle{Wave: 1}))[0], transcribe(1, standing(Battle{Wave: 9}))[0]
	if ninth.seconds >= first.seconds || ninth.heat <= first.heat || ninth.key == first.key {
		t.Errorf("wave 1 is %+v and wave 9 is %+v", first.passage, ninth.passage)
	}
}

func TestAThemeTakesNoBreathInDanger(t *testing.T) {
	for theme, p := range themes {
		for danger, want := range map[float32]*section{0.1: p.breath, 0.9: p.peril} {
			if got := transcribe(100, standing(Battle{Theme: Theme(theme), Danger: danger}))[4*sectionBars]; got.section != want {
				t.Errorf("theme %d has the wrong fifth section at danger %v", theme, danger)
			}
		}
	}
}

func TestTheVictoryIsHeardOnceThroughAfterAnyReveal(t *testing.T) {
	heard := 0
	for _, bar := range transcribe(300, func(at float64) Battle { return Battle{Won: at > 10, Ducked: at > 10 && at < 100} }) {
		if bar.at >= 100 && bar.piece == &victoryPiece {
			heard++
		}
	}
	if heard < 23 || heard > 24 {
		t.Errorf("%d of its 24 bars come after the reveal", heard)
	}
}

func TestAClipOpensWithItsMomentsMusic(t *testing.T) {
	from := func(start float64) heardBar {
		return transcribe(1, func(at float64) Battle { return siege(DesertTheme)(start + at) })[0]
	}
	// The desert's bars last 2.4 s, so 25 s is in the third bar of its second section.
	if bar := from(25); bar.section != dunes || bar.number != 2 {
		t.Errorf("a clip from 25 s opens in round %d, bar %d", bar.round, bar.number)
	}
	for start, want := range map[float64]*piece{105: &giantPiece, 832: &victoryPiece, 1000: &desertPiece} {
		if from(start).piece != want {
			t.Errorf("a clip from %g s opens with the wrong piece", start)
		}
	}
}

func TestANewRunStartsTheThemeAgain(t *testing.T) {
	bars := transcribe(106, func(at float64) Battle { return Battle{Seconds: math.Mod(at, 100)} })
	if again := bars[slices.IndexFunc(bars, func(b heardBar) bool { return b.at >= 100 })]; again.notes != bars[0].notes {
		t.Errorf("it goes on with round %d, bar %d", again.round, again.number)
	}
}

func TestEveryNoteIsInAScaleThatHoldsTheEffectsFiveNotes(t *testing.T) {
	const c, cSharp, d, dSharp, e, f, fSharp, g, gSharp, a, bFlat, b = 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048
	for theme := range Theme(len(themes)) {
		for _, bar := range transcribe(20*70, siege(theme)) {
			used := uint64(0)
			for _, step := range bar.notes {
				for key := range 128 {
					used |= step[key/64] >> (key % 64) & 1 << (key % 12)
				}
			}
			if rest := used &^ (c | d | e | g | a); rest&^(f|b) != 0 && rest&^(f|bFlat) != 0 && rest&^(fSharp|b) != 0 || rest&(cSharp|dSharp|gSharp) != 0 {
				t.Fatalf("theme %d, %.0f s: the notes are %012b", theme, bar.at, used)
			}
		}
	}
}

func TestNoVariationHoldsALongNoteASemitoneAboveItsChord(t *testing.T) {
	for _, p := range everyPiece() {
		for place, s := range sectionsOf(p) {
			for round := range 60 {
				ps := passage{piece: p, section: s, variation: variationFor(round, false)}
				ps.modulate(round, p.otherMode)
				for bar := range sectionBars {
					for _, n := range ps.tuneAt(bar) {
						if c := ps.chordAt(bar); n.steps >= 6 && c.has(n.pitch-1) {
							t.Fatalf("%v a minute, section %d, bar %d, %+v: %v clashes with %v", p.beatsPerMinute, place, bar, ps.variation, n, c)
						}
					}
				}
			}
		}
	}
}

func TestVariationsOfABar(t *testing.T) {
	s := written([...]string{"C: C5 - E5 F5 G5 - C5 -", "C", "C", "C", "C", "C", "C", "C"})
	for style, want := range map[style]tuneBar{
		ornamented: {0: {72, 2}, 2: {74, 2}, 4: {76, 2}, 6: {77, 2}, 8: {79, 2}, 10: {76, 1}, 11: {74, 1}, 12: {72, 4}},
		skipping:   {0: {72, 3}, 3: {72, 1}, 4: {76, 3}, 7: {77, 1}, 8: {79, 3}, 11: {79, 1}, 12: {72, 3}, 15: {72, 1}},
		outlined:   {0: {72, 4}, 4: {76, 4}, 8: {79, 4}, 12: {72, 4}},
	} {
		if got := (&passage{piece: &meadowPiece, section: s, variation: variation{style: style}}).tuneAt(0); got != want {
			t.Errorf("style %d gives %v", style, got)
		}
	}
	// In the minor and a fourth higher, C E F G C over C major is D F G A D over D minor.
	moved := passage{piece: &meadowPiece, section: s, variation: variation{mode: -2, key: fourth}}
	if got := moved.tuneAt(0); got != (tuneBar{0: {74, 4}, 4: {77, 2}, 6: {79, 2}, 8: {81, 4}, 12: {74, 4}}) || moved.chordAt(0) != (chord{14, 3}) {
		t.Errorf("another mode and key give %v over %v", got, moved.chordAt(0))
	}
	revoiced := s.tune[0]
	if revoiced.revoice(s.chords[0], 79); revoiced != (tuneBar{0: {76, 4}, 4: {79, 2}, 6: {81, 2}, 8: {84, 4}, 12: {76, 4}}) {
		t.Errorf("revoicing gives %v", revoiced)
	}
}

func TestAnyBattleGivesFiniteSamplesUnderTheCeiling(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, b := NewMixer(), rapid.Make[Battle]().Draw(t, "battle")
		if rapid.Bool().Draw(t, "not a number") {
			b.Seconds, b.Danger = math.NaN(), float32(math.NaN())
		}
		m.SetBattle(b)
		if peak := peakDB(next(m, 0.05)); !(peak < -1 && peak > -60) {
			t.Fatalf("peak is %.2f dBFS", peak)
		}
	})
}

func TestFollowingABattleAllocatesNothing(t *testing.T) {
	m, run := NewMixer(), siege(SnowTheme)
	m.SetBattle(run(0))
	next(m, 0.01)
	if allocations := testing.AllocsPerRun(5, func() {
		for at := 0.0; at < 14*70; at += m.band.conductor.seconds {
			m.SetBattle(run(at))
			m.band.voices = m.band.voices[:0]
			m.band.playStep()
		}
	}); allocations > 0 {
		t.Errorf("%v allocations in a run", allocations)
	}
}

func TestARevealDucksTheBattleThatIsPlaying(t *testing.T) {
	battle := Battle{Theme: SnowTheme, Seconds: 200, Wave: 3, Boss: 3}
	ducked, paused, open := NewMixer(), NewMixer(), NewMixer()
	open.SetBattle(battle)
	ducked.SetBattle(battle)
	ducked.SetMusic(DuckedMusic, 0)
	battle.Ducked = true
	paused.SetBattle(battle)
	quiet := next(ducked, 1)
	if drop := rmsDB(next(open, 1)) - rmsDB(quiet); drop < 6 || drop > 14 || !slices.Equal(quiet, next(paused, 1)) {
		t.Errorf("ducking takes off %.1f dB, or differs from a pause", drop)
	}
}
