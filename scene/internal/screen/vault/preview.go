package vault

import (
	"github.com/go-gl/mathgl/mgl32"

	"mergekeep/assets/model/castle"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/toon"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/kind"
	"mergekeep/sim/profile"
)

// preview shows a skin as live models: the castle, or the four chests.
type preview struct {
	shown    profile.Skin
	meshes   []*gfx.Mesh
	hoppedAt float64
	scene    toon.Scene
}

func (p *preview) close() {
	for _, mesh := range p.meshes {
		mesh.Unload()
	}
	p.meshes = nil
}

func (p *preview) hop(ctx *screen.Context) { p.hoppedAt = ctx.Now }

func (p *preview) load(ctx *screen.Context, slot profile.Slot) {
	if p.meshes != nil && p.shown == ctx.Outfit.In(slot) {
		return
	}
	if p.meshes != nil {
		p.hop(ctx)
	}
	p.close()
	p.shown = ctx.Outfit.In(slot)
	if slot == profile.CastleSlot {
		p.meshes = append(p.meshes, gfx.LoadMesh(castle.Portrait.MeshIn(art.CastleStyle(ctx.Canvas), castle.Whole)))
		return
	}
	for tier := range kind.Tier(kind.TierCount) {
		p.meshes = append(p.meshes, gfx.LoadMesh(art.ChestStyle(ctx.Canvas).ShutChest(tier)))
	}
}

// draw shows the skin that the canvas wears in a slot. Each model sways to show its sides.
func (p *preview) draw(ctx *screen.Context, area gfx.Rect, slot profile.Slot) {
	const pitch, swaySeconds, hopSeconds = 16, 9, 0.6
	p.load(ctx, slot)
	// One model's room, in model units, and how far down that room its feet are.
	room, feet, columns, yaw, sway := gfx.V(11.2, 5.8), float32(0.82), 1, float32(0), float32(11)
	if slot == profile.ChestSlot {
		room, feet, columns, yaw, sway = gfx.V(4.4, 3.7), 0.84, 2, -12, 22
	}
	rows := len(p.meshes) / columns
	unit := min(area.W/(room.X*float32(columns)), area.H/(room.Y*float32(rows)))
	area = gfx.Centered(area.Center(), unit*room.X*float32(columns), unit*room.Y*float32(rows))
	squash := 0.12 * ctx.Motion() * fx.Wobble(ctx.Since(p.hoppedAt)/hopSeconds, 2)

	objects := p.scene.Objects[:0]
	for i, mesh := range p.meshes {
		cell := ui.Cell(area, columns, rows, 0, i)
		ctx.Shadow(cell.At(0.5, feet+0.02), cell.W*0.42, unit*0.6, ctx.Ink().Fade(0.45))
		at := cell.At(0.5, feet).Sub(area.Center()).Mul(1 / unit)
		turned := yaw + sway*ctx.Motion()*fx.Sin(fx.Tau*ctx.Cycle(swaySeconds)+float32(i))
		centred := mgl32.Translate3D(0, 0, -(mesh.Low[2]+mesh.High[2])/2)
		transform := mgl32.Translate3D(at.X, -at.Y, 0).Mul4(toon.Facing(turned, pitch)).Mul4(mgl32.Scale3D(1-squash/2, 1+squash, 1)).Mul4(centred)
		objects = append(objects, toon.Object{Mesh: mesh, Transform: transform})
	}
	p.scene = toon.Scene{Camera: cameraOn(ctx, area.Center(), unit), Objects: objects, Lines: ctx.Lines().Scale(0.5 * ctx.Scale()), Rim: gfx.White.Fade(0.3)}
	ctx.Toon.Draw(&p.scene)
}

// cameraOn looks straight at the origin, which it puts at a point of the frame, where a model unit has a length.
func cameraOn(ctx *screen.Context, origin gfx.Vec2, unit float32) gfx.Camera {
	const distance, near = 40, 20
	frame, at := ctx.Renderer.Size(), ctx.ToPixels(origin)
	perPixel := near / (unit * ctx.Scale() * distance)
	return gfx.Camera{
		View:       mgl32.Translate3D(0, 0, -distance),
		Projection: mgl32.Frustum(-at.X*perPixel, (frame.X-at.X)*perPixel, (at.Y-frame.Y)*perPixel, at.Y*perPixel, near, 2*distance),
	}
}
