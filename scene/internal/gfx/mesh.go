package gfx

import (
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"mergekeep/assets/model"
)

// Mesh is a model on the GPU, with the model that it was loaded from.
type Mesh struct {
	model.Mesh
	// Box holds the whole model.
	Box
	// Pieces are smaller boxes that together hold all of it.
	Pieces  []Box
	array   uint32
	buffers [2]uint32
}

// Box is an upright block, by two of its corners.
type Box struct{ Low, High mgl32.Vec3 }

// Corners gives all eight, of the box grown by a margin.
func (b Box) Corners(margin float32) (corners [8]mgl32.Vec3) {
	for i := range corners {
		for axis := range 3 {
			if corners[i][axis] = b.Low[axis] - margin; i>>axis&1 == 1 {
				corners[i][axis] = b.High[axis] + margin
			}
		}
	}
	return corners
}

func (b *Box) include(point mgl32.Vec3) {
	for axis, v := range point {
		b.Low[axis], b.High[axis] = min(b.Low[axis], v), max(b.High[axis], v)
	}
}

// pieces bounds each run of vertices that belong to one part.
func pieces(vertices []model.Vertex) (boxes []Box) {
	for i := range vertices {
		at := vertices[i].Position
		if i == 0 || vertices[i].Part != vertices[i-1].Part {
			boxes = append(boxes, Box{at, at})
		}
		boxes[len(boxes)-1].include(at)
	}
	return boxes
}

// LoadMesh uploads a model.
func LoadMesh(source model.Mesh) *Mesh {
	m := &Mesh{Mesh: source}
	if len(source.Indices) == 0 {
		return m
	}
	m.Pieces = pieces(source.Vertices)
	m.Box = m.Pieces[0]
	for _, piece := range m.Pieces {
		m.include(piece.Low)
		m.include(piece.High)
	}
	var v model.Vertex
	const stride = int32(unsafe.Sizeof(v))
	var array uint32
	var buffers [2]uint32
	gl.GenVertexArrays(1, &array)
	gl.BindVertexArray(array)
	gl.GenBuffers(2, &buffers[0])
	m.array, m.buffers = array, buffers
	gl.BindBuffer(gl.ARRAY_BUFFER, buffers[0])
	gl.BufferData(gl.ARRAY_BUFFER, len(source.Vertices)*int(stride), unsafe.Pointer(&source.Vertices[0]), gl.STATIC_DRAW)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, buffers[1])
	gl.BufferData(gl.ELEMENT_ARRAY_BUFFER, len(source.Indices)*4, gl.Ptr(source.Indices), gl.STATIC_DRAW)
	for location, attribute := range []struct {
		size   int32
		kind   uint32
		offset uintptr
	}{
		{3, gl.FLOAT, unsafe.Offsetof(v.Position)},
		{2, gl.FLOAT, unsafe.Offsetof(v.TexCoord)},
		{3, gl.FLOAT, unsafe.Offsetof(v.Normal)},
		{4, gl.UNSIGNED_BYTE, unsafe.Offsetof(v.Color)},
		{4, gl.UNSIGNED_BYTE, unsafe.Offsetof(v.Surface)},
		{1, gl.UNSIGNED_BYTE, unsafe.Offsetof(v.Part)},
	} {
		gl.EnableVertexAttribArray(uint32(location))
		gl.VertexAttribPointerWithOffset(uint32(location), attribute.size, attribute.kind, attribute.kind != gl.FLOAT, stride, attribute.offset)
	}
	return m
}

// Unload frees the mesh.
func (m *Mesh) Unload() {
	array, buffers := m.array, m.buffers
	gl.DeleteVertexArrays(1, &array)
	gl.DeleteBuffers(2, &buffers[0])
}

// Camera is a point of view.
type Camera struct {
	View, Projection mgl32.Mat4
}

// Project gives the pixel that a point falls on, in a picture of the given size.
func (c Camera) Project(point mgl32.Vec3, size Vec2) Vec2 {
	clip := c.Projection.Mul4x1(c.View.Mul4x1(point.Vec4(1)))
	return Vec2{(1 + clip[0]/clip[3]) * size.X / 2, (1 - clip[1]/clip[3]) * size.Y / 2}
}

// DrawMesh draws the first count indices of a mesh, opaque and depth-tested, with the shader
// that Use chose. It sets raylib's matrix uniforms. A surface passes the test against itself.
func (r *Renderer) DrawMesh(mesh *Mesh, count int, transform mgl32.Mat4, camera Camera) {
	if count == 0 {
		return
	}
	s := r.shader
	s.SetMatrix("mvp", camera.Projection.Mul4(camera.View).Mul4(transform))
	s.SetMatrix("matModel", transform)
	s.SetMatrix("matView", camera.View)
	s.SetMatrix("matProjection", camera.Projection)
	s.SetMatrix("matNormal", transform.Inv().Transpose())
	gl.Disable(gl.BLEND)
	gl.Enable(gl.DEPTH_TEST)
	gl.DepthFunc(gl.LEQUAL)
	gl.Enable(gl.CULL_FACE)
	gl.BindVertexArray(mesh.array)
	r.beginCall()
	gl.DrawElementsWithOffset(gl.TRIANGLES, int32(count), gl.UNSIGNED_INT, 0)
	r.endCall()
	gl.Disable(gl.CULL_FACE)
	gl.Disable(gl.DEPTH_TEST)
}
