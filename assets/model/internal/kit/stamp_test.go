package kit

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// frontArea is the area that a part covers when seen from +Z, less any that faces away.
func frontArea(p Part) (area float64) {
	mesh := p.Mesh()
	for corners := range slices.Chunk(mesh.Indices, 3) {
		at := func(i int) Vec2 { return mesh.Vertices[corners[i]].Position.Vec2() }
		area += float64(turn(at(0), at(1), at(2))) / 2
	}
	return area
}

func TestStampCoversItsOutlineAndHugsTheSurface(t *testing.T) {
	ball := Ball(1)
	rapid.Check(t, func(t *rapid.T) {
		points := rapid.IntRange(3, 8).Draw(t, "points")
		outer, inner := rapid.Float32Range(0.2, 0.8).Draw(t, "outer"), rapid.Float32Range(0.1, 0.8).Draw(t, "inner")
		stamp := ball.Stamp(Star(points, outer, inner), 1)
		want := float64(points) * float64(outer*inner) * math.Sin(math.Pi/float64(points))
		if got := frontArea(stamp); math.Abs(got/want-1) > 0.01 {
			t.Fatalf("covers %v, want %v", got, want)
		}
		for _, v := range stamp.Mesh().Vertices {
			if reach := v.Position.Len(); reach < 0.99 || reach > 1.002 || v.Position[2] < 0 {
				t.Fatalf("%v is off the ball's front", v.Position)
			}
		}
	})
}

func TestStampOnAStampEndsWhereThatDoes(t *testing.T) {
	square := func(x float32) []Vec2 { return []Vec2{{x, 0}, {x + 1, 0}, {x + 1, 1}, {x, 1}} }
	overlap := Box(6, 6, 1, 0.1).Stamp(square(0), 1).Stamp(square(0.75), 1)
	if got := frontArea(overlap); math.Abs(got-0.25) > 1e-4 {
		t.Errorf("covers %v, want 0.25", got)
	}
	if outlined := overlap.Mesh().Outlined; outlined != 0 {
		t.Errorf("%d of its indices are outlined", outlined)
	}
}
