package item

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"mergekeep/sim/kind"
)

// Icons are fitted to square slots, so like sizes give like outlines, and a square shape fills its slot.
func TestItemsAreAlikeInSizeAndNearlySquare(t *testing.T) {
	for which := range kind.Item(kind.ItemCount) {
		low, high := Mesh(which).Bounds(mgl32.Ident4())
		size := high.Sub(low)
		long, short := max(size[0], size[1]), min(size[0], size[1])
		if fits := long > 1 && long < 1.6 && short > 0.6*long; !fits {
			t.Errorf("%v is %v by %v", which, size[0], size[1])
		}
	}
}
