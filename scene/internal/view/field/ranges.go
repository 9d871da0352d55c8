package field

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/defense"
	"mergekeep/sim/profile"
)

// markColor is the colour of ranges and other marks on the ground.
func (in *instant) markColor(refused bool) gfx.Color {
	switch {
	case refused:
		return paint.Loss
	case in.Theme == profile.Snow:
		return bannerBlue
	}
	return gfx.White
}

func drawRanges(in *instant) {
	for i := range in.Game.Field {
		if t := &in.Game.Field[i]; t.ID != in.Lifted && (t.ID == in.Selected || t.ID == in.Hovered) {
			drawRange(in, t.Pos, in.Game.Stats(t).Range, in.markColor(false))
		}
	}
	if p := in.Preview; p.Range > 0 {
		drawRange(in, p.At, p.Range, in.markColor(p.Refused))
	}
}

func drawRange(in *instant, centre defense.Point, pixels int, color gfx.Color) {
	const beyondTheField = 2400
	radii := in.radii(min(pixels, beyondTheField))
	in.c.Push(gfx.Place(in.ToScreen(centre), 0, 1, radii.Y/radii.X), 1)
	in.c.Ring(gfx.Vec2{}, radii.X, paint.RingStyle{Color: color.Fade(0.9), Inside: color.Fade(0.13), Width: 0.08 * in.Unit})
	in.c.Pop()
}
