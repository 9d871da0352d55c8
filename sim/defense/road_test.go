package defense_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	. "mergekeep/sim/defense" //nolint:revive // the tests read as commands
	"mergekeep/sim/kind"
)

var mapNames = []string{"meadow", "desert", "snow"}

func TestAMonsterFollowsItsRoadRoundCorners(t *testing.T) {
	a := lane(t, func(r *Rules) { r.Maps[0].Roads[0] = [][2]int{{1000, 80}, {600, 80}, {600, GateY}, {GateX, GateY}} })
	equal(t, "length", a.RoadLength(0), 400+300+450)
	id := a.SendMonster(Rocketfin, 1150)
	for _, want := range []Point{At(700, 80), At(600, 280), At(400, GateY)} {
		a.run(3 * second)
		equal(t, "place", a.Enemy(id).Pos, want)
	}
}

func TestATowerDroppedOnTheRoadOrOnAnotherStandsAtTheNearestFreePlace(t *testing.T) {
	a := lane(t) // A tower's middle must be 60 pixels from the road's, and from another tower's.
	first, second := a.GiveTower(1, 1, kind.Plain), a.GiveTower(1, 1, kind.Plain)
	a.do(Place(first, 1000, GateY-12), Place(second, 1000, GateY-72))
	equal(t, "off the road", a.Tower(first).Pos, At(1000, GateY-60))
	equal(t, "off the other", a.Tower(second).Pos, At(1000, GateY-120))
	a.do(Place(first, 1001, GateY-60))
	equal(t, "it is not in its own way", a.Tower(first).Pos, At(1001, GateY-60))
}

// distanceToRoads is worked out in floating point, apart from the game's own arithmetic.
func distanceToRoads(m *Map, x, y float64) float64 {
	least := math.Inf(1)
	for _, road := range m.Roads {
		for i := 1; i < len(road); i++ {
			ax, ay := float64(road[i-1][0]), float64(road[i-1][1])
			dx, dy := float64(road[i][0])-ax, float64(road[i][1])-ay
			along := min(max(((x-ax)*dx+(y-ay)*dy)/(dx*dx+dy*dy), 0), 1)
			least = min(least, math.Hypot(x-ax-along*dx, y-ay-along*dy))
		}
	}
	return least
}

func TestTowersNeverStandOnARoadOrOverlap(t *testing.T) {
	for _, name := range mapNames {
		r := seasonTwo(t, Setup{Map: name})
		r.Towers.Limit = 20
		rapid.Check(t, func(t *rapid.T) {
			g := New(r, 1)
			for range 8 {
				id, x, y := g.GiveTower(1, 1, kind.Plain), rapid.IntRange(0, FieldWidth).Draw(t, "x"), rapid.IntRange(0, FieldHeight).Draw(t, "y")
				shown, _ := g.StandingPlace(id, x, y)
				if err := g.Apply(Place(id, x, y)); err != nil || g.Tower(id).Pos != shown {
					t.Fatalf("it stands at %v, and the drag showed %v: %v", g.Tower(id).Pos, shown, err)
				}
				x, y = shown.Pixel()
				if gap := distanceToRoads(r.Map(), float64(x), float64(y)); gap < float64(r.Map().RoadWidth/2+r.Towers.Radius)-0.01 {
					t.Fatalf("%d,%d is %.1f pixels from a road", x, y, gap)
				}
				for _, other := range g.Field[:len(g.Field)-1] {
					if other.Pos.Within(2*r.Towers.Radius-1, shown) {
						t.Fatalf("%d,%d overlaps another", x, y)
					}
				}
			}
		})
	}
}

func TestAFieldWithNoRoomRefusesATower(t *testing.T) {
	a := lane(t, func(r *Rules) {
		r.Maps[0].RoadWidth, r.Towers.Radius = 200, 100
		r.Maps[0].Roads[0] = [][2]int{{0, 200}, {FieldWidth, 200}, {FieldWidth, 560}, {GateX, 560}, {GateX, GateY}}
	})
	a.refuses(Place(a.GiveTower(1, 1, kind.Plain), 1000, GateY), NoRoom)
}

func TestAMovedTowerWaitsBeforeItFiresEvenByWayOfTheBench(t *testing.T) {
	a := lane(t, func(r *Rules) { r.Towers.Settle = 300 })
	a.Enemy(a.statue(Rocketfin, 1000)).HP = 1_000_000
	tower := a.beside(kind.Plain, 1000)
	equal(t, "its first shot", a.await(EventShot).Tick, 10)
	for _, move := range [][]Command{{Place(tower, 1100, verge)}, {Return(tower), Place(tower, 900, verge)}} {
		a.run(2 * second)
		a.do(move...)
		moved := a.Tick
		waited := a.await(EventShot).Tick - moved
		equal(t, "it waits three seconds, and then at most its cooldown", waited >= 3*second && waited <= 4*second, true)
	}
}

func TestPatchesMoveWithTheSeedAndAHillAddsRange(t *testing.T) {
	for _, name := range mapNames {
		r := seasonTwo(t, Setup{Map: name})
		places := map[Point]bool{}
		for seed := range uint64(40) {
			g := New(r, seed)
			for _, patch := range g.Patches {
				places[patch.Pos] = true
				x, y := patch.Pos.Pixel()
				equal(t, "a tower can stand in its middle", g.CanStand(0, x, y), true)
			}
		}
		equal(t, "places that came up", len(places), len(r.Map().Patches[0].Places)+len(r.Map().Patches[1].Places))
	}
	a := lane(t, func(r *Rules) {
		r.Maps[0].Patches = []PatchRules{{Kind: Hill, Radius: 50, Bonus: 20, Places: [][2]int{{1000, verge}}}}
	})
	on, off := a.beside(kind.Plain, 1050), a.beside(kind.Plain, 949)
	equal(t, "ranges", [2]int{a.Stats(a.Tower(on)).Range, a.Stats(a.Tower(off)).Range}, [2]int{360, 300})
}
