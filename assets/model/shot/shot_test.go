package shot

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestEveryModelIsWholeAndToScale(t *testing.T) {
	for p := range Piece(PieceCount) {
		mesh := Build(p)
		low, high := mesh.Bounds(mgl32.Ident4())
		// Written so that a NaN fails.
		if size := high.Sub(low).Len(); mesh.Outlined == 0 || !(size > 0.4 && size < 3) {
			t.Errorf("model %d has %d outlined indices, and spans %v to %v", p, mesh.Outlined, low, high)
		}
	}
}
