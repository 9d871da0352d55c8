// Package kit is the mesh builder. A model is a tree of parts: make a shape,
// paint it, move it, and group it with others. Parts are immutable, so one
// part can be placed many times. Angles are in degrees.
package kit

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"mergekeep/assets/model"
)

// Vec2 is a point of an outline or a lathe's profile.
type Vec2 = mgl32.Vec2

// Vec3 is a point in model space.
type Vec3 = mgl32.Vec3

// Part is one shape or a group of them. The zero Part is empty.
type Part struct {
	pieces []piece
}

// piece is a run of triangles with a seam drawn around it.
type piece struct {
	vertices []model.Vertex
	indices  []uint32
	decal    bool
	// A move and a coat of paint wait until the vertices are next copied, which spares a copy for
	// each step of a chain. Nil means none.
	place *mgl32.Mat4
	paint *Paint
}

// Group gathers parts into one. Each keeps its own seams.
func Group(parts ...Part) Part {
	var group Part
	for _, p := range parts {
		group.pieces = append(group.pieces, p.pieces...)
	}
	return group
}

// Repeat groups the parts that build returns for 0 to n-1.
func Repeat(n int, build func(i int) Part) Part {
	parts := make([]Part, n)
	for i := range parts {
		parts[i] = build(i)
	}
	return Group(parts...)
}

// Fuse gathers parts so that no seam is drawn between them, except at a sharp crease or an overlap.
func Fuse(parts ...Part) Part {
	var solid piece
	var decals []piece
	for _, pc := range Group(parts...).pieces {
		if pc.decal {
			decals = append(decals, pc)
			continue
		}
		solid.vertices, solid.indices = appendPiece(solid.vertices, solid.indices, pc)
	}
	return Part{append(decals, solid)}
}

// Decal leaves the part without any outline: for pupils, blush, spots and glints that lie on another part.
func (p Part) Decal() Part {
	pieces := slices.Clone(p.pieces)
	for i := range pieces {
		pieces[i].decal = true
	}
	return Part{pieces}
}

// Mesh finishes the part.
func (p Part) Mesh() model.Mesh {
	const partIDs = 255 // 0 is the background
	var vertices, indices int
	for _, pc := range p.pieces {
		vertices, indices = vertices+len(pc.vertices), indices+len(pc.indices)
	}
	mesh := model.Mesh{Vertices: make([]model.Vertex, 0, vertices), Indices: make([]uint32, 0, indices)}
	for _, decals := range []bool{false, true} {
		mesh.Outlined = len(mesh.Indices)
		for n, pc := range p.pieces {
			if pc.decal != decals {
				continue
			}
			first := len(mesh.Vertices)
			mesh.Vertices, mesh.Indices = appendPiece(mesh.Vertices, mesh.Indices, pc)
			for i := first; i < len(mesh.Vertices); i++ {
				mesh.Vertices[i].Part = uint8(n%partIDs + 1)
			}
		}
	}
	return mesh
}

// appendPiece adds a piece as it looks once it has been moved and painted.
func appendPiece(vertices []model.Vertex, indices []uint32, pc piece) ([]model.Vertex, []uint32) {
	firstVertex, firstIndex := len(vertices), len(indices)
	vertices, indices = append(vertices, pc.vertices...), append(indices, pc.indices...)
	added := vertices[firstVertex:]
	for i := firstIndex; i < len(indices); i++ {
		indices[i] += uint32(firstVertex)
	}
	if pc.paint != nil {
		color := pc.paint.color.bytes()
		for i := range added {
			added[i].Color, added[i].Surface = color, pc.paint.surface
		}
	}
	if pc.place != nil {
		linear, shift := pc.place.Mat3(), pc.place.Col(3).Vec3()
		normals := linear.Inv().Transpose()
		for i := range added {
			v := &added[i]
			v.Position, v.Normal = linear.Mul3x1(v.Position).Add(shift), unit(normals.Mul3x1(v.Normal))
		}
		if linear.Det() < 0 { // a mirror turns the triangles inside out
			slices.Reverse(indices[firstIndex:])
		}
	}
	return vertices, indices
}

// settled gives a copy of each piece, with nothing left waiting.
func (p Part) settled() []piece {
	pieces := make([]piece, len(p.pieces))
	for i, pc := range p.pieces {
		pieces[i].vertices, pieces[i].indices = appendPiece(nil, nil, pc)
		pieces[i].decal = pc.decal
	}
	return pieces
}

// edit returns a copy of the part with change applied to each vertex.
func (p Part) edit(change func(v *model.Vertex)) Part {
	pieces := p.settled()
	for _, pc := range pieces {
		for i := range pc.vertices {
			change(&pc.vertices[i])
		}
	}
	return Part{pieces}
}

// add appends a vertex and returns its index.
func (pc *piece) add(position, normal Vec3) uint32 {
	pc.vertices = append(pc.vertices, model.Vertex{
		Position: position,
		Normal:   unit(normal),
		TexCoord: Vec2{position[0], position[1] + position[2]},
		Color:    [4]uint8{255, 255, 255, 255},
	})
	return uint32(len(pc.vertices) - 1)
}

// triangle winds itself to agree with its vertices' normals, and drops itself if it has no area.
func (pc *piece) triangle(a, b, c uint32) {
	va, vb, vc := &pc.vertices[a], &pc.vertices[b], &pc.vertices[c]
	face := vb.Position.Sub(va.Position).Cross(vc.Position.Sub(va.Position))
	if face.LenSqr() < 1e-16 {
		return
	}
	if face.Dot(va.Normal.Add(vb.Normal).Add(vc.Normal)) < 0 {
		b, c = c, b
	}
	pc.indices = append(pc.indices, a, b, c)
}

// sheet adds a grid of rows × columns vertices, joined into triangles.
func (pc *piece) sheet(rows, columns int, at func(row, column int) (position, normal Vec3)) {
	width := uint32(columns)
	pc.vertices, pc.indices = slices.Grow(pc.vertices, rows*columns), slices.Grow(pc.indices, 6*rows*columns)
	for row := range rows {
		for column := range columns {
			i := pc.add(at(row, column))
			if row > 0 && column > 0 {
				pc.triangle(i-width-1, i-width, i)
				pc.triangle(i-width-1, i, i-1)
			}
		}
	}
}

func (pc *piece) part() Part { return Part{[]piece{*pc}} }

func unit(v Vec3) Vec3 {
	if length := v.Len(); length > 0 {
		return v.Mul(1 / length)
	}
	return Vec3{0, 1, 0}
}
