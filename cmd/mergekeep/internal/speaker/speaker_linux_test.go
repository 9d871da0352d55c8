package speaker

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"mergekeep/assets/synth"
)

const childVariable = "MERGEKEEP_SPEAKER_TEST_CHILD"

var cues = []synth.Cue{{Sound: synth.Burst, Step: 3}, {Sound: synth.CoinChime, At: 0.1, Pan: 0.5}}

// A process gets one try at a device, so each test plays in a child.
func TestMain(m *testing.M) {
	if os.Getenv(childVariable) == "" {
		os.Exit(m.Run())
	}
	mixer, failed := synth.NewMixer(), make(chan error)
	mixer.Schedule(cues)
	Start(mixer, func(err error) { failed <- err })
	select {
	case err := <-failed:
		mixer.Play(cues[0])
		fmt.Println(err)
	case <-time.After(time.Minute):
	}
}

// child plays with an ALSA configuration that stands in for the machine's own.
func child(t *testing.T, configuration string) *exec.Cmd {
	t.Helper()
	path := filepath.Join(t.TempDir(), "asound.conf")
	if err := os.WriteFile(path, []byte(configuration), 0o600); err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), os.Args[0])
	command.Env = append(os.Environ(), childVariable+"=1", "ALSA_CONFIG_PATH="+path)
	return command
}

func TestNoDeviceIsReportedInOneLine(t *testing.T) {
	output, err := child(t, "").CombinedOutput()
	if want := "no audio device could be opened, so the game plays on without sound\n"; err != nil || string(output) != want {
		t.Errorf("got %q, %v", output, err)
	}
}

// capture is a device that writes to the child's descriptor 3 as fast as that is read.
const capture = `pcm.default { type file; slave.pcm { type null }; file 3; format raw }`

// listen starts a child on the capture device.
func listen(t *testing.T) (command *exec.Cmd, device *os.File, output *strings.Builder) {
	t.Helper()
	device, childEnd, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer childEnd.Close()
	command, output = child(t, capture), &strings.Builder{}
	command.ExtraFiles, command.Stdout = []*os.File{childEnd}, output
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = device.Close(), command.Wait() })
	return command, device, output
}

func TestTheDeviceGetsTheSamplesThatTheMixerGives(t *testing.T) {
	// This device does not keep time, so oto fills in silence whenever it runs ahead of the mixer.
	silent := func(sample float32) bool { return math.Abs(float64(sample)) < 1e-12 }
	mixer, want := synth.NewMixer(), make([]float32, synth.SampleRate/4*synth.Channels)
	mixer.Schedule(cues)
	mixer.Mix(want)
	want = slices.DeleteFunc(want, silent)
	_, device, _ := listen(t)
	var got []float32
	for len(got) < len(want) {
		chunk := make([]float32, 4096)
		if err := binary.Read(device, binary.LittleEndian, chunk); err != nil {
			t.Fatalf("after %d samples: %v", len(got), err)
		}
		got = append(got, slices.DeleteFunc(chunk, silent)...)
	}
	if !slices.Equal(got[:len(want)], want) {
		t.Error("the live samples differ")
	}
}

func TestADeviceThatFailsLaterIsReported(t *testing.T) {
	command, device, output := listen(t)
	for heard, chunk := false, make([]byte, 4096); !heard; heard = slices.Max(chunk) > 0 {
		if _, err := io.ReadFull(device, chunk); err != nil {
			t.Fatal(err)
		}
	}
	device.Close()
	if err := command.Wait(); err != nil || !strings.HasPrefix(output.String(), "the audio device stopped working") {
		t.Errorf("got %q, %v", output, err)
	}
}
