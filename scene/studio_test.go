package scene

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/screen/studio"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/reveal"
	"mergekeep/shaders"
)

// artist drives a paused studio, and edits the files of its pack.
type artist struct {
	*driver
	*studio.Screen
	pack shaders.Pack
}

func newArtist(t testing.TB, width int) artist {
	pack := shaders.Pack(filepath.Join(t.TempDir(), "내 팩"))
	if err := pack.Init(""); err != nil {
		t.Fatal(err)
	}
	config := testConfig()
	config.Width, config.Height = width, width*9/16
	d := newDriver(t, easeltest.Open(t), config, screen.Studio{Pack: pack})
	t.Cleanup(func() { d.leave(1) })
	d.press(gfx.KeySpace)
	return artist{d, d.top().(*studio.Screen), pack}
}

func (a artist) path(name string) string { return filepath.Join(string(a.pack), name) }

func (a artist) must(err error) {
	a.t.Helper()
	if err != nil {
		a.t.Fatal(err)
	}
}

func (a artist) write(name, text string) { a.must(os.WriteFile(a.path(name), []byte(text), 0o644)) }

func (a artist) read(name string) string {
	text, err := os.ReadFile(a.path(name))
	a.must(err)
	return string(text)
}

func (a artist) until(what string, done func() bool) {
	a.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); a.frames(1) {
		if time.Now().After(deadline) {
			a.t.Fatalf("%s never happened; faults: %v", what, a.Faults())
		}
		time.Sleep(2 * time.Millisecond)
	}
}

func (a artist) sees(red int) {
	a.t.Helper()
	a.until(fmt.Sprint("red ", red), func() bool { return a.Picture().RGBAAt(1, 1) == color.RGBA{uint8(red), 0, 0, 255} })
}

func flatRed(red int) string {
	return fmt.Sprintf("void mainImage(out vec4 c, vec2 p) { c = vec4(%d.0 / 255.0, 0, 0, 1); }", red)
}

func TestTheStudioFollowsEveryWayOfSaving(t *testing.T) {
	a := newArtist(t, 320)
	playhead := a.Time()
	a.write("final.fs", flatRed(10))
	a.sees(10)

	a.write("final.fs.tmp", flatRed(20))
	a.must(os.Rename(a.path("final.fs.tmp"), a.path("final.fs")))
	a.sees(20)

	a.must(os.Remove(a.path("final.fs")))
	a.until("the fallback", func() bool { return a.Picture().RGBAAt(1, 1).G > 0 })
	a.write("final.fs", flatRed(30))
	a.sees(30)

	for red := 40; red <= 90; red++ {
		a.write("final.fs", flatRed(red))
	}
	a.sees(90)

	a.must(os.Mkdir(a.path("도구"), 0o755))
	a.write("도구/red.glsl", flatRed(100))
	a.write("final.fs", `#include "도구/red.glsl"`)
	a.sees(100)
	a.write("도구/red.glsl", "\n\nfloat x = oops;\n"+flatRed(110))
	a.until("the fault", func() bool { return len(a.Faults()) > 0 && a.Faults()[0].Line == 3 })
	a.sees(100)
	a.write("도구/red.glsl", flatRed(120))
	a.sees(120)
	if a.Time() != playhead || len(a.Faults()) > 0 || len(a.ctx.Missing) > 0 {
		t.Errorf("the playhead went from %v to %v; faults %v; missing %v", playhead, a.Time(), a.Faults(), a.ctx.Missing)
	}
}

func TestControlsSaveUndoAndReset(t *testing.T) {
	a := newArtist(t, 320)
	for _, name := range a.pack.Names() {
		if strings.HasSuffix(name, ".fs") {
			a.write(name, "void main() {}")
		}
	}
	const file = "uniform int red = %d; // @slider 0 200 빨강\r\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(float(red) / 255.0, 0, 0, 1); }"
	a.write("final.fs", fmt.Sprintf(file, 50))
	a.sees(50)
	a.frames(2)
	slideToEnd := func() {
		from := a.at(ui.Named("final.fs:red"))
		a.drag(from, gfx.V(float32(a.width), from.Y))
		a.sees(200)
	}
	slideToEnd()
	a.click(ui.Named("undo")) // the whole drag is one step
	a.sees(50)
	slideToEnd()
	a.click(ui.Named("reset"))
	a.sees(50)
	a.click(ui.Named("undo"))
	a.sees(200)
	a.write("final.fs", fmt.Sprintf(file, 50)+"\n// an edit elsewhere")
	a.click(ui.Named("save"))
	if got, want := a.read("final.fs"), fmt.Sprintf(file, 200)+"\n// an edit elsewhere"; got != want {
		t.Errorf("saved %q, want %q", got, want)
	}
	a.click(ui.Named("undo"))
	a.sees(50)
}

func TestAColourIsTypedInHex(t *testing.T) {
	a := newArtist(t, 320)
	for _, name := range a.pack.Names() {
		if strings.HasSuffix(name, ".fs") {
			a.write(name, "void main() {}")
		}
	}
	const file = "uniform vec3 paint = vec3(%s); // @color\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(paint, 1); }"
	a.write("final.fs", fmt.Sprintf(file, "0.2, 0, 0"))
	a.sees(51)
	a.frames(2)
	a.click(ui.Named("final.fs:paint"))
	a.typeText("#Cc0z000") // the z is refused
	a.sees(204)
	a.click(ui.Named("save"))
	if got, want := a.read("final.fs"), fmt.Sprintf(file, "0.8, 0.0, 0.0"); got != want {
		t.Errorf("saved %q, want %q", got, want)
	}
}

func TestAnotherTierKeepsTheBeatAndEveryShelfHasModels(t *testing.T) {
	a := newArtist(t, 256)
	a.press(gfx.KeyHome)
	for range 6 * 60 { // a Legendary bursts at 5.8 s, after two more upgrades of 1.2 s than a Rare
		a.in.Keys = append(a.in.Keys, gfx.KeyEvent{Key: gfx.KeyRight, Repeat: true})
	}
	a.frames(1)
	a.click(ui.ID{Name: "tier", N: 1})
	if got := a.Time(); got < 3.59 || got > 3.61 {
		t.Errorf("the playhead is at %v s, want 3.6", got)
	}
	a.click(ui.ID{Name: "subject", N: reveal.SubjectCount + 1})
	seen := map[string]bool{}
	for shelf := range 6 {
		a.click(ui.ID{Name: "shelf", N: shelf})
		a.press(gfx.KeyDown) // round to its last model
		seen[string(a.Picture().Pix)] = true
	}
	if len(seen) != 6 || a.Time() != 0 || len(a.ctx.Missing) > 0 {
		t.Errorf("saw %d models at %v s; missing %v", len(seen), a.Time(), a.ctx.Missing)
	}
}

func TestAScrubbedFrameIsThePlayedOneAndSpritesAreBakedAgain(t *testing.T) {
	a := newArtist(t, 256)
	a.write("toon.fs", "out vec4 c; void main() { c = vec4(fract(u_time), 0.5, 0, 1); }")
	a.write("final.fs", "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p / iResolution.xy); c.b = fract(iTime); }")
	a.until("the reload", func() bool { return a.Picture().RGBAAt(1, 1).B == a.Picture().RGBAAt(40, 40).B })
	var played *image.RGBA
	for _, subject := range []int{0, reveal.SubjectCount} { // the chest and the field
		a.click(ui.ID{Name: "subject", N: subject})
		a.press(gfx.KeyHome)
		a.step = 0
		a.press(gfx.KeySpace)
		a.step = 0.25
		a.frames(8)
		a.step = 0
		a.press(gfx.KeySpace)
		played = a.Picture()

		track, _ := a.ctx.Find(ui.Named("track"))
		a.clickAt(track.At(0.6, 0.5))
		if bytes.Equal(a.Picture().Pix, played.Pix) {
			t.Error("scrubbing did not move the picture")
		}
		a.press(gfx.KeyHome)
		for range 2 * 60 {
			a.in.Keys = append(a.in.Keys, gfx.KeyEvent{Key: gfx.KeyRight, Repeat: true})
		}
		a.frames(2)
		if a.Time() != 2 || !bytes.Equal(a.Picture().Pix, played.Pix) {
			t.Errorf("subject %d at %v s differs from the frame that was played to", subject, a.Time())
		}
	}
	a.write("toon.fs", "out vec4 c; void main() { c = vec4(1, 0, 0, 1); }")
	a.until("red towers and trees", func() bool { return countRed(a.Picture()) > countRed(played)+200 })
}

func countRed(picture *image.RGBA) (count int) {
	for i := 0; i < len(picture.Pix); i += 4 {
		if picture.Pix[i] > 120 && picture.Pix[i+1] < 50 {
			count++
		}
	}
	return count
}

// BenchmarkReload is the time from a save until the studio's picture has been drawn with it, at 720p.
func BenchmarkReload(b *testing.B) {
	for _, file := range []string{"final.fs", "backdrop.fs", "toon.fs"} {
		b.Run(file, func(b *testing.B) {
			a := newArtist(b, 1280)
			head := strings.TrimSuffix(strings.TrimSpace(a.read(file)), "}")
			for salt := time.Now().UnixMicro() % 1e6; b.Loop(); salt++ { // so that the driver's cache never has it
				before := a.Picture().Pix
				a.write(file, fmt.Sprintf("%s finalColor.r *= %d.%06d; }", head, salt%2, salt/10))
				a.until("the reload", func() bool { return !bytes.Equal(a.Picture().Pix, before) })
			}
		})
	}
}
