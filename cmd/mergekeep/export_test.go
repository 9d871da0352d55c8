package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
)

const tinyWidth, tinyHeight = 128, 72

// exportTiny renders a reveal into the current folder, and gives its frames as ffmpeg reads them, in RGBA.
func exportTiny(t *testing.T, name, flags string) []byte {
	t.Helper()
	args := fmt.Sprintf("render reveal --tier rare --quality low --size %dx%d --fps 2 -o %s %s", tinyWidth, tinyHeight, name, flags)
	if err := run(strings.Fields(args), io.Discard); err != nil {
		t.Fatal(err)
	}
	input := "-i ./" + name
	if strings.HasSuffix(name, "/") {
		input += "%05d.png"
	} else if strings.HasSuffix(name, ".webm") {
		input = "-c:v libvpx-vp9 " + input // ffmpeg's own decoder drops the alpha
	}
	frames, err := exec.Command("ffmpeg", strings.Fields(input+" -fps_mode passthrough -f rawvideo -pix_fmt rgba -")...).Output()
	if err != nil {
		t.Fatal(err)
	}
	return frames
}

// worstFrame lays straight alpha over a grey, and gives the largest mean error of any frame, in 8-bit
// steps. It leaves out what an overlay alone does: to feather its edges, and to fade out at the end.
func worstFrame(overlay, want []byte, grey float64) (worst float64) {
	const feather, fadingFrames = tinyHeight / 5, 2
	for frame := range len(want)/(tinyWidth*tinyHeight*4) - fadingFrames {
		var sum, count float64
		for y := feather; y < tinyHeight-feather; y++ {
			row := (frame*tinyHeight + y) * tinyWidth
			for i := (row + feather) * 4; i < (row+tinyWidth-feather)*4; i++ {
				if alpha := float64(overlay[i|3]) / 255; i&3 != 3 {
					miss := float64(overlay[i])*alpha + grey*(1-alpha) - float64(want[i])
					sum, count = sum+max(miss, -miss), count+1
				}
			}
		}
		worst = max(worst, sum/count)
	}
	return worst
}

func TestAnAlphaExportOverABackdropMatchesTheRevealDrawnOnIt(t *testing.T) {
	t.Chdir(t.TempDir())
	onBlack, onGrey := exportTiny(t, "black/", "--backdrop #000000"), exportTiny(t, "grey/", "--backdrop #404040")
	// One alpha cannot let each channel through by its own share, as coloured light does. On black nothing comes through.
	const colouredLight = 6
	var exact []byte
	for name, codecLoss := range map[string]float64{"alpha/": 0.6, "alpha.mov": 2, "-a:b.webm": 9} {
		overlay := exportTiny(t, name, "--alpha")
		if len(overlay) != len(onBlack) {
			t.Fatalf("%s has %d bytes of frames, not %d", name, len(overlay), len(onBlack))
		}
		if black, grey := worstFrame(overlay, onBlack, 0), worstFrame(overlay, onGrey, 0x40); black > codecLoss || grey > codecLoss+colouredLight {
			t.Errorf("%s is off by %.2f on black and %.2f on grey", name, black, grey)
		}
		if name == "alpha/" {
			exact = overlay
		}
	}

	var glowing int
	for i := 0; i < len(exact); i += 4 {
		x, y, alpha := i/4%tinyWidth, i/4/tinyWidth%tinyHeight, exact[i+3]
		if alpha != 0 && (x == 0 || y == 0 || x == tinyWidth-1 || y == tinyHeight-1) {
			t.Fatalf("the edge has an alpha of %d at %d,%d", alpha, x, y)
		}
		if alpha > 16 && alpha < 200 && max(exact[i], exact[i+1], exact[i+2]) == 255 {
			glowing++
		}
	}
	if share := float64(glowing) / float64(len(exact)/4); share < 0.03 {
		t.Errorf("only %.3f of the pixels hold light that can be seen through", share)
	}
}

func TestTheSameExportTwiceGivesTheSameFile(t *testing.T) {
	t.Chdir(t.TempDir())
	first := exportTiny(t, "1.mp4", "--subject medal")
	if !bytes.Equal(first, exportTiny(t, "2.mp4", "--subject medal")) {
		t.Error("the frames differ")
	}
	one, _ := os.ReadFile("1.mp4")
	if two, err := os.ReadFile("2.mp4"); err != nil || !bytes.Equal(one, two) {
		t.Errorf("the files differ: %v", err)
	}
}

func TestATitleIsDrawnAsItWasTyped(t *testing.T) {
	draw := func(title string) []byte {
		return rendered(t, "x.png", "reveal", "--tier", "common", "--at", "idle", "--size", "160x90", "--quality", "low", "--title", title)
	}
	const composed, decomposed = "-100%s 한", "-100%s \u1112\u1161\u11ab"
	if own := draw(composed); bytes.Equal(own, draw("")) || !bytes.Equal(own, draw(decomposed)) {
		t.Error("the title made no difference, or the way its Hangul was encoded did")
	}
}

func TestFileSizesAreReadAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]byteSize{
		"10MB": 10_000_000, "8m": 8_000_000, "1.5 GiB": 1_610_612_736, "800kb": 800_000, "1234": 1234,
		"": 0, "MB": 0, "0MB": 0, "-1MB": 0, "NaN": 0, "1e99": 0, "10 MBB": 0, "ten": 0,
	} {
		var got byteSize
		if err := got.UnmarshalText([]byte(text)); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q is %d, %v; want %d", text, got, err, want)
		}
	}
}
