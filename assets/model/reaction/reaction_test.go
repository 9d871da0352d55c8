package reaction

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"mergekeep/sim/defense"
)

func TestEveryReactionHasAModelThatStandsOnTheOrigin(t *testing.T) {
	for r := defense.Steam; r < defense.ReactionCount; r++ {
		low, high := Mesh(r.String()).Bounds(mgl32.Ident4())
		if size := high.Sub(low); low[1] < -0.1 || low[1] > 0.05 || min(size[0], size[1]) < 1.6 || max(size[0], size[1]) > 2.6 {
			t.Errorf("%v reaches from %v to %v", r, low, high)
		}
	}
}
