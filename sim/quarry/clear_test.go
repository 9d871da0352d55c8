package quarry_test

import (
	"slices"
	"strings"
	"testing"

	"mergekeep/sim/kind"
	"mergekeep/sim/quarry"
)

const nearlyFull = "#########."

// dropBeam stands a beam in the right column of a well, and drops it 16 rows.
func dropBeam(t *testing.T, g *quarry.Game, rows ...string) {
	t.Helper()
	g.Well, g.Piece = wellOf(rows...), quarry.Piece{Stone: quarry.Beam, Facing: 1, X: 7}
	press(t, g, drop)
}

func TestAnyOfFourRowsClearTogetherOrApart(t *testing.T) {
	gapped := [4]string{".########.", "#.#######.", "##.######.", "###.#####."}
	for full := range 16 {
		rows, want, cleared := []string{"##........"}, []string{"##........"}, []int{}
		for i, row := range gapped {
			if full>>i&1 == 1 {
				rows, cleared = append(rows, nearlyFull), append(cleared, 16+i)
			} else {
				rows, want = append(rows, row), append(want, row[:9]+"#")
			}
		}
		g := quarry.New(builtin, 1)
		g.Level = 3
		dropBeam(t, g, rows...)
		points := 2*16 + 3*[]int{0, 100, 300, 500, 800}[len(cleared)]
		if got := picture(&g.Well); got != strings.Join(want, " ") || g.Points != points || g.Lines != len(cleared) {
			t.Errorf("%v left %s, %d points and %d rows; want %v and %d points", rows, got, g.Points, g.Lines, want, points)
		}
		told := []int{}
		for _, e := range g.Events() {
			if e.Kind == quarry.EventClear {
				told = append(told, e.Rows[:e.Count]...)
			}
		}
		if !slices.Equal(told, cleared) {
			t.Errorf("%v: the event names rows %v, want %v", rows, told, cleared)
		}
	}
}

func TestTenRowsRaiseTheLevelAndDropAChest(t *testing.T) {
	clearing := func(g *quarry.Game, counts ...int) {
		for _, count := range counts {
			dropBeam(t, g, slices.Repeat([]string{nearlyFull}, count)...)
		}
	}
	var plainCommons, laterCommons int
	for seed := range uint64(60) {
		g := quarry.New(firstSeason, seed)
		if clearing(g, 3, 3, 3); g.Level != 1 || len(g.Chests) != 0 {
			t.Fatalf("nine rows gave level %d and %d chests", g.Level, len(g.Chests))
		}
		clearing(g, 2)       // row 11
		clearing(g, 4, 3, 2) // row 20
		clearing(g, 3, 3, 3, 1)
		// 1,500 + 300 at level 1, 1,600 at each of 2 and 3, and eleven drops.
		if g.Level != 4 || len(g.Chests) != 3 || g.Points != 1800+2*1600+3*1600+11*32 {
			t.Fatalf("thirty rows gave level %d, %d chests and %d points", g.Level, len(g.Chests), g.Points)
		}
		if g.Chests[1].Chest.Tier == kind.Common {
			t.Fatalf("seed %d: a Common chest for ten rows with a four-row clear", seed)
		}
		if g.Chests[0].Chest.Tier == kind.Common {
			plainCommons++
		}
		if g.Chests[2].Chest.Tier == kind.Common {
			laterCommons++
		}
		if g.Apply(quarry.OpenChest(1)) != nil || g.Apply(quarry.OpenChest(1)) == nil || len(g.Chests) != 2 {
			t.Fatal("a chest must open once, and only once")
		}
	}
	if min(plainCommons, laterCommons) < 18 || max(plainCommons, laterCommons) > 42 {
		t.Errorf("%d and %d of 60 other chests were Common, want about half", plainCommons, laterCommons)
	}
}
