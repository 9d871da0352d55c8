package kit

import (
	"slices"

	"mergekeep/assets/model"
)

// Stamp is the patch of the part's front that an outline covers when seen from +Z, as a decal: an
// eye, a mouth, a belly. It hugs any shape, and ends where the part does, so a pupil stamped on an
// eye stays inside it. Of two stamps on one part, the higher layer, from 1, lies on top.
func (p Part) Stamp(outline []Vec2, layer int) Part {
	const layerLift = 0.0012
	outline = counterClockwise(outline)
	low, high := outline[0], outline[0]
	for _, point := range outline {
		low = Vec2{min(low[0], point[0]), min(low[1], point[1])}
		high = Vec2{max(high[0], point[0]), max(high[1], point[1])}
	}
	windows := convexPieces(outline)
	patch := piece{decal: true}
	var kept, spare []model.Vertex
	for _, pc := range p.settled() {
		for corners := range slices.Chunk(pc.indices, 3) {
			a, b, c := pc.vertices[corners[0]].Position, pc.vertices[corners[1]].Position, pc.vertices[corners[2]].Position
			if max(a[0], b[0], c[0]) < low[0] || min(a[0], b[0], c[0]) > high[0] ||
				max(a[1], b[1], c[1]) < low[1] || min(a[1], b[1], c[1]) > high[1] ||
				turn(a.Vec2(), b.Vec2(), c.Vec2()) <= 0 {
				continue
			}
			for _, window := range windows {
				kept = append(kept[:0], pc.vertices[corners[0]], pc.vertices[corners[1]], pc.vertices[corners[2]])
				for i := 0; i < len(window) && len(kept) > 0; i++ {
					kept, spare = keepLeft(spare[:0], kept, window[i], window[(i+1)%len(window)]), kept
				}
				patch.fan(kept, layerLift*float32(layer))
			}
		}
	}
	return patch.part()
}

// convexPieces splits a counter-clockwise outline, unless it is convex already.
func convexPieces(outline []Vec2) [][]Vec2 {
	for i, p := range outline {
		if turn(p, outline[(i+1)%len(outline)], outline[(i+2)%len(outline)]) < -1e-7 {
			var pieces [][]Vec2
			for _, t := range triangulate(outline) {
				pieces = append(pieces, []Vec2{outline[t[0]], outline[t[1]], outline[t[2]]})
			}
			return pieces
		}
	}
	return [][]Vec2{outline}
}

// keepLeft appends to out what lies of a polygon on the left of the line from a to b.
func keepLeft(out, polygon []model.Vertex, a, b Vec2) []model.Vertex {
	for i, from := range polygon {
		to := polygon[(i+1)%len(polygon)]
		here, there := turn(a, b, from.Position.Vec2()), turn(a, b, to.Position.Vec2())
		if here >= 0 {
			out = append(out, from)
		}
		if (here >= 0) != (there >= 0) {
			t := here / (here - there)
			from.Position = from.Position.Add(to.Position.Sub(from.Position).Mul(t))
			from.Normal = from.Normal.Add(to.Normal.Sub(from.Normal).Mul(t))
			out = append(out, from)
		}
	}
	return out
}

// fan adds a convex polygon, lifted along its normals.
func (pc *piece) fan(polygon []model.Vertex, lift float32) {
	first := uint32(len(pc.vertices))
	for i, v := range polygon {
		last := pc.add(v.Position.Add(v.Normal.Mul(lift)), v.Normal)
		if i >= 2 {
			pc.indices = append(pc.indices, first, last-1, last)
		}
	}
}
