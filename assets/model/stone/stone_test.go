package stone

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestEveryBlockNearlyFillsItsCell(t *testing.T) {
	for look := range looks {
		for wear := range Wears {
			low, high := Block(look, wear).Bounds(mgl32.Ident4())
			for _, reach := range []float32{-low[0], -low[1], high[0], high[1]} {
				if reach < 0.45 || reach > 0.5 {
					t.Errorf("look %d with wear %d reaches from %v to %v", look, wear, low, high)
				}
			}
		}
	}
}
