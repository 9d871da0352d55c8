// Package toon draws models in the game's one style: toon shading, then outlines found in the
// normal and depth buffers, then bloom. It draws them live, or bakes them into sprites.
package toon

import (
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
