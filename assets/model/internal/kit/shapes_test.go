package kit

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"mergekeep/assets/model"
)

// enclosed sums the signed tetrahedra under a mesh's triangles. It is the true volume only if the
// mesh is closed and wound outwards.
func enclosed(m model.Mesh) float64 {
	var sum float64
	for i := 0; i < len(m.Indices); i += 3 {
		a, b, c := m.Vertices[m.Indices[i]].Position, m.Vertices[m.Indices[i+1]].Position, m.Vertices[m.Indices[i+2]].Position
		sum += float64(a.Dot(b.Cross(c))) / 6
	}
	return sum
}

func TestShapesEncloseTheirTextbookVolumes(t *testing.T) {
	letterL := []Vec2{{0, 0}, {0, 3}, {1, 3}, {1, 1}, {2, 1}, {2, 0}} // clockwise and concave, of area 4
	for name, c := range map[string]struct {
		part Part
		want float64
	}{
		"box":       {Box(1, 2, 3, 0.02), 6},
		"plank":     {Plank(3, 1, 2, 0.02, 5), 6},
		"ellipsoid": {Ellipsoid(1, 2, 0.5), 4 * math.Pi / 3},
		"cylinder":  {Cylinder(1, 2, 0.02), 2 * math.Pi},
		"cone":      {Cone(1, 0, 3, 0.02), math.Pi},
		"torus":     {Torus(2, 0.5), math.Pi * math.Pi},
		"capsule":   {Tube(1, 1, Vec3{}, Vec3{1, 2, 2}), 3*math.Pi + 4*math.Pi/3},
		"extrusion": {Extrude(letterL, 2, 0.02), 8},
		"bipyramid": {Emboss([]Vec2{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}, 3), 8},
		"frustum":   {Cylinder(1, 1, 0.01).Taper(1), 7 * math.Pi / 3},
	} {
		// Away from the origin, a hole would change the sum.
		if got := enclosed(c.part.At(3, -2, 5).Mesh()); math.Abs(got/c.want-1) > 0.06 {
			t.Errorf("%s encloses %.3f, want about %.3f", name, got, c.want)
		}
	}
}

func TestTransformsKeepASphereWoundAndLitOutwards(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		factor := func(label string) float32 {
			return rapid.Float32Range(0.3, 3).Draw(t, label) * rapid.SampledFrom([]float32{-1, 1}).Draw(t, "flip")
		}
		mesh := Ball(0.2).Stretch(factor("x"), factor("y"), factor("z")).TurnX(rapid.Float32Range(-360, 360).Draw(t, "turn")).Mesh()
		if enclosed(mesh) <= 0 {
			t.Fatal("it is inside out")
		}
		for _, v := range mesh.Vertices {
			if v.Normal.Dot(v.Position) <= 0 || math.Abs(float64(v.Normal.Len())-1) > 1e-3 {
				t.Fatalf("the normal at %v is %v", v.Position, v.Normal)
			}
		}
	})
}

func TestSeamsFollowGroupsAndDecalsGetNone(t *testing.T) {
	box := Box(1, 1, 1, 0.1)
	mesh := Group(box.Decal(), box, Fuse(box, box)).Mesh()
	parts := map[uint8]bool{}
	for _, i := range mesh.Indices[:mesh.Outlined] {
		parts[mesh.Vertices[i].Part] = true
	}
	if len(parts) != 2 || parts[0] || mesh.Outlined*4 != len(mesh.Indices)*3 {
		t.Errorf("outlined %d of %d indices as parts %v, want three boxes of four as two parts", mesh.Outlined, len(mesh.Indices), parts)
	}
}
