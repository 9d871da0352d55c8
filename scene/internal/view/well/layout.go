package well

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/sim/quarry"
)

// The well's own units have their origin at its top left corner.
const (
	cell          = 48
	width, height = quarry.Width * cell, quarry.Height * cell
)

var shaft = gfx.R(0, 0, width, height)

// plan is where the boards stand around the well, and the bounds of it all.
type plan struct{ bounds, hold, next, score, level, chest gfx.Rect }

var (
	widePlan = plan{
		bounds: gfx.R(-400, -56, 1280, 1080),
		hold:   gfx.R(-388, 30, 256, 190), score: gfx.R(-388, 270, 256, 132), level: gfx.R(-388, 452, 256, 132),
		next: gfx.R(612, 30, 256, 554), chest: gfx.R(612, 634, 256, 132),
	}
	tallPlan = plan{
		bounds: gfx.R(-116, -190, 712, 1338),
		hold:   gfx.R(-106, -166, 170, 116), next: gfx.R(76, -166, 510, 116),
		score: gfx.R(-106, 1040, 270, 100), level: gfx.R(176, 1040, 150, 100), chest: gfx.R(338, 1040, 248, 100),
	}
)

// Layout fits the well and its boards into an area, beside it or above and below it, whichever is larger.
type Layout struct {
	plan
	place gfx.Transform
}

// NewLayout lays out a Frame's Area.
func NewLayout(area gfx.Rect) Layout {
	fit := func(p plan) float32 { return min(area.W/p.bounds.W, area.H/p.bounds.H) }
	p := widePlan
	if fit(tallPlan) > fit(widePlan) {
		p = tallPlan
	}
	return Layout{p, gfx.Place(area.Center().Sub(p.bounds.Center().Mul(fit(p))), 0, fit(p), fit(p))}
}

// Shaft is the inside of the well, in layout units.
func (l Layout) Shaft() gfx.Rect { return l.placed(shaft) }

// Bounds is what the well and its boards take, in layout units.
func (l Layout) Bounds() gfx.Rect { return l.placed(l.bounds) }

// UnderChest is the room below the chest's board, in layout units. There is none unless the boards stand beside the well.
func (l Layout) UnderChest() gfx.Rect {
	top := l.chest.Y + l.chest.H + cell/2
	return l.placed(gfx.R(l.chest.X, top, l.chest.W, max(height+cell/2-top, 0)))
}

func (l Layout) placed(r gfx.Rect) gfx.Rect {
	corner, scale := l.place.Apply(r.At(0, 0)), l.place.X.X
	return gfx.R(corner.X, corner.Y, r.W*scale, r.H*scale)
}

// centre is the middle of a cell.
func centre(x, y int) gfx.Vec2 { return gfx.V((float32(x)+0.5)*cell, (float32(y)+0.5)*cell) }
