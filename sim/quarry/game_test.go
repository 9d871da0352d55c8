package quarry_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mergekeep/sim/quarry"
)

func TestStonesAppearCentredInTheTopTwoRows(t *testing.T) {
	for stone, want := range map[quarry.Stone]string{
		quarry.Beam: "...oooo...", quarry.Block: "....oo.... ....oo....", quarry.Anvil: "....o..... ...ooo....",
		quarry.Stair: "....oo.... ...oo.....", quarry.Ledge: "...oo..... ....oo....",
		quarry.Hook: "...o...... ...ooo....", quarry.Boot: ".....o.... ...ooo....",
	} {
		g := dealt(stone)
		cells := g.Piece.Cells()
		if got := picture(&g.Well, cells[:]...); got != want+strings.Repeat(" ..........", 18) {
			t.Errorf("%v appears as %s", stone, got)
		}
	}
}

func TestTheBagDealsEachStoneOnceInSevenAsTheQueueShows(t *testing.T) {
	const bags = 700
	g, firsts, orders := quarry.New(builtin, 5), map[quarry.Stone]int{}, map[[7]quarry.Stone]bool{}
	for range bags {
		var bag [7]quarry.Stone
		for i := range bag {
			shown := g.Next
			bag[i], g.Well = g.Piece.Stone, quarry.Well{}
			if press(t, g, drop); g.Piece.Stone != shown[0] || !slices.Equal(g.Next[:4], shown[1:]) {
				t.Fatalf("the queue showed %v, and then came %v and %v", shown, g.Piece.Stone, g.Next)
			}
		}
		firsts[bag[0]]++
		orders[bag] = true
		if !slices.Equal(slices.Sorted(slices.Values(bag[:])), []quarry.Stone{1, 2, 3, 4, 5, 6, 7}) {
			t.Fatalf("a bag held %v", bag)
		}
	}
	for _, stone := range quarry.Stones {
		if n := firsts[stone]; n < 70 || n > 130 {
			t.Errorf("%v led %d of %d bags, want about 100", stone, n, bags)
		}
	}
	if len(orders) < 630 { // 700 draws from 5,040 give about 654
		t.Errorf("only %d different orders", len(orders))
	}
}

func TestHoldSwapsOnceForEachStone(t *testing.T) {
	g := quarry.New(builtin, 3)
	appeared, next := g.Piece, g.Next
	press(t, g, down, down, clockwise, left, hold)
	if g.Held != appeared.Stone || g.Piece.Stone != next[0] || g.Next[0] != next[1] {
		t.Fatalf("the first hold keeps %v and brings %v", g.Held, g.Piece.Stone)
	}
	if err := g.Apply(quarry.Press(hold)); !errors.Is(err, quarry.HoldSpent) {
		t.Fatalf("a second hold gave %v", err)
	}
	press(t, g, drop, hold)
	if g.Piece != appeared || g.Held != next[1] || g.Next[0] != next[2] {
		t.Errorf("the swap brought %+v, kept %v, and left %v next", g.Piece, g.Held, g.Next[0])
	}
}

func TestAStoneFallsOneRowAnInterval(t *testing.T) {
	// ⌊800 × 0.85^(level − 1)⌋, down to 30.
	for level, millis := range map[int]int{1: 800, 2: 680, 3: 578, 5: 417, 10: 185, 20: 36, 21: 31, 22: 30, 99: 30} {
		g := dealt(quarry.Block)
		g.Level = level
		steps(g, millis-1) // which in ticks is ten intervals, less one tick
		before := g.Piece.Y
		if g.Step(); before != 9 || g.Piece.Y != 10 {
			t.Errorf("level %d: at rows %d and %d around the tenth interval", level, before, g.Piece.Y)
		}
	}
}

func TestDropsScoreByTheRow(t *testing.T) {
	g := dealt(quarry.Block, "....#.....")
	if press(t, g, down, down, down); g.Ghost().Y != 17 {
		t.Errorf("the ghost is at row %d", g.Ghost().Y)
	}
	if press(t, g, drop); g.Points != 3+2*14 || picture(&g.Well) != "....##.... ....##.... ....#....." {
		t.Errorf("%d points, and %s", g.Points, picture(&g.Well))
	}
}

func TestLockDelay(t *testing.T) {
	shuffle := func(g *quarry.Game, moves int) {
		for i := range moves {
			steps(g, 40)
			press(t, g, []quarry.Op{left, right}[i%2])
		}
	}
	for name, c := range map[string]struct {
		play func(*quarry.Game)
		want int // ticks until it sets
	}{
		"left alone":             {func(*quarry.Game) {}, 50},
		"Down does not hurry it": {func(g *quarry.Game) { steps(g, 20); slide(g, down) }, 30},
		"a move restarts it":     {func(g *quarry.Game) { steps(g, 49); press(t, g, left) }, 50},
		"a turn restarts it":     {func(g *quarry.Game) { steps(g, 49); press(t, g, clockwise) }, 50},
		"a blocked move does not": {func(g *quarry.Game) {
			slide(g, left)
			steps(g, 30)
			slide(g, left)
		}, 20},
		"the fifteenth move does": {func(g *quarry.Game) { shuffle(g, 15) }, 50},
		"the sixteenth does not":  {func(g *quarry.Game) { shuffle(g, 16) }, 10},
		"a lower row gives them back": {func(g *quarry.Game) {
			shuffle(g, 16)
			press(t, g, right, right, down)
			steps(g, 40)
			press(t, g, right)
		}, 50},
		"off a ledge it falls first": {func(g *quarry.Game) { steps(g, 49); press(t, g, right, right) }, 80 + 50},
	} {
		g := dealt(quarry.Block, "######....")
		slide(g, down)
		if c.play(g); g.Tally.Stones != 0 {
			t.Errorf("%s: it set too soon", name)
		} else if got := ticksToSet(g); got != c.want {
			t.Errorf("%s: it set after %d ticks, want %d", name, got, c.want)
		}
	}
}

func TestTheGameEndsWhenANewStoneHasNoRoom(t *testing.T) {
	tower := func(height int) []string { return slices.Repeat([]string{"....##...."}, height) }
	g := dealt(quarry.Block, tower(16)...)
	if press(t, g, drop); g.Over {
		t.Fatal("it ended with the top two rows free")
	}
	g = dealt(quarry.Block, slices.Repeat([]string{"##........"}, 20)...)
	if press(t, g, drop); g.Over {
		t.Fatal("it ended for a stack beside where stones appear")
	}
	g = dealt(quarry.Block, tower(17)...)
	press(t, g, drop)
	if events := g.Events(); !g.Over || events[len(events)-1].Kind != quarry.EventGameOver {
		t.Fatal("it goes on with no room")
	}
	ended := g.Hash()
	if g.Step(); !errors.Is(g.Apply(quarry.Press(left)), quarry.RunOver) || g.Hash() != ended {
		t.Error("it changed after its end")
	}
}

func TestNoInputPutsAStoneOutsideTheWellOrInsideAnother(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := quarry.New(builtin, rapid.Uint64().Draw(t, "seed"))
		g.Level = rapid.IntRange(1, 25).Draw(t, "level")
		rubble := 0
		for y := quarry.Height - rapid.IntRange(0, 14).Draw(t, "stack"); y < quarry.Height; y++ {
			for x, gap := 0, rapid.IntRange(0, 8).Draw(t, "gap"); x < quarry.Width; x++ {
				if x != gap && x != gap+1 {
					g.Well[y][x] = quarry.Block
					rubble++
				}
			}
		}
		// Operation 0 stands for a wait, and 9 is none of the game's.
		for _, key := range rapid.SliceOfN(rapid.IntRange(0, 99), 100, 400).Draw(t, "keys") {
			op, times := quarry.Op(key%10), 1+key/10
			for i := 0; i < times && (i == 0 || op != drop); i++ {
				before := g.State
				if op == 0 {
					steps(g, times)
				} else if g.Apply(quarry.Press(op)) != nil && !reflect.DeepEqual(g.State, before) {
					t.Fatalf("a refused %v changed the game", op)
				}
				if !g.Over && !hasRoom(&g.Well, g.Piece) {
					t.Fatalf("%+v has no room in %s", g.Piece, picture(&g.Well))
				}
			}
			// A stone that had set inside another would leave cells missing.
			if cells := strings.Count(picture(&g.Well), "#"); cells != rubble+4*g.Tally.Stones-10*g.Lines {
				t.Fatalf("%d cells after %d stones and %d rows", cells, g.Tally.Stones, g.Lines)
			}
		}
	})
}

func TestTicksAndKeysAllocateNothing(t *testing.T) {
	g, full := quarry.New(builtin, 1), wellOf(nearlyFull, nearlyFull, nearlyFull, nearlyFull)
	allocations := testing.AllocsPerRun(100, func() {
		for _, op := range [...]quarry.Op{hold, hold, left, clockwise, down} {
			_ = g.Apply(quarry.Press(op)) // refusals count too
			steps(g, 3)
		}
		g.Well, g.Piece = full, quarry.Piece{Stone: quarry.Beam, Facing: 1, X: 7}
		_ = g.Apply(quarry.Press(drop))
	})
	if allocations != 0 || g.Lines != 404 {
		t.Errorf("%v allocations a stone, over %d rows", allocations, g.Lines)
	}
}

func BenchmarkStep(b *testing.B) {
	g := quarry.New(builtin, 1)
	b.ReportAllocs()
	for b.Loop() {
		if g.Step(); g.Tick%1000 == 0 {
			g.Well, g.Tick = quarry.Well{}, 0
		}
	}
}
