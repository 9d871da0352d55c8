package film

import (
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/field"
	"mergekeep/sim/defense"
)

// The shares of an upright video that phone apps cover with their own controls.
const coveredTop, coveredBottom, coveredSide = 0.14, 0.35, 0.06

// safeArea is the part of the frame that is sure to be seen.
func safeArea(c *paint.Canvas) gfx.Rect {
	if !c.Portrait() {
		return c.Frame().Inset(16)
	}
	corner := c.Frame().At(coveredSide, coveredTop)
	return gfx.R(corner.X, corner.Y, c.Size.X*(1-2*coveredSide), c.Size.Y*(1-coveredTop-coveredBottom))
}

// camera looks at a world that is as wide as the frame, and in portrait taller.
type camera struct {
	// world is the size of the landscape, and area is where the field is fitted into it.
	world gfx.Vec2
	area  gfx.Rect
	// A point of the world falls on the frame at offset + point × zoom.
	offset gfx.Vec2
	zoom   float32
}

// aim keeps the focus in the middle of the clear part of the frame, as far as the world's edges allow.
func aim(c *paint.Canvas, sight gfx.Rect, focus defense.Point, closeness float32) camera {
	const (
		pushIn      = 0.45
		fieldLength = 1.62 // of an upright field, in frame widths
	)
	cam := camera{world: c.Size, area: gfx.R(0, sight.Y-20, c.Size.X, c.Size.Y-sight.Y-50), zoom: 1}
	if c.Portrait() {
		cam.area = gfx.R(0, sight.Y+40, c.Size.X, c.Size.X*fieldLength)
		cam.world.Y = max(c.Size.Y, cam.area.Y+cam.area.H+c.Size.Y-sight.Y-sight.H)
	}
	if !c.Comfort.ReducedMotion {
		cam.zoom += pushIn * closeness
	}
	layout := field.NewLayout(cam.area, c.Portrait())
	head := layout.ToScreen(focus).Sub(gfx.V(0, layout.Unit))
	if !c.Portrait() { // the field is shallow: leaning halfway keeps the towers in the picture
		head.Y = fx.Lerp(head.Y, layout.Field.Center().Y, 0.5)
	}
	wanted, farthest := sight.At(0.5, 0.48).Sub(head.Mul(cam.zoom)), c.Size.Sub(cam.world.Mul(cam.zoom))
	cam.offset = gfx.V(min(max(wanted.X, farthest.X), 0), min(max(wanted.Y, farthest.Y), 0))
	return cam
}

func (cam camera) toWorld(p gfx.Vec2) gfx.Vec2 { return p.Sub(cam.offset).Mul(1 / cam.zoom) }

func (cam camera) sees(area gfx.Rect) gfx.Rect {
	return gfx.Centered(cam.toWorld(area.Center()), area.W/cam.zoom, area.H/cam.zoom)
}

// shoot calls draw with the world for the canvas's frame.
func (cam camera) shoot(c *paint.Canvas, draw func()) {
	size := c.Size
	c.Size = cam.world
	c.PushMotion(gfx.Place(cam.offset, 0, cam.zoom, cam.zoom), 1)
	draw()
	c.Pop()
	c.Size = size
}
