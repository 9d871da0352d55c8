package scene

import (
	"image"
	"testing"

	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
)

func changedPixels(a, b *image.RGBA, area image.Rectangle) (count int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if a.RGBAAt(x, y) != b.RGBAAt(x, y) {
				count++
			}
		}
	}
	return count
}

func TestNoMessageCoversQuarrysWell(t *testing.T) {
	const long = "Could not save profile.json, and the old file is unchanged; check that the disk has room and can be written to: " +
		"write /home/player/.local/share/mergekeep/profile.json.tmp: no space left on device"
	easel := easeltest.Open(t)
	for _, c := range []struct {
		width, height int
		scale         float32
	}{{960, 540, 1}, {960, 540, 1.2}, {640, 480, 1}, {500, 500, 1}, {840, 360, 0.8}, {390, 844, 1}, {405, 720, 1.2}, {480, 640, 1}, {500, 540, 1}} {
		config := calmConfig()
		config.Width, config.Height, config.Settings.UIScale = c.width, c.height, c.scale
		picture := func(say func(m *mason)) (*image.RGBA, gfx.Rect) {
			m := newMason(t, easel, config, quarryRun)
			holdExports(m.driver)
			defer m.exports.Stop()
			say(m)
			m.wait(0.8)
			m.blind = false
			m.frames(1)
			well, _ := m.ctx.Find(ui.Named("well"))
			return m.picture, well
		}
		quiet, area := picture(func(*mason) {})
		told, _ := picture(func(m *mason) {
			m.Notify(long)
			m.run.Tell("The clip will be made when the run is over")
			m.Export(screen.ClipOrder{})
		})
		well := image.Rect(int(area.X)+1, int(area.Y)+1, int(area.X+area.W), int(area.Y+area.H))
		if covered := changedPixels(quiet, told, well); covered > 0 || well.Dx() < c.width/6 {
			t.Errorf("%+v: %d pixels of the well at %v are covered", c, covered, well)
		}
		if changedPixels(quiet, told, told.Rect) < c.width*c.height/100 {
			t.Errorf("%+v: no message shows", c)
		}
	}
}
