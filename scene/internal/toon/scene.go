// Package toon draws models in the game's one style: toon shading, then outlines found in the
// normal and depth buffers, then bloom. It draws them live, or bakes them into sprites.
package toon

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"mergekeep/scene/internal/gfx"
)

// Object is a mesh in a scene.
type Object struct {
	Mesh      *gfx.Mesh
	Transform mgl32.Mat4
	// Wash covers the object by its alpha.
	Wash gfx.Color
	// Tint, unless it is zero, multiplies the object's colours.
	Tint gfx.Color
	// Unlit puts out the glowing parts: 0 leaves them, 1 shades them like any other.
	Unlit float32
}

// Lines gives the outlines' colour and their widths in pixels of the target.
type Lines struct {
	Color                     gfx.Color
	Silhouette, Contour, Seam float32
}

// Scale multiplies the widths.
func (l Lines) Scale(k float32) Lines {
	return Lines{l.Color, l.Silhouette * k, l.Contour * k, l.Seam * k}
}

// Scene is everything that is outlined together. The camera's picture fills the target.
type Scene struct {
	Camera  gfx.Camera
	Objects []Object
	Lines   Lines
	// Rim is the rim light; its alpha is its strength.
	Rim gfx.Color
	// Lamp is a light at LampAt, such as the one inside a chest; its alpha is its strength.
	Lamp   gfx.Color
	LampAt mgl32.Vec3
	// Bloom is the strength of the halo around glowing parts.
	Bloom float32
	// Vanish fades the finished picture: 0 is solid and 1 is gone.
	Vanish float32
}

// extent is where a scene lies: on the screen, and in view space.
type extent struct {
	pixels gfx.Rect
	centre mgl32.Vec3
	radius float32
}

func (s *Scene) measure(size gfx.Vec2) extent {
	const huge = math.MaxFloat32
	low, high := mgl32.Vec3{huge, huge, huge}, mgl32.Vec3{-huge, -huge, -huge}
	left, top, right, bottom := float32(huge), float32(huge), float32(-huge), float32(-huge)
	for _, o := range s.Objects {
		for corner := range 8 {
			point := o.Mesh.Low
			for axis := range point {
				if corner>>axis&1 == 1 {
					point[axis] = o.Mesh.High[axis]
				}
			}
			world := mgl32.TransformCoordinate(point, o.Transform)
			for axis, v := range mgl32.TransformCoordinate(world, s.Camera.View) {
				low[axis], high[axis] = min(low[axis], v), max(high[axis], v)
			}
			pixel := s.Camera.Project(world, size)
			left, top, right, bottom = min(left, pixel.X), min(top, pixel.Y), max(right, pixel.X), max(bottom, pixel.Y)
		}
	}
	area := gfx.R(left, top, right-left, bottom-top).Inset(-s.Lines.Silhouette - 2).Intersect(gfx.R(0, 0, size.X, size.Y))
	// Even sizes make 1.5 times as many pixels a whole number, and even corners keep the samples
	// in one place on the screen as the area moves.
	even := func(v float32) float32 { return 2 * float32(math.Floor(float64(v)/2)) }
	if area.W > 0 && area.H > 0 {
		x, y := even(area.X), even(area.Y)
		area = gfx.R(x, y, even(area.X+area.W+1.99)-x, even(area.Y+area.H+1.99)-y)
	}
	return extent{area, low.Add(high).Mul(0.5), high.Sub(low).Len() / 2}
}

// crop narrows a camera to the scene's part of the picture, and its depth range to the scene's own.
func (e extent) crop(camera gfx.Camera, size gfx.Vec2) gfx.Camera {
	middle := e.pixels.Center()
	depthAt := func(z float32) float32 {
		return mgl32.TransformCoordinate(mgl32.Vec3{0, 0, z}, camera.Projection)[2]
	}
	const nearest = -0.1
	near, far := depthAt(min(e.centre[2]+e.radius, nearest)), depthAt(e.centre[2]-e.radius)
	zoom := mgl32.Scale3D(size.X/e.pixels.W, size.Y/e.pixels.H, 2/(far-near))
	shift := mgl32.Translate3D(1-2*middle.X/size.X, 2*middle.Y/size.Y-1, -(near+far)/2)
	return gfx.Camera{View: camera.View, Projection: zoom.Mul4(shift).Mul4(camera.Projection)}
}
