package film

import (
	"bytes"
	"slices"
	"testing"

	"mergekeep/assets/synth"
	"mergekeep/scene/internal/bottest"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/reveal"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/highlight"
	"mergekeep/sim/quarry"
)

func quarried(t *testing.T, until sim.Tick) *Source {
	t.Helper()
	return scanned(t, bottest.Record(t, quarry.Mode, bot.Expert, 1, until))
}

func TestAFilmOfQuarrySoundsItsFourRowsAndShowsItsChest(t *testing.T) {
	s := quarried(t, 2500) // one chest drops, at about 15 s
	m := s.Moments[slices.IndexFunc(s.Moments, func(m highlight.Moment) bool { return m.Kind == highlight.FourRows })]
	track, heard := NewSoundtrack(s.Stretch(m.Peak-50, m.Peak+50, 1, beats), false), 0.0
	for range 100 {
		track.mixStep()
		if i := slices.IndexFunc(track.cues, func(c synth.Cue) bool { return c.Sound == synth.FourRows }); i >= 0 {
			heard = track.cues[i].At
		}
	}
	if !near(heard, 0.5) {
		t.Errorf("the four rows sound at %g s, want 0.5", heard)
	}
	shots := s.Stretch(0, 2500, 1, beats).shots
	if show, ok := shots[1].subject.(*reveal.Show); len(shots) != 3 || !ok || show.Reward().After.Coins < 150 {
		t.Errorf("want play, a Rare chest or better, and play; got %+v", shots)
	}
}

func TestAReelOfQuarryDrawsEveryShotTheSameHoweverItWasReached(t *testing.T) {
	easel := easeltest.Open(t)
	reel := quarried(t, 1400).Reel(1, beats)
	for _, size := range [][2]int{{160, 90}, {90, 160}} {
		last := func(times ...float64) (pixels []byte) {
			p := NewProjector(reel, easel.Canvas, true)
			for _, time := range times {
				pixels = easel.Picture(size[0], size[1], func(*paint.Canvas) { p.Draw(time) }).Pix
			}
			return pixels
		}
		if leapt := last(6.4); !bytes.Equal(leapt, last(0, reel.Seconds(), 3, 6, 6.4)) || bytes.Equal(leapt, last(6.5)) {
			t.Errorf("at %v a frame depends on those before it, or not on its time", size)
		}
	}
	if len(easel.Canvas.Missing) > 0 {
		t.Errorf("missing words or glyphs: %v", easel.Canvas.Missing)
	}
}
