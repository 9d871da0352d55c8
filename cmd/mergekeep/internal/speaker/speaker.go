// Package speaker plays a mixer through the system's audio device.
package speaker

import (
	"fmt"
	"io"
	"time"

	"github.com/ebitengine/oto/v3"

	"mergekeep/assets/synth"
)

const (
	// A cue is heard after about deviceBuffer + playerBuffer. The device takes
	// half its buffer at a time, so the player must hold more than that.
	deviceBuffer = 32 * time.Millisecond
	playerBuffer = 32 * time.Millisecond
	// oto asks for a whole buffer whenever it has any room. Giving less keeps
	// it from holding nearly two.
	sip = 4 * time.Millisecond

	checkEvery = 250 * time.Millisecond
)

// Start plays the mixer in the background, and returns at once. If there is no
// device, or it fails later, report is called once, on another goroutine, and
// the mixer may be used all the same. A process may call Start only once.
func Start(mixer *synth.Mixer, report func(error)) (stop func()) {
	stopped := make(chan struct{})
	go func() {
		if err := play(mixer, stopped); err != nil {
			report(err)
		}
	}()
	return func() { close(stopped) }
}

func play(mixer *synth.Mixer, stopped <-chan struct{}) error {
	quietenDriver()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   synth.SampleRate,
		ChannelCount: synth.Channels,
		Format:       oto.FormatFloat32LE,
		BufferSize:   deviceBuffer,
	})
	if err == nil {
		<-ready
		err = device.Err()
	}
	if err != nil {
		return fault{"no audio device could be opened", err}
	}

	player := device.NewPlayer(sipper{mixer})
	player.SetBufferSize(bytesIn(playerBuffer))
	player.Play()
	defer player.Pause()
	check := time.NewTicker(checkEvery)
	defer check.Stop()
	for device.Err() == nil {
		select {
		case <-stopped:
			return nil
		case <-check.C:
		}
	}
	return fault{"the audio device stopped working", device.Err()}
}

// A fault reads as one plain line; the driver's long account is behind Unwrap.
type fault struct {
	what   string
	driver error
}

func (f fault) Error() string { return fmt.Sprintf("%s, so the game plays on without sound", f.what) }
func (f fault) Unwrap() error { return f.driver }

type sipper struct{ io.Reader }

func (s sipper) Read(p []byte) (int, error) { return s.Reader.Read(p[:min(len(p), bytesIn(sip))]) }

func bytesIn(d time.Duration) int {
	const frameBytes = 4 * synth.Channels
	return int(d*synth.SampleRate/time.Second) * frameBytes
}
