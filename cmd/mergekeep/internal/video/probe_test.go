package video

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"mergekeep/assets/synth"
)

// The test card is one colour above another, and goes white for the instant at which a beep starts.
var upper, lower = [4]byte{220, 40, 30, 255}, [4]byte{30, 200, 60, 128}

const beepAt = 0.6

func card(seconds float64) Source {
	return Source{
		Seconds: seconds,
		Pictures: func(int, int) (Draw, error) {
			return func(seconds float64, pixels []byte) {
				for i := 0; i < len(pixels); i += 4 {
					switch {
					case math.Abs(seconds-beepAt) < 1e-9:
						copy(pixels[i:], "\xff\xff\xff\xff")
					case i < len(pixels)/2:
						copy(pixels[i:], lower[:])
					default:
						copy(pixels[i:], upper[:])
					}
				}
			}, nil
		},
		Sound: func() func([]float32) {
			var mixed int
			return func(samples []float32) {
				for i := range samples {
					since := float64(mixed/synth.Channels)/synth.SampleRate - beepAt
					if samples[i], mixed = 0, mixed+1; since >= 0 && since < 0.1 {
						samples[i] = float32(0.8 * math.Cos(since*2*math.Pi*1000))
					}
				}
			}
		},
	}
}

// blizzard is the test card's sound with pictures that compress badly.
func blizzard(seconds float64) Source {
	source, dice := card(seconds), rand.NewChaCha8([32]byte{})
	source.Pictures = func(int, int) (Draw, error) {
		return func(_ float64, pixels []byte) { _, _ = dice.Read(pixels) }, nil
	}
	return source
}

func small(path string) Options { return Options{Path: path, Width: 64, Height: 64, FPS: 10} }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a message with %q", err, words)
	}
}

func tool(t *testing.T, name, args string) []byte {
	t.Helper()
	cmd := exec.Command(name, strings.Fields("-v error "+args)...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	must(t, err)
	return out
}

type stream struct {
	Codec         string `json:"codec_name"`
	Width, Height int
	Frames        int     `json:"nb_read_frames,string"`
	Rate          string  `json:"r_frame_rate"`
	Start         float64 `json:"start_time,string"`
	Range         string  `json:"color_range"`
	Matrix        string  `json:"color_space"`
	Transfer      string  `json:"color_transfer"`
	Primaries     string  `json:"color_primaries"`
}

func probe(t *testing.T, path string) []stream {
	t.Helper()
	var report struct{ Streams []stream }
	must(t, json.Unmarshal(tool(t, "ffprobe", "-count_frames -show_streams -of json "+path), &report))
	return report.Streams
}

// decode gives all of a file's frames as RGBA, top row first.
func decode(t *testing.T, path string) []byte {
	t.Helper()
	input := "-i " + path
	if filepath.Ext(path) == ".webm" {
		input = "-c:v libvpx-vp9 " + input
	}
	return tool(t, "ffmpeg", input+" -fps_mode passthrough -sws_flags accurate_rnd+full_chroma_int -f rawvideo -pix_fmt rgba -")
}

// listen gives a file's sound in mono.
func listen(t *testing.T, path string) []int16 {
	t.Helper()
	raw := tool(t, "ffmpeg", "-i "+path+" -ac 1 -f s16le -")
	samples := make([]int16, len(raw)/2)
	must(t, binary.Read(bytes.NewReader(raw), binary.LittleEndian, samples))
	return samples
}

// wantOnly checks all that is under the current folder, hidden or not.
func wantOnly(t *testing.T, want string) {
	t.Helper()
	var found []string
	must(t, fs.WalkDir(os.DirFS("."), ".", func(path string, _ fs.DirEntry, err error) error {
		found = append(found, path)
		return err
	}))
	if got := strings.Join(found[1:], " "); got != want {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}
