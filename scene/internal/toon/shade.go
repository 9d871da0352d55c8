package toon

import (
	"github.com/go-gl/mathgl/mgl32"

	"mergekeep/scene/internal/gfx"
)

// keyDirection points to the key light in view space: above, to the left and in front.
var keyDirection = mgl32.Vec3{-0.44, 0.58, 0.69}.Normalize()

// Sizes of the shadow map, which follows the subject's size between them.
const minShadowSize, maxShadowSize = 256, 2048

// drawColor fills the colour buffer with the toon-shaded scene.
func (p *Pipeline) drawColor(scene *Scene, camera gfx.Camera, extent *extent) {
	r := p.renderer
	var toShadow mgl32.Mat4
	var texel, offset float32
	if p.High || p.alwaysShadows {
		size := min(max(p.width, p.height, minShadowSize), maxShadowSize)
		toShadow = p.drawShadows(scene, extent, size)
		const offsetTexels = 2.5 // lifts each point off its own surface, which would else shadow itself
		texel, offset = 1/float32(p.shadow.Width), offsetTexels*2*extent.radius/float32(size)
	} else {
		p.shadow.begin(r, 1, 1, gfx.TargetShadow) // the sampler must have a texture even when it is not read
		r.EndTarget()
	}
	if p.High {
		p.multisampled.begin(r, p.width, p.height, gfx.TargetMultisample)
		r.Clear(gfx.Color{})
	} else {
		p.color.begin(r, p.width, p.height, gfx.TargetColor)
		r.ClearOver(p.geometry.Depth)
	}
	shader := r.Use(p.passes.Toon)
	shader.SetVec3("keyDirection", keyDirection)
	shader.SetColor("rimColor", scene.Rim)
	shader.SetColor("innerColor", scene.Lamp)
	shader.SetVec3("innerPosition", mgl32.TransformCoordinate(scene.LampAt, camera.View))
	shader.SetTexture(1, p.shadow.Depth)
	shader.SetMatrix("matShadow", toShadow)
	shader.SetFloat("shadowTexel", texel)
	shader.SetFloat("shadowOffset", offset)
	for i := range scene.Objects {
		o := &scene.Objects[i]
		o.setUniforms(shader)
		r.DrawMesh(o.Mesh, len(o.Mesh.Indices), o.Transform, camera)
	}
	r.EndTarget()
	if p.High {
		p.color.begin(r, p.width, p.height, gfx.TargetColor)
		r.Resolve(p.multisampled.RenderTexture)
		r.EndTarget()
	}
}

// drawShadows draws the scene from the key light, and returns the map from view space to the shadow map.
func (p *Pipeline) drawShadows(scene *Scene, extent *extent, size int) mgl32.Mat4 {
	r, radius := p.renderer, extent.radius
	fromLight := mgl32.LookAtV(extent.centre.Add(keyDirection), extent.centre, mgl32.Vec3{0, 1, 0})
	light := gfx.Camera{
		View:       fromLight.Mul4(scene.Camera.View),
		Projection: mgl32.Ortho(-radius, radius, -radius, radius, 1-radius, 1+radius),
	}
	p.shadow.begin(r, size, size, gfx.TargetShadow)
	r.Clear(gfx.Color{})
	r.Use(p.passes.Shadow)
	for _, o := range scene.Objects {
		r.DrawMesh(o.Mesh, o.Mesh.Outlined, o.Transform, light)
	}
	r.EndTarget()
	used := float32(size) / float32(p.shadow.Width)
	return mgl32.Scale3D(used/2, used/2, 0.5).Mul4(mgl32.Translate3D(1, 1, 1)).Mul4(light.Projection).Mul4(fromLight)
}
