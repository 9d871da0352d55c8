package fx

import (
	"testing"

	"mergekeep/scene/internal/gfx"
)

func TestThrownMatchesAStepByStepFlight(t *testing.T) {
	const gravity, drag, steps, step = 900, 2.5, 10_000, 1e-4
	at, velocity := gfx.Vec2{}, gfx.V(300, -700)
	for range steps {
		velocity = velocity.Add(gfx.V(0, gravity).Sub(velocity.Mul(drag)).Mul(step))
		at = at.Add(velocity.Mul(step))
	}
	if got := Thrown(gfx.V(300, -700), gravity, drag, steps*step); got.Sub(at).Len() > 0.5 {
		t.Errorf("got %v, want %v", got, at)
	}
}

func TestMotionEndsExactlyAtRest(t *testing.T) {
	for _, late := range []float32{1, 1.001, 50} {
		if wobble, spring, pulse := Wobble(late, 1.75), Spring(late), Pulse(late, 0.25, 0.75); wobble != 0 || spring != 1 || pulse != 0 {
			t.Errorf("at %v: wobble %v, spring %v, pulse %v", late, wobble, spring, pulse)
		}
	}
}
