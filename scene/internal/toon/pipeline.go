package toon

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/passes"
)

// Layer is the finished picture, or one of the buffers behind it.
type Layer uint8

// The layers.
const (
	Final Layer = iota
	Color
	Normal
	Depth
	Outline
	Glow
)

// supersampling is how many times wider and taller high quality draws.
const supersampling = 1.5

// packSlack is how far a pack's vertex shader may move a model, as a share of its size.
const packSlack = 0.1

// Pipeline draws scenes. It works only in the area that a scene covers.
type Pipeline struct {
	// High adds supersampling, multisampling and cast shadows.
	High bool
	// Layer is what Draw shows.
	Layer Layer

	alwaysShadows bool // at low quality too
	renderer      *gfx.Renderer
	passes        *passes.Set
	// The buffers grow as needed; width and height say how much of them the scene in hand uses.
	width, height                                int
	multisampled, color, geometry, inked, spread buffer
	shadow                                       buffer
	bloom                                        [2]buffer
	pieces                                       []span
}

// NewPipeline makes a pipeline at low quality.
func NewPipeline(renderer *gfx.Renderer, set *passes.Set) *Pipeline {
	return &Pipeline{renderer: renderer, passes: set}
}

// Unload frees the buffers.
func (p *Pipeline) Unload() {
	for _, b := range [...]buffer{p.multisampled, p.color, p.geometry, p.inked, p.spread, p.shadow, p.bloom[0], p.bloom[1]} {
		b.Unload()
	}
}

// buffer is a target that is made on first use and grows to fit.
type buffer struct{ gfx.RenderTexture }

func (b *buffer) begin(r *gfx.Renderer, width, height int, kind gfx.TargetKind) {
	if width > b.Width || height > b.Height {
		const step = 128 // so that a swaying subject does not grow it on every frame
		grow := func(need, have int) int { return max((need+step-1)/step*step, have) }
		old := b.RenderTexture
		b.RenderTexture = gfx.LoadRenderTexture(grow(width, b.Width), grow(height, b.Height), kind)
		defer old.Unload() // queued quads may read it until BeginTarget has drawn them
	}
	r.BeginTarget(b.RenderTexture, width, height)
}

// Draw lays the scene over the current target.
func (p *Pipeline) Draw(scene *Scene) {
	size := p.renderer.Size()
	var slack float32
	if p.passes.MovesVertices() {
		slack = packSlack
	}
	extent := p.measure(scene, size, slack)
	if extent.pixels.W <= 0 || extent.pixels.H <= 0 || extent.radius <= 0 || scene.Vanish >= 1 {
		return
	}
	ratio := float32(1)
	if p.High {
		ratio = supersampling
	}
	p.width, p.height = int(extent.pixels.W*ratio), int(extent.pixels.H*ratio)
	camera := extent.crop(scene.Camera, size)

	p.drawGeometry(scene, camera)
	if p.High {
		p.drawColor(scene, camera, &extent)
		p.findEdges(p.color.Texture, camera, &extent, ratio)
	} else { // the colour pass adds its decals to the depth buffer, where they must make no edges
		p.findEdges(p.geometry.Second, camera, &extent, ratio)
		p.drawColor(scene, camera, &extent)
	}
	p.inkEdges(scene.Lines.Scale(ratio), &extent, ratio)

	quad := gfx.Quad{Place: extent.pixels.Transform(), Color: gfx.White.Fade(1 - scene.Vanish)}
	show := func(shader *gfx.Shader, from buffer, texture gfx.Texture, param float32) {
		quad.Source, quad.Params[0] = from.Source(p.width, p.height), param
		extent.inBands(p.renderer, extent.pixels.At(0, 0), 1, func() { p.renderer.Draw(shader, texture, gfx.BlendAlpha, &quad) })
	}
	switch p.Layer {
	case Final, Outline:
		show(p.passes.Reduce, p.inked, p.inked.Texture, ratio)
	case Color:
		show(p.passes.Reduce, p.color, p.color.Texture, ratio)
	case Normal:
		show(p.passes.Buffer, p.geometry, p.geometry.Texture, 0)
	case Depth:
		show(p.passes.Buffer, p.geometry, p.geometry.Depth, 1)
	case Glow:
		show(p.passes.Buffer, p.geometry, p.geometry.Second, 0)
	}
	if scene.Bloom > 0 && (p.Layer == Final || p.Layer == Glow) {
		p.drawBloom(extent.pixels, scene.Bloom*(1-scene.Vanish))
	}
}

func (p *Pipeline) drawGeometry(scene *Scene, camera gfx.Camera) {
	const partStride = 97 // spreads objects over the 255 ids
	r := p.renderer
	p.geometry.begin(r, p.width, p.height, gfx.TargetGeometry)
	r.Clear(gfx.Color{})
	shader := r.Use(p.passes.Geometry)
	for i := range scene.Objects {
		o := &scene.Objects[i]
		o.setUniforms(shader)
		shader.SetFloat("partShift", float32(i*partStride))
		r.DrawMesh(o.Mesh, o.Mesh.Outlined, o.Transform, camera)
	}
	r.EndTarget()
}

func (o *Object) setUniforms(shader *gfx.Shader) {
	tint := o.Tint
	if tint == (gfx.Color{}) {
		tint = gfx.White
	}
	shader.SetColor("colDiffuse", tint)
	shader.SetColor("washColor", o.Wash)
	shader.SetFloat("glowAmount", 1)
}
