package field

import (
	"testing"

	"pgregory.net/rapid"

	"mergekeep/scene/internal/gfx"
	"mergekeep/sim/defense"
)

func TestLayoutRoundTripsInsideItsArea(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		length := func(name string, least int) float32 { return float32(rapid.IntRange(least, 4000).Draw(t, name)) }
		area := gfx.R(length("left", 0), length("top", 0), length("width", 200), length("height", 200))
		l := NewLayout(area, rapid.Bool().Draw(t, "portrait"))
		x, y := rapid.IntRange(0, defense.FieldWidth).Draw(t, "x"), rapid.IntRange(0, defense.FieldHeight).Draw(t, "y")
		at := l.ToScreen(defense.At(x, y))
		if !area.Inset(-0.01).Contains(at) {
			t.Fatalf("%v lies outside %v", at, area)
		}
		if gotX, gotY := l.ToField(at); gotX != x || gotY != y {
			t.Fatalf("(%d, %d) came back as (%d, %d)", x, y, gotX, gotY)
		}
	})
}

func TestEnemiesComeFromTheRightOrTheTop(t *testing.T) {
	edge := defense.At(defense.FieldWidth, defense.GateY)
	wide, tall := NewLayout(gfx.R(0, 0, 1920, 800), false), NewLayout(gfx.R(0, 0, 780, 1200), true)
	if way := wide.ToScreen(edge).Sub(wide.Gate()); way.X <= 0 || way.Y != 0 {
		t.Errorf("in landscape they come from %v of the gate", way)
	}
	if way := tall.ToScreen(edge).Sub(tall.Gate()); way.X != 0 || way.Y >= 0 {
		t.Errorf("in portrait they come from %v of the gate", way)
	}
	if x, y := tall.ToField(gfx.V(-500, -500)); x != defense.FieldWidth || y != 0 {
		t.Errorf("beyond the top left is (%d, %d), want the field's corner", x, y)
	}
}

func TestTowerAt(t *testing.T) {
	g, l := newSiege(), NewLayout(gfx.R(0, 0, 1920, 900), false)
	for i, x := range []int{500, 540} {
		g.Field = append(g.Field, defense.Tower{TowerTag: defense.TowerTag{ID: defense.ID(i + 1), Pos: defense.At(x, 400), OnField: true}})
	}
	for _, c := range []struct {
		x, y         int
		except, want defense.ID
	}{{510, 370, 0, 1}, {530, 370, 0, 2}, {530, 370, 2, 1}, {470, 370, 1, 0}, {500, 480, 0, 0}} {
		if got := l.TowerAt(g, l.ToScreen(defense.At(c.x, c.y)), c.except); got != c.want {
			t.Errorf("at (%d, %d) except %d: got tower %d, want %d", c.x, c.y, c.except, got, c.want)
		}
	}
}
