package film

import (
	"slices"
	"testing"

	"mergekeep/assets/synth"
	"mergekeep/scene/internal/view/field"
	"mergekeep/sim/replay"
)

func TestAClipOpensWithTheMusicOfItsMoment(t *testing.T) {
	// At 64 s the first wave's boss has 443 of its 500 HP.
	track := NewSoundtrack(firstWave(t).Stretch(6400, 6550, 1, beats), false)
	track.mixer.SetVolumes(1, 1, 0)
	danger := field.Danger(track.playerAt(6401).Game().(replay.Defense).Game)
	mixer := synth.NewMixer()
	mixer.SetBattle(synth.Battle{Seconds: 64, Wave: 1, Boss: 1, Danger: danger})

	got, want := make([]float32, 5*stepSamples), make([]float32, 5*stepSamples)
	track.Mix(got)
	mixer.Mix(want)
	if !slices.Equal(got, want) || slices.Max(got) < 0.02 {
		t.Errorf("its music peaks at %g, and the boss's at %g", slices.Max(got), slices.Max(want))
	}
}
