package trophy

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

// The podium's champions and numbers are placed by these measures alone.
func TestAStepIsAsTallAsAskedAndItsBannerClearsTheGround(t *testing.T) {
	for place, height := range [Places]float32{1.5, 1.4, 1.2} {
		low, high := Step(place, height).Bounds(mgl32.Ident4())
		if math.Abs(float64(low[1])) > 0.01 || math.Abs(float64(high[1]-height)) > 0.01 || math.Abs(float64(high[0]-1)) > 0.05 {
			t.Errorf("step %d runs from %v to %v", place, low, high)
		}
	}
}
