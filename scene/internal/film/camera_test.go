package film

import (
	"testing"

	"pgregory.net/rapid"

	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/field"
	"mergekeep/sim/defense"
)

var wide, upright = gfx.V(1920, 1080), gfx.V(1500*9.0/16, 1500)

// aimed follows a point, some way into a close-up of it, and gives where it falls as shares of the frame.
func aimed(size gfx.Vec2, u closeUp, near float32) (cam camera, x, y float32) {
	c := &paint.Canvas{Size: size}
	sight := newHUD(c).sight
	cam = newCamera(c, sight)
	layout := field.NewLayout(cam.area, c.Portrait())
	fr := following(u.at, layout)
	fr.giveWay(u, near, layout)
	cam.aim(c, sight, fr)
	at := layout.ToScreen(u.at).Mul(cam.zoom).Add(cam.offset)
	return cam, at.X / size.X, at.Y / size.Y
}

func anyPoint(t *rapid.T) defense.Point {
	return defense.At(rapid.IntRange(defense.GateX, defense.FieldWidth).Draw(t, "x"), rapid.IntRange(20, defense.FieldHeight-20).Draw(t, "y"))
}

func TestTheCameraShowsOnlyLand(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]gfx.Vec2{wide, upright, gfx.V(1920, 1920)}).Draw(t, "size")
		u := closeUp{on: target(rapid.IntRange(0, len(pushes)-1).Draw(t, "on")), at: anyPoint(t)}
		cam, _, _ := aimed(size, u, rapid.Float32Range(0, 1).Draw(t, "near"))
		if land := cam.land().Inset(-0.01); !land.Contains(cam.toWorld(gfx.Vec2{})) || !land.Contains(cam.toWorld(size)) {
			t.Fatalf("it sees from %v to %v of %v", cam.toWorld(gfx.Vec2{}), cam.toWorld(size), land)
		}
	})
}

func TestAnUprightCameraKeepsTheActionClearOfTheOverlays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		u := closeUp{on: rapid.SampledFrom([]target{onCrowd, onTower}).Draw(t, "on"), at: anyPoint(t)}
		if _, x, y := aimed(upright, u, rapid.Float32Range(0, 1).Draw(t, "near")); x < 0.06 || x > 0.94 || y < 0.14 || y > 0.65 {
			t.Fatalf("the action is at %.2f, %.2f of the frame", x, y)
		}
	})
}

func TestACloseUpCentresATowerAnywhereAndTheGate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]gfx.Vec2{wide, upright}).Draw(t, "size")
		for _, u := range []closeUp{{on: onTower, at: anyPoint(t)}, {on: onGate, at: defense.At(defense.GateX, defense.GateY)}} {
			if cam, x, y := aimed(size, u, 1); cam.zoom < 1.8 || x < 0.44 || x > 0.56 || y < 0.4 || y > 0.75 {
				t.Fatalf("%+v is at %.2f, %.2f of the frame, %.1f times its size", u, x, y, cam.zoom)
			}
		}
	})
}

func TestAMultiKillIsFramedOnItsKills(t *testing.T) {
	a := action{kills: make([]tally, 40)}
	a.kills[10] = tally{gfx.V(1900, 700), 1} // too early
	a.kills[19], a.kills[22] = tally{gfx.V(3*800, 3*200), 3}, tally{gfx.V(1200, 600), 1}
	if got, want := a.slaughter(500), defense.At(900, 300); got != want {
		t.Errorf("it looks at %v, want %v", got, want)
	}
}
