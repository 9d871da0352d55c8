package kit

import (
	"math"
	"slices"
	"testing"
)

func TestPatchFillsAConcaveOutlineWithSmallTriangles(t *testing.T) {
	const fineness = 0.3
	ell := []Vec2{{0, 0}, {0, 2}, {1, 2}, {1, 1}, {3, 1}, {3, 0}} // clockwise; its area is 4
	mesh := Patch(ell, fineness).Mesh()
	var area float64
	for corners := range slices.Chunk(mesh.Indices, 3) {
		a, b, c := mesh.Vertices[corners[0]].Position, mesh.Vertices[corners[1]].Position, mesh.Vertices[corners[2]].Position
		area += float64(b.Sub(a).Cross(c.Sub(a))[2]) / 2
		if longest := max(b.Sub(a).Len(), c.Sub(b).Len(), a.Sub(c).Len()); longest > fineness {
			t.Fatalf("an edge is %v long", longest)
		}
	}
	if math.Abs(area-4) > 1e-4 {
		t.Errorf("the triangles that face +Z cover %v, want 4", area)
	}
}
