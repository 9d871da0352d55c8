package synth

import (
	"bytes"
	"encoding/binary"
	"io"
	"math"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"
)

func TestPeakStaysUnderMinusOneDecibelInAStorm(t *testing.T) {
	m := NewMixer()
	m.SetMusic(FieldMusic, 1)
	m.Schedule(storm(4, 3000, everySound()...))
	if peak := peakDB(next(m, 4)); !(peak < -1 && peak > -2) {
		t.Errorf("peak is %.2f dBFS; want it held just under -1", peak)
	}
}

func TestAnyCueGivesFiniteSamplesUnderTheCeiling(t *testing.T) {
	wild := rapid.OneOf(rapid.Float32(), rapid.SampledFrom([]float32{float32(math.NaN()), float32(math.Inf(1))}))
	rapid.Check(t, func(t *rapid.T) {
		cue := Cue{
			Sound: Sound(rapid.IntRange(0, soundCount+1).Draw(t, "sound")), Step: rapid.Int().Draw(t, "step"),
			Seed: rapid.Uint32().Draw(t, "seed"), Pan: wild.Draw(t, "pan"), Length: wild.Draw(t, "length"),
		}
		if peak := peakDB(render([]Cue{cue}, 0.1)); !(peak < -1) {
			t.Fatalf("peak is %.2f dBFS", peak)
		}
	})
}

func TestTheSameCuesInAnyOrderGiveTheSameSamples(t *testing.T) {
	cues := storm(1, 60, everySound()...)
	first := render(cues, 1)
	slices.Reverse(cues)
	if !slices.Equal(first, render(cues, 1)) {
		t.Error("two renders differ")
	}
}

func TestLiveMixEqualsOfflineMixAtAnyBufferSize(t *testing.T) {
	const frameBytes, cueFrames = 8, 4800
	cues := storm(1, SampleRate/cueFrames, everySound()...)
	for i := range cues {
		cues[i].At -= 0.1 / SampleRate // rounding must not push a cue past its frame
	}
	var want bytes.Buffer
	if err := binary.Write(&want, binary.LittleEndian, render(cues, 1)); err != nil {
		t.Fatal(err)
	}
	for _, size := range []int{4, 8, 102, 512, 4096, 1 << 20} {
		m, buffer := NewMixer(), make([]byte, size)
		var got bytes.Buffer
		for _, cue := range cues {
			m.Play(cue)
			// Hiding the buffer's ReadFrom makes the copy use our size.
			if _, err := io.CopyBuffer(struct{ io.Writer }{&got}, io.LimitReader(m, cueFrames*frameBytes), buffer); err != nil {
				t.Fatal(err)
			}
		}
		if !bytes.Equal(got.Bytes(), want.Bytes()) {
			t.Errorf("reads of %d bytes differ from one mix", size)
		}
	}
}

func TestMuteFadesToSilenceAndTheSoundRunsOnUnheard(t *testing.T) {
	play := func() *Mixer {
		m := NewMixer()
		m.SetMusic(TitleMusic, 0)
		m.Play(Cue{Sound: MedalRing})
		next(m, 0.2)
		return m
	}
	m, heard := play(), next(play(), 1)
	m.SetMuted(true)
	muted := next(m, 0.5)
	if peakDB(span(muted, 0.003, 0.01)) < -40 {
		t.Error("mute cut the sound dead, which clicks")
	}
	if peak := peakDB(span(muted, 0.04, 0.5)); !math.IsInf(peak, -1) {
		t.Errorf("muted output peaks at %.1f dBFS", peak)
	}
	m.SetMuted(false)
	if !slices.Equal(span(next(m, 0.5), 0.1, 0.5), span(heard, 0.6, 1)) {
		t.Error("after mute, the sound is not where it would have been")
	}
}

func TestAMixerMutedBeforeItStartsMakesNoSound(t *testing.T) {
	m := NewMixer()
	m.SetMuted(true)
	m.Play(Cue{Sound: Burst})
	if peak := peakDB(next(m, 0.1)); !math.IsInf(peak, -1) {
		t.Errorf("peak is %.1f dBFS", peak)
	}
}

func TestVolumes(t *testing.T) {
	level := func(master, music, effects float32, track Track, cues ...Cue) float64 {
		m := NewMixer()
		m.SetVolumes(master, music, effects)
		m.SetMusic(track, 0)
		m.Schedule(cues)
		return rmsDB(next(m, 0.3))
	}
	coin := Cue{Sound: CoinChime}
	effect, music := level(1, 1, 1, NoMusic, coin), level(1, 1, 1, TitleMusic)
	const half = -12.04 // a squared half is a quarter
	for name, c := range map[string]struct{ got, want float64 }{
		"half master on an effect": {level(0.5, 1, 1, NoMusic, coin), effect + half},
		"half master on music":     {level(0.5, 1, 1, TitleMusic), music + half},
		"half effects, no music":   {level(1, 0, 0.5, TitleMusic, coin), effect + half},
		"half music, no effects":   {level(1, 0.5, 0, TitleMusic, coin), music + half},
	} {
		if math.Abs(c.got-c.want) > 0.05 {
			t.Errorf("%s: %.2f dB, want %.2f", name, c.got, c.want)
		}
	}
}

func TestPlayingAndReadingAllocateNothing(t *testing.T) {
	m, buffer, cues := NewMixer(), make([]byte, 1024), storm(1, 100, everySound()...)
	// The count is a mean, rounded down, so over many runs the runtime's own few allocations drop out.
	if allocations := testing.AllocsPerRun(20, func() {
		for i, cue := range cues {
			m.SetMusic(Track(1+i/40%3), 1)
			m.Play(cue)
			_, _ = m.Read(buffer)
		}
	}); allocations > 0 {
		t.Errorf("%v allocations for %d cues", allocations, len(cues))
	}
}

func TestCuesMayComeWhileAnotherGoroutineReads(t *testing.T) {
	m := NewMixer()
	var players sync.WaitGroup
	for range 3 {
		players.Go(func() {
			for _, cue := range storm(1, 200, everySound()...) {
				m.Play(cue)
				m.SetMusic(FieldMusic, cue.Pan)
			}
		})
	}
	during := next(m, 0.3)
	players.Wait()
	if peak := peakDB(append(during, next(m, 0.1)...)); !(peak < -1 && peak > -30) {
		t.Errorf("peak is %.1f dBFS", peak)
	}
}

func TestWriteWAV(t *testing.T) {
	var file bytes.Buffer
	if err := WriteWAV(&file, []float32{0, 1, -1, 0.25}); err != nil {
		t.Fatal(err)
	}
	const want = "RIFF\x2c\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x02\x00\x80\xbb\x00\x00\x00\xee\x02\x00\x04\x00\x10\x00" +
		"data\x08\x00\x00\x00\x00\x00\xff\x7f\x01\x80\x00\x20"
	if file.String() != want {
		t.Errorf("got  %q\nwant %q", file.String(), want)
	}
}

// Each operation mixes one second, so 10 ms an operation is 1% of a core.
func BenchmarkMixASecond(b *testing.B) {
	for _, scene := range []struct {
		name   string
		track  Track
		battle Battle // if there is no track
		cues   []Cue
	}{
		{"title", TitleMusic, Battle{}, nil},
		{"early-wave", NoMusic, Battle{Danger: 0.2}, storm(1, 12, fight...)},
		{"last-wave-at-5x", NoMusic, Battle{Danger: 1, Wave: 12}, storm(1, 1000, fight...)},
		{"last-boss-at-5x", NoMusic, Battle{Danger: 1, Wave: 12, Boss: 4, SecondPhase: true}, storm(1, 1000, fight...)},
	} {
		b.Run(scene.name, func(b *testing.B) {
			const frames = 50
			m, samples := NewMixer(), make([]float32, Channels*SampleRate/frames)
			if m.SetMusic(scene.track, 0); scene.track == NoMusic {
				m.SetBattle(scene.battle)
			}
			b.ReportAllocs()
			for b.Loop() {
				for frame := range frames {
					for _, cue := range scene.cues[len(scene.cues)*frame/frames : len(scene.cues)*(frame+1)/frames] {
						m.Play(cue)
					}
					m.Mix(samples)
				}
			}
		})
	}
}
