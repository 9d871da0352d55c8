package album

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"mergekeep/assets/model"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/toon"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/profile"
)

// exhibit is a thing's live model.
type exhibit struct {
	mesh model.Mesh
	// companion, unless it is empty, floats beside the mesh, as a banner's relic does.
	companion model.Mesh
	// floats lifts it off the plinth, and breathes makes it swell and sink as a living thing does.
	floats, breathes bool
	// hidden shows only its silhouette.
	hidden bool
}

// A modelled thing turns on the stage in 3D.
type modelled interface {
	exhibit(*profile.Profile) exhibit
}

// stagePitch is how many degrees the close-up looks down on its plinth.
const stagePitch = 15

// turntable turns an exhibit by itself, or as the player drags it.
type turntable struct {
	exhibit
	main, beside *gfx.Mesh
	// reach is how far the mesh sticks out from its upright axis.
	reach float32
	// yaw is in degrees. Spin is the degrees a second that a drag has left it with.
	yaw, spin float32
	cursorX   float32
	objects   [2]toon.Object
	scene     toon.Scene
}

func (t *turntable) put(which thing, p *profile.Profile) {
	const firstYaw = -22
	t.unload()
	m, ok := which.(modelled)
	if !ok {
		return
	}
	t.exhibit, t.yaw = m.exhibit(p), firstYaw
	t.main = gfx.LoadMesh(t.mesh)
	for _, v := range t.mesh.Vertices {
		t.reach = max(t.reach, gfx.V(v.Position[0], v.Position[2]).Len())
	}
	if len(t.companion.Indices) > 0 {
		t.beside = gfx.LoadMesh(t.companion)
	}
}

func (t *turntable) unload() {
	for _, mesh := range [...]*gfx.Mesh{t.main, t.beside} {
		if mesh != nil {
			mesh.Unload()
		}
	}
	*t = turntable{}
}

// turn follows a drag over an area. Left alone, the model lingers while it faces the player, and hurries while its back is turned.
func (t *turntable) turn(ctx *screen.Context, area gfx.Rect) ui.Touch {
	const degreesPerUnit, slowest, fastest, friction, fastestFling = 0.6, 11, 130, 3, 540
	delta, moved := min(ctx.Delta, 0.1), (ctx.Cursor.X-t.cursorX)*degreesPerUnit
	t.cursorX = ctx.Cursor.X
	touch := ctx.Region(ui.Named("turntable"), area)
	switch {
	case touch.Pressed:
		t.spin = 0
	case touch.Held:
		t.yaw += moved
		if delta > 0 {
			t.spin = min(max(fx.Lerp(t.spin, moved/delta, 0.5), -fastestFling), fastestFling)
		}
	default:
		away := (1 - fx.Cos(mgl32.DegToRad(t.yaw))) / 2
		t.yaw += ctx.Motion() * (t.spin + fx.Lerp(slowest, fastest, away)) * delta
		t.spin *= fx.Exp(-friction * delta)
	}
	t.yaw = float32(math.Remainder(float64(t.yaw), 360))
	return touch
}

// draw stands the model on the middle of a room's floor, where there is a plinth of a radius.
func (t *turntable) draw(ctx *screen.Context, room gfx.Rect, radius, age float32, rim gfx.Color) {
	// Lengths here are in plinth radii.
	const hover, widest, distance = 0.22, 1.15, 12
	wave := ctx.Motion() * fx.Sin(fx.Tau*ctx.Cycle(2.4))
	var lift, squash float32
	if t.floats {
		lift = hover + 0.05*wave
	} else if t.breathes {
		squash = 0.02 * wave
	}
	height := t.main.High[1] - t.main.Low[1]
	tallest := room.H/radius - either[float32](t.floats, hover+0.1, 0.06)
	size := min(tallest/height, min(widest, room.W/radius/2)/t.reach) * popIn(ctx, age)
	standing := mgl32.Scale3D(size*(1-squash), size*(1+squash), size*(1-squash)).Mul4(mgl32.Translate3D(0, -t.main.Low[1], 0))
	wash := silhouette(ctx.Canvas, !t.hidden)
	t.objects[0] = toon.Object{Mesh: t.main, Transform: mgl32.Translate3D(0, lift, 0).Mul4(toon.Facing(t.yaw, 0)).Mul4(standing), Wash: wash}
	objects := t.objects[:1]
	if t.beside != nil {
		small := 0.5 * popIn(ctx, age-0.1)
		place := mgl32.Translate3D(min(room.W/radius/2-0.38, 1.25), 0.6+0.06*wave, 0.6)
		objects = append(objects, toon.Object{Mesh: t.beside, Transform: place.Mul4(toon.Facing(t.yaw, -stagePitch/2)).Mul4(mgl32.Scale3D(small, small, small))})
	}

	// The lens is shifted, so that the model is seen from the front wherever it stands in the frame.
	frame, feet := ctx.Renderer.Size(), ctx.ToPixels(room.At(0.5, 1))
	perPixel := 1 / (radius * ctx.Scale() * distance)
	lens := mgl32.Frustum(-feet.X*perPixel, (frame.X-feet.X)*perPixel, (feet.Y-frame.Y)*perPixel, feet.Y*perPixel, 1, 2*distance)
	t.scene = toon.Scene{
		Camera:  gfx.Camera{View: mgl32.Translate3D(0, 0, -distance).Mul4(toon.Facing(0, stagePitch)), Projection: lens},
		Objects: objects, Lines: ctx.Lines().Scale(0.8 * ctx.Scale()), Rim: rim.Mix(gfx.White, 0.4).Fade(0.4),
	}
	ctx.Toon.Draw(&t.scene)
}
