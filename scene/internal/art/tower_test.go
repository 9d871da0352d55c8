package art

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"mergekeep/sim/kind"
)

func TestMuzzleIsAboveTheFeetOnTheSideOfTheAim(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tower := Tower{
			Attribute: kind.Attribute(rapid.IntRange(0, kind.AttributeCount-1).Draw(t, "attribute")),
			Level:     rapid.IntRange(1, 30).Draw(t, "level"),
		}
		aim := rapid.Float32Range(-0.5, 1).Draw(t, "aim") + 2*math.Pi*float32(rapid.IntRange(-2, 2).Draw(t, "turns"))
		right, left := Muzzle(tower, aim), Muzzle(tower, math.Pi-aim)
		if right.Y > -0.3 || left.Y > -0.3 || right.X < -0.1 || left.X > 0.1 {
			t.Fatalf("aiming right fires from %v, and left from %v", right, left)
		}
	})
}

func TestTowerViewsRunFromTheCameraToTheFarSide(t *testing.T) {
	for aim, want := range map[float32]int{math.Pi / 2: 0, 0.1: 2, -0.1: 3, math.Pi - 0.1: 2, -math.Pi / 2: len(towerViews) - 1} {
		if got, _ := towerView(aim); got != want {
			t.Errorf("aim %v has view %d, want %d", aim, got, want)
		}
	}
}
