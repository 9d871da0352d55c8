package field

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/landscape"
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

// drawRanges shows the range of the towers that the player is looking at, and the road that each covers.
func drawRanges(in *instant, land *landscape.Picture) {
	for i := range in.Game.Field {
		if t := &in.Game.Field[i]; t.ID != in.Lifted && (t.ID == in.Selected || t.ID == in.Hovered) {
			drawRange(in, land, Preview{At: t.Pos, Range: in.Game.Stats(t).Range})
		}
	}
	if in.Preview.Range > 0 {
		drawRange(in, land, in.Preview)
	}
}

var coveredRoad = gfx.Hex(0x19D8FF)

func drawRange(in *instant, land *landscape.Picture, p Preview) {
	const beyondTheField = 2400
	at, radii, color := in.ToScreen(p.At), in.radii(min(p.Range, beyondTheField)), in.markColor(p.Refused)
	in.c.Push(gfx.Place(at, 0, 1, radii.Y/radii.X), 1)
	in.c.Ring(gfx.Vec2{}, radii.X, paint.RingStyle{Color: color.Fade(0.9), Inside: color.Fade(0.13), Width: 0.08 * in.Unit})
	in.c.Pop()
	if !p.Refused {
		land.DrawReach(in.c, landscape.Reach{At: at, Radii: radii, Color: coveredRoad, Time: in.wall})
	}
}
