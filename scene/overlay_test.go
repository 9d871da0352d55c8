package scene

import (
	"image"
	"image/color"
	"testing"

	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/reveal"
)

func TestAnOverlayShowcaseHidesItsControlsUntilTheCursorComes(t *testing.T) {
	const width, height = 320, 180
	easel := easeltest.Open(t)
	for matte, empty := range map[paint.Matte]color.RGBA{paint.Keyed: {255, 0, 255, 255}, paint.Premultiplied: {}} {
		d := newDriver(t, easel, testConfig(), screen.Showcase{Setting: reveal.Setting{Matte: matte, Ground: gfx.Hex(0xFF00FF)}})
		look := func(cursor gfx.Vec2, frames int) (picture *image.RGBA) {
			for range frames {
				picture = easel.Picture(width, height, func(*paint.Canvas) { d.run(&gfx.Input{Cursor: cursor}, d.ctx.Now+0.2) })
			}
			return picture
		}
		back, chest, balances := image.Pt(10, 10), image.Pt(width/2, height*2/3), image.Pt(width-50, 10)
		picture := look(gfx.V(width/2, height/2), 30)
		if at := picture.RGBAAt; at(back.X, back.Y) != empty || at(balances.X, balances.Y) != empty || at(chest.X, chest.Y) == empty || at(chest.X, chest.Y).A != 255 {
			t.Errorf("matte %d has more or less than the chest", matte)
		}
		if look(gfx.V(width/2, 5), 1).RGBAAt(back.X, back.Y) == empty {
			t.Errorf("matte %d did not show its controls", matte)
		}
		d.frames(2)
		if d.click(ui.Named("back")); !d.quit {
			t.Errorf("matte %d stayed open", matte)
		}
	}
}
