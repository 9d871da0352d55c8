// Package speaker plays a mixer through the system's audio device.
package speaker

import (
	"errors"
	"fmt"
	"io"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"

	"mergekeep/assets/synth"
)

const (
	// oto asks for a whole buffer whenever it has any room. Giving less keeps
	// it from holding nearly two.
	sip = 4 * time.Millisecond

	checkEvery = 250 * time.Millisecond
)

// ErrLost means that a device which was playing has stopped, as when it is unplugged.
var ErrLost = errors.New("the audio device stopped working")

var errNoDevice = errors.New("no audio device could be opened")

// buffers gives a system's two buffers, which together are about the delay before a cue is heard.
// The player's must hold more than the device takes at a time.
func buffers(system string) (device, player time.Duration) {
	if system == "darwin" {
		// oto makes four buffers of this, and has found that a Mac needs 12,288 bytes (32 ms) in each.
		return 128 * time.Millisecond, 64 * time.Millisecond
	}
	return 32 * time.Millisecond, 32 * time.Millisecond // the device takes half at a time
}

// Start plays the mixer in the background, and returns at once. If there is no
// device, or it is lost later, report is called once, on another goroutine, and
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
	deviceBuffer, playerBuffer := buffers(runtime.GOOS)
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
		return fault{errNoDevice, err}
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
	return fault{ErrLost, device.Err()}
}

// A fault reads as one plain line; the driver's long account is behind Unwrap.
type fault struct{ what, driver error }

func (f fault) Error() string   { return fmt.Sprintf("%s, so the game plays on without sound", f.what) }
func (f fault) Unwrap() []error { return []error{f.what, f.driver} }

type sipper struct{ io.Reader }

func (s sipper) Read(p []byte) (int, error) { return s.Reader.Read(p[:min(len(p), bytesIn(sip))]) }

func bytesIn(d time.Duration) int {
	const frameBytes = 4 * synth.Channels
	return int(d*synth.SampleRate/time.Second) * frameBytes
}
