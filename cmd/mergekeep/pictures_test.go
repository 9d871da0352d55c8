package main

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var renewPictures = flag.Bool("renew", false, "replace the reference pictures that no longer match")

const (
	legendaryChest = "reveal --subject chest --tier legendary --size 320x180 --quality low --at "
	smallReveal    = "reveal --size 320x180 --quality low "
	releaseReplay  = "replay --quality low " + firstRelease + "/"
)

// referencePictures gives the arguments of render for each picture in testdata/pictures. The fields
// come from stored replays, so that no change of balance moves them.
var referencePictures = map[string]string{
	"chest-idle":         legendaryChest + "idle",
	"chest-upgrade":      legendaryChest + "upgrade",
	"chest-charge":       legendaryChest + "charge",
	"chest-burst":        legendaryChest + "burst",
	"chest-hero":         legendaryChest + "hero",
	"chest-reveal":       legendaryChest + "reveal",
	"chest-settle":       legendaryChest + "settle",
	"chest-collect":      legendaryChest + "collect",
	"chest-high-quality": "reveal --size 320x180 --quality high --subject chest --tier epic --at upgrade",
	"medal":              smallReveal + "--subject medal --tier epic --at settle",
	"promotion":          smallReveal + "--subject tower --tier rare --at settle",
	"pack":               smallReveal + "--subject chest --tier epic --at settle --pack " + firstRelease + "/player/packs/my-pack",
	"field-meadow":       releaseReplay + "replays/bot.mkreplay --size 640x360 --at 856",
	"field-desert":       releaseReplay + releaseSiege + " --size 360x640 --at 1052",
	"well":               releaseReplay + releaseQuarry + " --size 320x180 --at 100",
}

func TestReferencePictures(t *testing.T) {
	for name, args := range referencePictures {
		t.Run(name, func(t *testing.T) {
			path, drawn := filepath.Join("testdata", "pictures", name+".png"), rendered(t, "drawn.png", strings.Fields(args)...)
			reference, err := os.ReadFile(path)
			var apart difference
			if err == nil {
				if apart = differenceOf(decodePicture(t, reference), decodePicture(t, drawn)); apart.tolerable() {
					t.Logf("%.2f levels apart, and %.1f in the worst tile", apart.whole, apart.worstTile)
					return
				}
			}
			if *renewPictures {
				writePicture(t, path, drawn)
				return
			}
			kept := filepath.Join("..", "..", "gallery", "changed", name+".png")
			writePicture(t, kept, drawn)
			if err != nil {
				t.Fatalf("%v; make pictures draws it", err)
			}
			t.Errorf("it is %.2f levels from %s, and %.1f in the tile at %v: see %s, and run make pictures if the change is meant",
				apart.whole, path, apart.worstTile, apart.worstAt, kept)
		})
	}
}

func TestThePictureToleranceAllowsRoundingButNotASmallChange(t *testing.T) {
	painted := func(width int, ground uint8, spot image.Rectangle) image.Image {
		picture := image.NewGray(image.Rect(0, 0, width, 180))
		draw.Draw(picture, picture.Rect, image.NewUniform(color.Gray{ground}), image.Point{}, draw.Src)
		draw.Draw(picture, spot, image.White, image.Point{}, draw.Src)
		return picture
	}
	for name, c := range map[string]struct {
		picture   image.Image
		tolerable bool
	}{
		"rounded up":      {painted(320, 101, image.Rectangle{}), true},
		"one stray pixel": {painted(320, 100, image.Rect(8, 8, 9, 9)), true},
		"brighter":        {painted(320, 103, image.Rectangle{}), false},
		"a new speck":     {painted(320, 100, image.Rect(315, 176, 319, 180)), false},
		"narrower":        {painted(319, 100, image.Rectangle{}), false},
	} {
		if apart := differenceOf(painted(320, 100, image.Rectangle{}), c.picture); apart.tolerable() != c.tolerable {
			t.Errorf("%s: %+v", name, apart)
		}
	}
}

// difference is the mean gap between two pictures, in levels of 255. The whole picture's shows a
// slight change to everything, and the worst tile's a strong change to something small.
type difference struct {
	whole, worstTile float64
	worstAt          image.Point
}

// tolerable leaves room for another graphics driver's rounding.
func (d difference) tolerable() bool { return d.whole <= 1.5 && d.worstTile <= 16 }

func differenceOf(a, b image.Image) (d difference) {
	const tileSide = 8
	bounds := a.Bounds()
	if b.Bounds() != bounds {
		return difference{whole: 255, worstTile: 255}
	}
	tiles := map[image.Point]float64{}
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			gap, corner := widestChannelGap(a.At(x, y), b.At(x, y)), image.Pt(x-x%tileSide, y-y%tileSide)
			d.whole += gap
			if tiles[corner] += gap / (tileSide * tileSide); tiles[corner] > d.worstTile {
				d.worstTile, d.worstAt = tiles[corner], corner
			}
		}
	}
	d.whole /= float64(bounds.Dx() * bounds.Dy())
	return d
}

func widestChannelGap(a, b color.Color) float64 {
	gap := func(p, q uint8) uint8 { return max(p, q) - min(p, q) }
	p, q := color.RGBAModel.Convert(a).(color.RGBA), color.RGBAModel.Convert(b).(color.RGBA)
	return float64(max(gap(p.R, q.R), gap(p.G, q.G), gap(p.B, q.B), gap(p.A, q.A)))
}

func decodePicture(t *testing.T, file []byte) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func writePicture(t *testing.T, path string, file []byte) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, file, 0o644); err != nil {
		t.Fatal(err)
	}
}
