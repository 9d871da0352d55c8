package quarry_test

import (
	"slices"
	"strings"
	"testing"

	"mergekeep/sim"
	"mergekeep/sim/quarry"
)

// drawings has each stone in its box, as it appears and after each turn to the right.
var drawings = map[quarry.Stone][quarry.Facings]string{
	quarry.Beam:  {".... #### .... ....", "..#. ..#. ..#. ..#.", ".... .... #### ....", ".#.. .#.. .#.. .#.."},
	quarry.Block: {"## ##", "## ##", "## ##", "## ##"},
	quarry.Anvil: {".#. ### ...", ".#. .## .#.", "... ### .#.", ".#. ##. .#."},
	quarry.Stair: {".## ##. ...", ".#. .## ..#", "... .## ##.", "#.. ##. .#."},
	quarry.Ledge: {"##. .## ...", "..# .## .#.", "... ##. .##", ".#. ##. #.."},
	quarry.Hook:  {"#.. ### ...", ".## .#. .#.", "... ### ..#", ".#. .#. ##."},
	quarry.Boot:  {"..# ### ...", ".#. .#. .##", "... ### #..", "##. .#. .#."},
}

func drawn(p quarry.Piece) (cells []quarry.Cell) {
	for y, row := range strings.Fields(drawings[p.Stone][p.Facing]) {
		for x, char := range row {
			if char == '#' {
				cells = append(cells, quarry.Cell{X: p.X + x, Y: p.Y + y})
			}
		}
	}
	return cells
}

func hasRoom(w *quarry.Well, p quarry.Piece) bool {
	return !slices.ContainsFunc(drawn(p), func(c quarry.Cell) bool {
		return c.X < 0 || c.X > 9 || c.Y < 0 || c.Y > 19 || w[c.Y][c.X] != quarry.None
	})
}

// usualTurn finds the kicks the other way that they are commonly given: each facing has five
// offsets, with Y up, and a kick is the difference between two facings' offsets.
func usualTurn(w *quarry.Well, from quarry.Piece, facing int) (to quarry.Piece, kick int) {
	offsets := [4][5][2]int{{}, {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}, {}, {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}}
	if from.Stone == quarry.Beam {
		offsets = [4][5][2]int{
			{{0, 0}, {-1, 0}, {2, 0}, {-1, 0}, {2, 0}},
			{{-1, 0}, {0, 0}, {0, 0}, {0, 1}, {0, -2}},
			{{-1, 1}, {1, 1}, {-2, 1}, {1, 0}, {-2, 0}},
			{{0, 1}, {0, 1}, {0, 1}, {0, -1}, {0, 2}},
		}
	}
	a, b := offsets[from.Facing], offsets[facing]
	for kick := range a {
		shift := func(axis int) int { return a[kick][axis] - b[kick][axis] - (a[0][axis] - b[0][axis]) }
		to = quarry.Piece{Stone: from.Stone, Facing: facing, X: from.X + shift(0), Y: from.Y - shift(1)}
		if hasRoom(w, to) {
			return to, kick
		}
	}
	return from, -1
}

// Every place in an empty well meets both walls, the floor and the top; the other wells add stones.
func TestEachStoneTurnsByTheUsualKicksAtEveryPlace(t *testing.T) {
	wells, luck := make([]quarry.Well, 12), sim.NewStream(1, "rubble")
	for i := range wells {
		for range 8 * i {
			wells[i][luck.Below(quarry.Height)][luck.Below(quarry.Width)] = quarry.Block
		}
	}
	for _, stone := range quarry.Stones {
		g, kicksSeen := dealt(stone), map[int]bool{}
		for place := range len(wells) * 4 * 12 * 22 {
			g.Well = wells[place/(4*12*22)]
			from := quarry.Piece{Stone: stone, Facing: place % 4, X: place/4%12 - 2, Y: place/48%22 - 2}
			if !hasRoom(&g.Well, from) {
				continue
			}
			for op, quarters := range map[quarry.Op]int{clockwise: 1, back: 3} {
				want, kick := usualTurn(&g.Well, from, (from.Facing+quarters)%4)
				g.Piece, kicksSeen[kick] = from, true
				err := g.Apply(quarry.Press(op))
				cells := g.Piece.Cells()
				if g.Piece != want || (err != nil) != (kick < 0) || slices.ContainsFunc(drawn(want), func(c quarry.Cell) bool { return !slices.Contains(cells[:], c) }) {
					t.Fatalf("%+v turned %d quarters to %+v (%v), want %+v, in %s", from, quarters, g.Piece, err, want, picture(&g.Well))
				}
			}
		}
		if stone != quarry.Block && len(kicksSeen) != 6 {
			t.Errorf("%v met only %v of the five kicks and the refusal", stone, kicksSeen)
		}
	}
}

func TestWellKnownTurns(t *testing.T) {
	for name, c := range map[string]struct {
		from quarry.Piece
		turn quarry.Op
		well []string
		want string
	}{
		"a beam off the left wall":  {quarry.Piece{Stone: quarry.Beam, Facing: 3, X: -1, Y: 16}, clockwise, nil, "oooo...... .......... .........."},
		"a beam off the right wall": {quarry.Piece{Stone: quarry.Beam, Facing: 1, X: 7, Y: 16}, clockwise, nil, "......oooo .........."},
		"an anvil off the floor":    {quarry.Piece{Stone: quarry.Anvil, X: 3, Y: 18}, clockwise, nil, "...o...... ...oo..... ...o......"},
		"an anvil down into a slot three deep": {
			quarry.Piece{Stone: quarry.Anvil, X: 1, Y: 15}, clockwise,
			[]string{"##........", "#.........", "#.########", "#..#######", "#.########"},
			"##........ #......... #o######## #oo####### #o########",
		},
	} {
		g := dealt(c.from.Stone, c.well...)
		g.Piece = c.from
		press(t, g, c.turn)
		if cells := g.Piece.Cells(); picture(&g.Well, cells[:]...) != c.want {
			t.Errorf("%s: got %s, want %s", name, picture(&g.Well, cells[:]...), c.want)
		}
	}
}
