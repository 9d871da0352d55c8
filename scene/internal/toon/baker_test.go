package toon_test

import (
	"testing"

	"mergekeep/assets/model/treasure"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/toon"
)

func TestBakerBakesOnceAndLargerThanShown(t *testing.T) {
	open(t).Picture(64, 64, func(c *paint.Canvas) {
		bakes := 0
		coin := func(toon.Key) toon.Figure { bakes++; return toon.Figure{Mesh: treasure.Coin()} }
		for _, shown := range []float32{20, 20, 20.5, 60} {
			sprite := c.Baker.Sprite(toon.Key{Name: "coin"}, shown, coin)
			if baked := sprite.Source.W * float32(sprite.Texture.Width) / sprite.Bounds.W; baked < 1.45*shown {
				t.Errorf("shown at %v px a unit, and baked at only %v", shown, baked)
			}
		}
		if bakes != 2 {
			t.Errorf("baked %d times for two sizes", bakes)
		}
	})
}

func TestALiveFrameBakesWithinItsBudgetAndNeverShowsNothing(t *testing.T) {
	const poses = 12
	easel := open(t)
	easel.Canvas.Baker.Patient = false
	bakes := 0
	for frame := 0; bakes < poses; frame++ {
		before := bakes
		easel.Picture(64, 64, func(c *paint.Canvas) {
			for pose := range int16(poses) {
				sprite := c.Baker.Sprite(toon.Key{Name: "gem", Pose: pose}, 10, func(toon.Key) toon.Figure {
					bakes++
					return toon.Figure{Mesh: treasure.Gem()}
				})
				if sprite.Bounds.W == 0 {
					t.Fatalf("pose %d has no stand-in", pose)
				}
			}
		})
		if done := bakes - before; done == 0 || done > poses/2 {
			t.Fatalf("frame %d baked %d of %d poses", frame, done, poses)
		}
	}
}
