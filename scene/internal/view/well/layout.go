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
type plan struct {
	bounds, hold, next, score, level, chest gfx.Rect
	// praise is the part of the footing that names a clear. No stone can be there.
	praise gfx.Rect
	// guard is the left one of a pair, who stand beyond the bounds if the frame has room for them.
	guard gfx.Rect
}

var (
	widePlan = plan{
		bounds: gfx.R(-400, -56, 1280, 1080),
		hold:   gfx.R(-388, 30, 256, 190), score: gfx.R(-388, 270, 256, 132), level: gfx.R(-388, 452, 256, 132),
		next: gfx.R(612, 30, 256, 554), chest: gfx.R(612, 634, 256, 132),
		praise: gfx.R(-76, 962, 632, 62), guard: gfx.R(-704, 630, 300, 340),
	}
	slimPlan = plan{
		bounds: gfx.R(-294, -56, 1068, 1080),
		hold:   gfx.R(-284, 30, 166, 150), score: gfx.R(-284, 230, 166, 120), level: gfx.R(-284, 400, 166, 120),
		next: gfx.R(598, 30, 166, 490), chest: gfx.R(598, 570, 166, 190),
		praise: gfx.R(-76, 962, 632, 62), guard: gfx.R(-230, 1090, 400, 450),
	}
	tallPlan = plan{
		bounds: gfx.R(-116, -190, 712, 1338),
		hold:   gfx.R(-106, -166, 170, 116), next: gfx.R(76, -166, 510, 116),
		score: gfx.R(-106, 1040, 270, 100), level: gfx.R(176, 1040, 150, 100), chest: gfx.R(338, 1040, 248, 100),
		praise: gfx.R(130, 961, 456, 54),
	}
)

// Layout fits the well and its boards into an area, by the plan that leaves the well largest.
type Layout struct {
	plan
	place gfx.Transform
}

// NewLayout lays out a Frame's Area.
func NewLayout(area gfx.Rect) Layout {
	const worthNarrowing = 1.15
	fit := func(p plan) float32 { return min(area.W/p.bounds.W, area.H/p.bounds.H) }
	p := widePlan
	for _, narrower := range [...]plan{slimPlan, tallPlan} {
		if fit(narrower) > fit(p)*worthNarrowing {
			p = narrower
		}
	}
	return Layout{p, gfx.Place(area.Center().Sub(p.bounds.Center().Mul(fit(p))), 0, fit(p), fit(p))}
}

// Shaft is the inside of the well, in layout units.
func (l Layout) Shaft() gfx.Rect { return l.placed(shaft) }

// Boards is the well with all that stands around it, in layout units.
func (l Layout) Boards() gfx.Rect { return l.placed(l.bounds) }

// UnderChest is the room below the chest's board, in layout units. There is none unless the boards stand beside the well.
func (l Layout) UnderChest() gfx.Rect { return l.under(l.chest, cell/2) }

// UnderLevel is the same below the level's board, for one more Board.
func (l Layout) UnderLevel() gfx.Rect { return l.under(l.level, cell) }

func (l Layout) under(board gfx.Rect, gap float32) gfx.Rect {
	top := board.Y + board.H + gap
	return l.placed(gfx.R(board.X, top, board.W, max(height+cell/2-top, 0)))
}

func (l Layout) placed(r gfx.Rect) gfx.Rect {
	corner, scale := l.place.Apply(r.At(0, 0)), l.place.X.X
	return gfx.R(corner.X, corner.Y, r.W*scale, r.H*scale)
}

// centre is the middle of a cell.
func centre(x, y int) gfx.Vec2 { return gfx.V((float32(x)+0.5)*cell, (float32(y)+0.5)*cell) }
