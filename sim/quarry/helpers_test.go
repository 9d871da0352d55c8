package quarry_test

import (
	"slices"
	"strings"
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/sim/quarry"
)

var builtin, firstSeason = seasonOf(quarry.Mode, 0), seasonOf(quarry.Mode, 1)

func seasonOf(mode string, season int) *quarry.Rules {
	set, err := rules.OfSeason(mode, season)
	if err != nil {
		panic(err)
	}
	return set.Quarry
}

const (
	left, right, down = quarry.OpLeft, quarry.OpRight, quarry.OpDown
	clockwise, back   = quarry.OpTurnRight, quarry.OpTurnLeft
	drop, hold        = quarry.OpDrop, quarry.OpHold
)

// wellOf reads the lowest rows of a well, in which # is a stone.
func wellOf(rows ...string) (w quarry.Well) {
	for i, row := range rows {
		for x, char := range row {
			if char == '#' {
				w[quarry.Height-len(rows)+i][x] = quarry.Block
			}
		}
	}
	return w
}

// picture is the reverse, with the falling stone as o if there is one.
func picture(w *quarry.Well, falling ...quarry.Cell) string {
	var rows []string
	for y := range w {
		row := []byte("..........")
		for x := range row {
			if slices.Contains(falling, quarry.Cell{X: x, Y: y}) {
				row[x] = 'o'
			} else if w[y][x] != quarry.None {
				row[x] = '#'
			}
		}
		if len(rows) > 0 || string(row) != ".........." {
			rows = append(rows, string(row))
		}
	}
	return strings.Join(rows, " ")
}

// dealt is a game whose first stone to fall is the one given.
func dealt(stone quarry.Stone, rows ...string) *quarry.Game {
	for seed := uint64(0); ; seed++ {
		if g := quarry.New(builtin, seed); g.Piece.Stone == stone {
			g.Well = wellOf(rows...)
			return g
		}
	}
}

func press(t *testing.T, g *quarry.Game, ops ...quarry.Op) {
	t.Helper()
	for i, op := range ops {
		if err := g.Apply(quarry.Press(op)); err != nil {
			t.Fatalf("key %d of %v: %v", i, ops, err)
		}
	}
}

// slide presses a key until the stone is stopped.
func slide(g *quarry.Game, op quarry.Op) {
	for g.Apply(quarry.Press(op)) == nil {
		continue
	}
}

func steps(g *quarry.Game, ticks int) {
	for range ticks {
		g.Step()
	}
}

// ticksToSet steps until the falling stone has set.
func ticksToSet(g *quarry.Game) (ticks int) {
	for stones := g.Tally.Stones; g.Tally.Stones == stones; ticks++ {
		g.Step()
	}
	return ticks
}
