//go:build unix

package video

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// wrapFFmpeg puts an ffmpeg first on the PATH that runs some lines of shell, and then the real one.
func wrapFFmpeg(t *testing.T, lines string) {
	t.Helper()
	ffmpeg, err := exec.LookPath("ffmpeg")
	must(t, err)
	tools := t.TempDir()
	must(t, os.WriteFile(filepath.Join(tools, "ffmpeg"), fmt.Appendf(nil, "#!/bin/sh\n%s\nexec '%s' \"$@\"\n", lines, ffmpeg), 0o700))
	t.Setenv("PATH", tools+string(os.PathListSeparator)+os.Getenv("PATH"))
}

// lacking makes ffmpeg refuse some encoders, as a build without them does.
func lacking(t *testing.T, encoders ...string) {
	t.Helper()
	wrapFFmpeg(t, fmt.Sprintf(`for word; do case $word in %s) echo "Unknown encoder '$word'" >&2; exit 1;; esac; done`, strings.Join(encoders, "|")))
}

func TestADiskThatFillsDuringTheLastWritesKeepsTheOldFile(t *testing.T) {
	for _, path := range []string{"a.mp4", "a.webm", "a.mov", "a.gif"} {
		t.Run(path, func(t *testing.T) {
			t.Chdir(t.TempDir())
			options := small(path)
			options.Force = true
			must(t, Write(t.Context(), blizzard(0.5), options))
			whole, err := os.Stat(path)
			must(t, err)
			must(t, os.WriteFile(path, []byte("mine"), 0o600))
			// A limit on a file's size, in blocks of 512 bytes, fails a write as a full disk does.
			wrapFFmpeg(t, fmt.Sprintf("trap '' XFSZ; ulimit -f %d", (whole.Size()-1)/512))
			wantError(t, Write(t.Context(), blizzard(0.5), options), "File too large")
			wantContent(t, path, "mine")
			wantOnly(t, path)
		})
	}
}

func TestAnFFmpegWithNoH264EncoderIsToldApartBeforeAnyDrawing(t *testing.T) {
	t.Chdir(t.TempDir())
	lacking(t, "libx264", "libopenh264")
	err := Write(t.Context(), Source{Seconds: 1}, small("a.mp4"))
	wantError(t, err, "no working libx264 or libopenh264 encoder: install")
	wantOnly(t, "")
}

func TestAnFFmpegWithoutLibx264IsAskedForOpenH264(t *testing.T) {
	t.Chdir(t.TempDir())
	// Debian's has no OpenH264, so this one only writes down what it was asked.
	wrapFFmpeg(t, `case "$*" in *libx264*) exit 1;; esac; cat >/dev/null; echo "$*" >result.mp4; exit`)
	must(t, Write(t.Context(), card(0.2), small("a.mp4")))
	if asked, err := os.ReadFile("a.mp4"); !strings.Contains(string(asked), "-c:v libopenh264") || strings.Contains(string(asked), "-crf") {
		t.Errorf("ffmpeg was run with %s (%v)", asked, err)
	}
}

func TestAnFFmpegWithoutLibopusUsesItsOwnOpus(t *testing.T) {
	t.Chdir(t.TempDir())
	lacking(t, "libopus")
	must(t, Write(t.Context(), card(1.2), small("a.webm")))
	if sound := probe(t, "a.webm")[1]; sound.Codec != "opus" {
		t.Errorf("the sound is %+v", sound)
	}
	wantBeep(t, "a.webm", 1.2, 1.0/30)
}
