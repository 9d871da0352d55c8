package field

import (
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/sim/defense"
)

// modelPixels is how many field pixels one model unit spans.
const modelPixels = 62

// fitting is how the field is fitted into its area.
type fitting struct {
	// These shares of the area stay clear, for the horizon, the castle's back, the heads of the
	// farthest sprites and the badges of the nearest.
	left, top, right, bottom float32
	// The ground may be foreshortened to this share of its depth, as a tilted camera would show
	// it, so that the field fills a wide area or a phone's width.
	flattest float32
}

var (
	landscapeFit = fitting{left: 0.028, top: 0.13, bottom: 0.025, flattest: 0.72}
	portraitFit  = fitting{left: 0.06, top: 0.09, right: 0.06, bottom: 0.025, flattest: 0.55}
)

// Layout says where the field lies on the screen, in layout units.
type Layout struct {
	// Field is the ground that towers may stand on.
	Field gfx.Rect
	// Portrait turns the field so that enemies come from the top.
	Portrait bool
	// Unit is the length on screen of one model unit, as the art package takes it.
	Unit float32
	// scale is layout units for each field pixel, across and down the screen.
	scale gfx.Vec2
}

// NewLayout fits the field into an area. It is cheap, and gives what Draw uses for that Frame.Area.
func NewLayout(area gfx.Rect, portrait bool) Layout {
	pixels, fit := gfx.V(defense.FieldWidth, defense.FieldHeight), landscapeFit
	if portrait {
		pixels, fit = gfx.V(pixels.Y, pixels.X), portraitFit
	}
	corner := area.At(fit.left, fit.top)
	room := gfx.R(corner.X, corner.Y, max(area.W*(1-fit.left-fit.right), 1), max(area.H*(1-fit.top-fit.bottom), 1))
	across, down := room.W/pixels.X, room.H/pixels.Y
	scale := gfx.V(min(across, down/fit.flattest), min(down, across))
	return Layout{
		Field:    gfx.Centered(room.Center(), pixels.X*scale.X, pixels.Y*scale.Y),
		Portrait: portrait, Unit: modelPixels * scale.X, scale: scale,
	}
}

// ToScreen gives where a point of the field is drawn.
func (l Layout) ToScreen(p defense.Point) gfx.Vec2 {
	x, y := float32(p.X)/defense.Px, float32(p.Y)/defense.Px
	if l.Portrait {
		x, y = y, defense.FieldWidth-x
	}
	return gfx.V(l.Field.X+x*l.scale.X, l.Field.Y+y*l.scale.Y)
}

// ToField gives the field pixel nearest to a point of the screen, as defense.Place takes it.
// A point outside l.Field gives the nearest pixel on its edge.
func (l Layout) ToField(at gfx.Vec2) (x, y int) {
	along, across := (at.X-l.Field.X)/l.scale.X, (at.Y-l.Field.Y)/l.scale.Y
	if l.Portrait {
		along, across = defense.FieldWidth-across, along
	}
	nearest := func(v, most float32) int { return int(min(max(v, 0), most) + 0.5) }
	return nearest(along, defense.FieldWidth), nearest(across, defense.FieldHeight)
}

// TowerBounds is about the area that a tower standing at a point covers.
func (l Layout) TowerBounds(p defense.Point) gfx.Rect {
	const width, above, below = 1.4, 1.6, 0.5
	foot := l.ToScreen(p)
	return gfx.R(foot.X-width/2*l.Unit, foot.Y-above*l.Unit, width*l.Unit, (above+below)*l.Unit)
}

// TowerAt gives the placed tower under a point of the screen, or 0. Where towers overlap it gives
// the one whose middle is nearest. It passes over except, such as the tower being dragged.
func (l Layout) TowerAt(g *defense.Game, at gfx.Vec2, except defense.ID) defense.ID {
	var found defense.ID
	var nearest float32
	for i := range g.Field {
		t := &g.Field[i]
		bounds := l.TowerBounds(t.Pos)
		away := bounds.Center().Sub(at).Len()
		if t.ID != except && bounds.Contains(at) && (found == 0 || away < nearest) {
			found, nearest = t.ID, away
		}
	}
	return found
}

// Gate is where the castle's gate is drawn.
func (l Layout) Gate() gfx.Vec2 { return l.ToScreen(defense.At(defense.GateX, defense.GateY)) }

// radii gives the ellipse that a circle of field pixels makes on the screen.
func (l Layout) radii(pixels int) gfx.Vec2 { return l.scale.Mul(float32(pixels)) }

// moved is a point moved by an offset in model units.
func (l Layout) moved(at, by gfx.Vec2) gfx.Vec2 { return at.Add(by.Mul(l.Unit)) }

// onGround is the offset at an angle and distance along the ground, which is seen at a slant.
func onGround(angle, distance float32) gfx.Vec2 {
	v := gfx.Polar(angle, distance)
	return gfx.V(v.X, v.Y*groundSlant)
}

// groundSlant is the height of a circle on the ground, as a share of its width.
const groundSlant = 0.45

// squash is the height on the screen of a true circle of the field, as a share of its width.
func (l Layout) squash() float32 { return l.scale.Y / l.scale.X }

// units is a length of the field in model units, across the screen.
func units(pixels int) float32 { return float32(pixels) / modelPixels }

// around is the point at an angle and a true distance, in model units, from another on the ground.
func (l Layout) around(at gfx.Vec2, angle, distance float32) gfx.Vec2 {
	v := gfx.Polar(angle, distance)
	return l.moved(at, gfx.V(v.X, v.Y*l.squash()))
}

// lobbed is where something thrown between two points is as t runs to 1, on an arc of a height in model units.
func (l Layout) lobbed(from, to gfx.Vec2, height, t float32) gfx.Vec2 {
	return l.moved(from.Lerp(to, t), gfx.V(0, -height*fx.Arch(t)))
}
