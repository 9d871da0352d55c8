package treasure

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"mergekeep/assets/model"
	"mergekeep/sim/kind"
)

// firstHit is how far a ray goes before it meets a mesh, or infinity.
func firstHit(m model.Mesh, from, along mgl32.Vec3) float64 {
	nearest := math.Inf(1)
	for i := 0; i < len(m.Indices); i += 3 {
		a := m.Vertices[m.Indices[i]].Position
		ab, ac := m.Vertices[m.Indices[i+1]].Position.Sub(a), m.Vertices[m.Indices[i+2]].Position.Sub(a)
		solved := mgl32.Mat3FromCols(ab.Mul(100), ac.Mul(100), along.Mul(-1)).Inv().Mul3x1(from.Sub(a))
		if u, v := solved[0]*100, solved[1]*100; u >= 0 && v >= 0 && u+v <= 1 && solved[2] > 0 {
			nearest = min(nearest, float64(solved[2]))
		}
	}
	return nearest
}

func TestChestsAreHollowWithRealSeams(t *testing.T) {
	for i := range Styles * kind.TierCount {
		style, tier := Style(i/kind.TierCount), kind.Tier(i%kind.TierCount)
		if style != Plain && tier != kind.Legendary { // That one has all of its style's ornaments.
			continue
		}
		chest := style.Chest(tier)
		if depth := firstHit(chest.Body, mgl32.Vec3{0.1, MouthHeight, 0.1}, mgl32.Vec3{0, -1, 0}); depth < 0.8 || depth > MouthHeight {
			t.Errorf("style %d, %v: its floor is %.2f below its mouth", style, tier, depth)
		}
		// Looking straight at the back wall, the lining shows between its three planks: twice.
		seams, inSeam := 0, false
		for y := float32(0.4); y < 1.05; y += 0.01 {
			from, along := mgl32.Vec3{0.01, y, -3}, mgl32.Vec3{0, 0, 1}
			lit := firstHit(chest.BodyLining, from, along) < firstHit(chest.Body, from, along)
			if lit && !inSeam {
				seams++
			}
			inSeam = lit
		}
		if seams != 2 {
			t.Errorf("style %d, %v: light shows through %d seams, want 2", style, tier, seams)
		}
	}
}

func TestLidTurnsOnItsHinges(t *testing.T) {
	open := LidTurn(math.Pi / 2)
	hinge := mgl32.Vec3{hingeX, hingeY, hingeZ}
	if moved := mgl32.TransformCoordinate(hinge, open); moved.Sub(hinge).Len() > 1e-4 {
		t.Errorf("the hinge moved to %v", moved)
	}
	if lip := mgl32.TransformCoordinate(hinge.Add(mgl32.Vec3{0, 0, 2}), open); lip.Sub(hinge.Add(mgl32.Vec3{0, 2, 0})).Len() > 1e-4 {
		t.Errorf("the front lip went to %v, not above the hinge", lip)
	}
}
