package toon

import (
	"github.com/go-gl/mathgl/mgl32"

	"mergekeep/scene/internal/gfx"
)

// findEdges marks edges one pixel wide. The silhouette's come from coverage's alpha.
func (p *Pipeline) findEdges(coverage gfx.Texture, camera gfx.Camera, extent *extent, ratio float32) {
	const contourShare = 0.05 // of the scene's radius: a step in depth larger than this is a contour
	r := p.renderer
	p.inked.begin(r, p.width, p.height, gfx.TargetColor)
	r.Clear(gfx.Color{})
	shader := r.Use(p.passes.Edges)
	shader.SetTexture(1, p.geometry.Depth)
	shader.SetTexture(2, coverage)
	shader.SetMatrix("matUnproject", camera.Projection.Inv())
	shader.SetFloat("contourDepth", extent.radius*contourShare)
	extent.fill(r, ratio, shader, p.geometry.Texture)
	r.EndTarget()
}

// inkEdges widens each kind of edge to its own width, across and then down, over the colour buffer.
func (p *Pipeline) inkEdges(lines Lines, extent *extent, ratio float32) {
	r := p.renderer
	widths := mgl32.Vec3{lines.Silhouette, lines.Contour, lines.Seam}
	p.spread.begin(r, p.width, p.height, gfx.TargetColor)
	r.Clear(gfx.White) // far from any edge
	r.Use(p.passes.Widen).SetVec3("lineWidth", widths)
	extent.fill(r, ratio, p.passes.Widen, p.inked.Texture)
	r.EndTarget()

	p.inked.begin(r, p.width, p.height, gfx.TargetColor)
	shader := r.Use(p.passes.Outline)
	shader.SetTexture(1, p.color.Texture)
	shader.SetTexture(2, p.geometry.Second)
	shader.SetVec3("lineWidth", widths)
	shader.SetColor("inkColor", lines.Color)
	shader.SetFloat("linesOnly", 0)
	if p.Layer == Outline {
		shader.SetFloat("linesOnly", 1)
	}
	extent.fill(r, ratio, shader, p.spread.Texture)
	r.EndTarget()
}

// fill runs a shader over the bands of a buffer.
func (e *extent) fill(r *gfx.Renderer, ratio float32, shader *gfx.Shader, from gfx.Texture) {
	e.inBands(r, gfx.Vec2{}, ratio, func() { r.Fill(shader, from) })
}
