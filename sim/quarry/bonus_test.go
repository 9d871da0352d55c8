package quarry_test

import (
	"slices"
	"testing"

	"mergekeep/sim/quarry"
)

// spinCase is an Anvil in a well, and the keys that come before its drop.
type spinCase struct {
	rows  []string
	anvil quarry.Piece
	keys  []quarry.Op
}

var (
	overSlot   = quarry.Piece{Stone: quarry.Anvil, Facing: 1, X: 3, Y: 17}
	byTheWall  = quarry.Piece{Stone: quarry.Anvil, X: 0, Y: 17}
	underEaves = quarry.Piece{Stone: quarry.Anvil, X: 1, Y: 15}
	oneTurn    = []quarry.Op{clockwise}

	spinDouble = spinCase{[]string{"####......", "###...####", "####.#####"}, overSlot, oneTurn}
	bareSpin   = spinCase{[]string{"####......", ".##...####", ".###.#####"}, overSlot, oneTurn}
)

func (c spinCase) play(t *testing.T, g *quarry.Game) {
	t.Helper()
	g.Well, g.Piece = wellOf(c.rows...), c.anvil
	press(t, g, append(slices.Clone(c.keys), drop)...)
}

func (c spinCase) mirrored() spinCase {
	m := spinCase{anvil: c.anvil}
	m.anvil.X, m.anvil.Facing = quarry.Width-3-c.anvil.X, (quarry.Facings-c.anvil.Facing)%quarry.Facings
	for _, row := range c.rows {
		cells := []byte(row)
		slices.Reverse(cells)
		m.rows = append(m.rows, string(cells))
	}
	for _, key := range c.keys {
		m.keys = append(m.keys, map[quarry.Op]quarry.Op{clockwise: back, back: clockwise}[key])
	}
	return m
}

// scored gives the clear or the bare spin of the latest drop, or a zero event.
func scored(g *quarry.Game) quarry.Event {
	for _, e := range g.Events() {
		if e.Kind == quarry.EventClear || e.Kind == quarry.EventSpin {
			return e
		}
	}
	return quarry.Event{}
}

func TestSpinsFollowTheThreeCornerRule(t *testing.T) {
	for name, c := range map[string]struct {
		spinCase
		spin         quarry.Spin
		rows, points int
	}{
		"no row":   {bareSpin, quarry.FullSpin, 0, 400},
		"a single": {spinCase{[]string{"####......", ".##...####", "####.#####"}, overSlot, oneTurn}, quarry.FullSpin, 1, 800},
		"a double": {spinDouble, quarry.FullSpin, 2, 1200},
		"a triple": {
			spinCase{[]string{"##........", "#.........", "#.########", "#..#######", "#.########"}, underEaves, oneTurn}, quarry.FullSpin, 3, 1600,
		},
		"the last kick makes a mini full": {
			spinCase{[]string{"##........", "#.........", "#.########", "#..#######", "#..#######"}, underEaves, oneTurn}, quarry.FullSpin, 2, 1200,
		},
		"a mini, with the wall for two corners": {spinCase{[]string{".########."}, byTheWall, oneTurn}, quarry.MiniSpin, 0, 100},
		"a mini single":                         {spinCase{[]string{".#########"}, byTheWall, oneTurn}, quarry.MiniSpin, 1, 200},
		"a mini, under a roof": {
			spinCase{[]string{"####.#####", "###...####", "####......"}, quarry.Piece{Stone: quarry.Anvil, X: 3, Y: 17}, oneTurn}, quarry.MiniSpin, 1, 200,
		},
		"a mini double, by the fourth kick": {
			spinCase{
				[]string{"....#.....", "..........", "####......", "####..####", "####.#####"},
				quarry.Piece{Stone: quarry.Anvil, Facing: 2, X: 3, Y: 15}, []quarry.Op{back},
			}, quarry.MiniSpin, 2, 400,
		},
		"two corners are not enough": {spinCase{[]string{"#.........", "###...####", "####.#####"}, overSlot, oneTurn}, quarry.NoSpin, 2, 300},
		"three corners, but dropped in": {
			spinCase{[]string{".#########"}, quarry.Piece{Stone: quarry.Anvil, Facing: 1, X: -1, Y: 10}, nil}, quarry.NoSpin, 1, 100,
		},
		"a spin that then falls a row": {
			spinCase{[]string{"...#.#....", "..........", "...#......", ".........."}, quarry.Piece{Stone: quarry.Anvil, X: 3, Y: 16}, oneTurn}, quarry.NoSpin, 0, 0,
		},
	} {
		for _, played := range []spinCase{c.spinCase, c.mirrored()} {
			g := quarry.New(builtin, 1)
			g.Level = 3
			played.play(t, g)
			if e := scored(g); e.Spin != c.spin || e.Count != c.rows || e.Points != 3*c.points {
				t.Errorf("%s in %v: spin %d of %d rows for %d points, want %d, %d and %d", name, played.rows, e.Spin, e.Count, e.Points, c.spin, c.rows, 3*c.points)
			}
		}
	}
}

func TestASpinCountsWhenTheLockDelaySetsIt(t *testing.T) {
	g := quarry.New(builtin, 1)
	g.Well, g.Piece = wellOf(spinDouble.rows...), overSlot
	press(t, g, clockwise)
	if g.Apply(quarry.Press(left)) == nil {
		t.Fatal("the Anvil had room to move")
	}
	if ticksToSet(g); g.Points != 1200 || g.Tally.Spins != [4]int{2: 1} {
		t.Errorf("%d points and %+v", g.Points, g.Tally)
	}
}

func TestOnlyTheAnvilSpins(t *testing.T) {
	g := quarry.New(builtin, 1)
	spinCase{[]string{"####......", "###...####", "####.#####"}, quarry.Piece{Stone: quarry.Stair, Facing: 1, X: 3, Y: 16}, oneTurn}.play(t, g)
	if g.Tally.AllSpins() != 0 {
		t.Errorf("%+v", g.Tally)
	}
}

// chain plays clears of four rows, spins, a stone that clears nothing and a single, and gives what each scored.
func chain(t *testing.T, season *quarry.Rules) (g *quarry.Game, points []int) {
	t.Helper()
	level1 := *season
	level1.RowsPerLevel = 1000
	g = quarry.New(&level1, 1)
	rows := func(count int) func() {
		return func() {
			dropBeam(t, g, append([]string{"##........"}, slices.Repeat([]string{nearlyFull}, count)...)...)
		}
	}
	spin := func(c spinCase) func() { return func() { c.play(t, g) } }
	for _, play := range []func(){rows(4), rows(4), spin(spinDouble), rows(0), spin(bareSpin), rows(4), rows(1), rows(4)} {
		play()
		points = append(points, scored(g).Points)
	}
	return g, points
}

func TestCombosAndBackToBacksAddUp(t *testing.T) {
	g, points := chain(t, builtin)
	// Only the single breaks the back-to-back chain. Each stone that clears nothing breaks the combo.
	if want := []int{800, 1200 + 50, 1800 + 100, 0, 400, 1200, 100 + 50, 800 + 100}; !slices.Equal(points, want) {
		t.Errorf("they scored %v, want %v", points, want)
	}
	tally := g.Tally
	if g.Points != 6600+6*32 || tally.BestCombo != 2 || tally.BackToBacks != 3 || tally.BestBackToBack != 3 || tally.Spins != [4]int{1, 0, 1, 0} {
		t.Errorf("%d points and %+v", g.Points, tally)
	}
}

func TestTheFirstSeasonHasNoBonus(t *testing.T) {
	g, points := chain(t, firstSeason)
	if want := []int{800, 800, 300, 0, 0, 800, 100, 800}; !slices.Equal(points, want) {
		t.Errorf("they scored %v, want %v", points, want)
	}
	dropBeam(t, g, nearlyFull, nearlyFull, nearlyFull, nearlyFull)
	if e := scored(g); e.Points != 800 || e.Feats != (quarry.Feats{}) || g.Tally.AllSpins() != 0 {
		t.Errorf("a cleared well scored %d for %+v, with %+v", e.Points, e.Feats, g.Tally)
	}
}

func TestAClearedWellScoresMore(t *testing.T) {
	g := quarry.New(builtin, 1)
	g.Level = 2
	for _, want := range []int{2 * (800 + 2000), 2 * (1200 + 50 + 3200)} {
		dropBeam(t, g, nearlyFull, nearlyFull, nearlyFull, nearlyFull)
		if e := scored(g); e.Points != want || !e.ClearedWell {
			t.Errorf("four rows scored %d for %+v, want %d", e.Points, e.Feats, want)
		}
	}
	spinCase{[]string{"###....###"}, quarry.Piece{Stone: quarry.Beam, X: 3}, nil}.play(t, g)
	if want := 2 * (100 + 100 + 800); scored(g).Points != want || g.Tally.ClearedWells != 3 {
		t.Errorf("one row scored %d, want %d; %+v", scored(g).Points, want, g.Tally)
	}
}
