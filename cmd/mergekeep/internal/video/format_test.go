package video

import (
	"bytes"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"mergekeep/assets/synth"
)

func TestEachFormatHasItsSizeFramesColoursAndSound(t *testing.T) {
	const seconds, frames, beepFrame = 1.13, 12, 6
	for _, c := range []struct {
		path, read, video, audio string
		width, height            int
		alpha                    bool
	}{
		{path: "a.mp4", video: "h264", audio: "aac", width: 96, height: 64},
		{path: "a.webm", video: "vp9", audio: "opus", width: 96, height: 64},
		{path: "alpha.webm", video: "vp9", audio: "opus", width: 96, height: 64, alpha: true},
		{path: "a.MOV", video: "prores", audio: "pcm_s16le", width: 96, height: 64},
		{path: "alpha.mov", video: "prores", audio: "pcm_s16le", width: 96, height: 64, alpha: true},
		{path: "a.gif", video: "gif", width: 97, height: 65},
		{path: "new/frames/", read: "%05d.png", video: "png", width: 97, height: 65, alpha: true},
	} {
		t.Run(c.path, func(t *testing.T) {
			t.Chdir(t.TempDir())
			var progress []float64
			must(t, Write(t.Context(), card(seconds), Options{
				Path: c.path, Width: 97, Height: 65, FPS: 10, Alpha: c.alpha, Progress: func(done float64) { progress = append(progress, done) },
			}))
			if len(progress) < frames || !slices.IsSorted(progress) || progress[len(progress)-1] != 1 {
				t.Errorf("progress went %v", progress)
			}
			streams := probe(t, c.path+c.read)
			if v := streams[0]; v.Codec != c.video || v.Width != c.width || v.Height != c.height || v.Frames != frames || v.Start != 0 || c.read == "" && v.Rate != "10/1" {
				t.Fatalf("the pictures are %+v", v)
			}

			// By BT.601, or with limited range mistaken for full, these colours are 15 or more off.
			pixels, frameBytes := decode(t, c.path+c.read), c.width*c.height*4
			below := lower
			if !c.alpha {
				below[3] = 255
			}
			for at, want := range map[int][4]byte{0: upper, frameBytes - 4: below, beepFrame * frameBytes: {255, 255, 255, 255}} {
				if got := pixels[at : at+4]; !slices.EqualFunc(got, want[:], func(a, b byte) bool { return max(a, b)-min(a, b) <= 5 }) {
					t.Errorf("byte %d starts %v, want %v", at, got, want)
				}
			}
			if c.audio == "" {
				return
			}
			if v := streams[0]; v.Range != "tv" || v.Matrix != "bt709" || v.Transfer != "bt709" || v.Primaries != "bt709" || streams[1].Codec != c.audio {
				t.Errorf("the streams are %+v", streams)
			}
			wantBeep(t, c.path, 1.2, 1.0/30)
		})
	}
}

func wantBeep(t *testing.T, path string, seconds, within float64) {
	t.Helper()
	samples := listen(t, path)
	if got := float64(len(samples)) / synth.SampleRate; math.Abs(got-seconds) > within {
		t.Errorf("the sound lasts %f s, want %f", got, seconds)
	}
	start := slices.IndexFunc(samples, func(s int16) bool { return s > 10000 })
	if got := float64(start) / synth.SampleRate; math.Abs(got-beepAt) > 0.002 {
		t.Errorf("the beep starts at %f s", got)
	}
}

func TestWAVAndPNGNeedNoFFmpegAndTheRestSayHowToGetIt(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Run("without it", func(t *testing.T) {
		t.Setenv("PATH", t.TempDir())
		for _, path := range []string{"a.mp4", "a.webm", "a.mov", "a.gif"} {
			wantError(t, Write(t.Context(), card(1), small(path)), "install it")
		}
		must(t, Write(t.Context(), card(1.125), small("a.wav")))
		must(t, Write(t.Context(), card(1), small("a.png")))
		must(t, Write(t.Context(), card(0.2), small("b/")))
	})
	wantOnly(t, "a.png a.wav b b/00000.png b/00001.png")
	wantBeep(t, "a.wav", 1.125, 0)
	if got := decode(t, "a.png"); len(got) != 64*64*4 || !bytes.HasPrefix(got, upper[:]) {
		t.Errorf("the picture has %d bytes, and starts %v", len(got), got[:4])
	}
}

func TestASourceWithNoSoundGetsNoSoundTrack(t *testing.T) {
	t.Chdir(t.TempDir())
	source := card(0.3)
	source.Sound = nil
	must(t, Write(t.Context(), source, small("a.mp4")))
	if streams := probe(t, "a.mp4"); len(streams) != 1 || streams[0].Frames != 3 {
		t.Errorf("the streams are %+v", streams)
	}
	wantError(t, Write(t.Context(), source, small("a.wav")), "--mute")
}

func TestMaxSizeFitsAndKeepsEveryFrame(t *testing.T) {
	const limit = 30_000
	t.Chdir(t.TempDir())
	for _, path := range []string{"a.mp4", "a.webm", "alpha.webm", "a.gif"} {
		options := small(path)
		options.MaxBytes, options.Alpha = limit, strings.HasPrefix(path, "alpha")
		must(t, Write(t.Context(), blizzard(2), options))
		info, err := os.Stat(path)
		must(t, err)
		if info.Size() > limit || info.Size() < limit/2 {
			t.Errorf("%s has %d bytes", path, info.Size())
		}
		if v := probe(t, path)[0]; v.Frames != 20 || v.Start != 0 || path != "a.gif" && v.Matrix != "bt709" {
			t.Errorf("%s holds %+v", path, v)
		}
		if path != "a.gif" {
			wantBeep(t, path, 2, 1.0/30)
		}
		options.Path, options.MaxBytes = "no/"+path, 900
		wantError(t, Write(t.Context(), blizzard(2), options), "raise --max-size")
	}
	if pixels := decode(t, "alpha.webm"); pixels[3] == 255 && pixels[7] == 255 {
		t.Error("the alpha was lost")
	}
	wantOnly(t, "a.gif a.mp4 a.webm alpha.webm")
}
