package gfx

import (
	"testing"

	"pgregory.net/rapid"
)

func TestAFittedWindowIsInsideAndOneThatWasInsideStays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		place, side := rapid.IntRange(-4000, 4000), rapid.IntRange(minWindowWidth, 5000)
		draw := func() box {
			return boxAt(place.Draw(t, "x"), place.Draw(t, "y"), side.Draw(t, "width"), side.Draw(t, "height"))
		}
		window, room := draw(), draw()
		got := fit(window, room)
		smallEnough := window.Dx() <= room.Dx() && window.Dy() <= room.Dy()
		if !got.In(room) || got.Empty() || smallEnough && got.Size() != window.Size() || fit(got, room) != got {
			t.Fatalf("%v in %v became %v", window, room, got)
		}
	})
}

func TestMonitorsOfOneModelKeepTheirNamesWhicheverIsPrimary(t *testing.T) {
	left, right := monitor{name: "Generic", bounds: boxAt(-1920, 0, 1920, 1080)}, monitor{name: "Generic", bounds: boxAt(0, 0, 1920, 1080)}
	one, other := numberNamesakes([]monitor{left, right}), numberNamesakes([]monitor{right, left})
	if one[0].name == one[1].name || one[0].name != other[1].name || one[1].name != other[0].name {
		t.Errorf("got %v and %v", one, other)
	}
}
