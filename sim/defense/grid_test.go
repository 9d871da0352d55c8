package defense

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestTheGridFindsWhatAPlainSearchDoes(t *testing.T) {
	// Coarse values make many ties, and some lie outside the field.
	anyPoint := rapid.Custom(func(t *rapid.T) Point {
		return At(50*rapid.IntRange(-2, FieldWidth/50+2).Draw(t, "x"), 50*rapid.IntRange(-2, FieldHeight/50+2).Draw(t, "y"))
	})
	anyEnemy := rapid.Custom(func(t *rapid.T) Enemy {
		return Enemy{Pos: anyPoint.Draw(t, "at"), HP: rapid.Int64Range(1, 9).Draw(t, "hp"), Distance: rapid.Int32Range(0, 9).Draw(t, "distance")}
	})
	g := newGrid()
	rapid.Check(t, func(t *rapid.T) {
		enemies := rapid.SliceOfN(anyEnemy, 40, 200).Draw(t, "enemies")
		g.fill(enemies)
		for priority := range Priority(PriorityCount) {
			reach := reachSquared(50 * rapid.IntRange(0, 30).Draw(t, "range"))
			plain := search{from: anyPoint.Draw(t, "tower"), reach: reach, priority: priority, best: -1, bestRank: math.MaxInt64}
			sorted := plain
			plain.throughAll(enemies)
			if sorted.throughGrid(enemies, g); sorted.best != plain.best {
				t.Fatalf("priority %d: the grid chose enemy %d, not %d", priority, sorted.best, plain.best)
			}
		}
	})
}
