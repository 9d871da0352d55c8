package defense

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mergekeep/assets/rules"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// straightRoad is season 2 with one road, 1,600 pixels long, that runs level with the gate.
func straightRoad(t *testing.T) *defense.Game {
	t.Helper()
	set, err := rules.OfSeason(defense.Siege, 2)
	if err != nil {
		t.Fatal(err)
	}
	m := set.Defense.Map()
	m.Roads, m.Patches = [][][2]int{{{defense.GateX + 1600, defense.GateY}, {defense.GateX, defense.GateY}}}, nil
	return defense.New(set.Defense, 1)
}

func TestRoadInRangeIsTheChordThatTheRangeCuts(t *testing.T) {
	g := straightRoad(t)
	// A range of 200 from 120 off the road cuts a chord of 2 × 160, which is a fifth of it.
	for _, c := range []struct{ away, pixels, want int }{{120, 200, 20}, {201, 200, 0}, {120, 2000, 100}} {
		if got := roadInRange(g, defense.At(defense.GateX+800, defense.GateY+c.away), c.pixels); got != c.want {
			t.Errorf("a range of %d from %d away covers %d%%, want %d%%", c.pixels, c.away, got, c.want)
		}
	}
}

func TestTheDragShowsWhereTheTowerWillStand(t *testing.T) {
	start := straightRoad(t)
	rapid.Check(t, func(t *rapid.T) {
		g := start.Clone()
		for range 4 {
			if err := g.Apply(defense.Summon()); err != nil {
				t.Fatal(err)
			}
			id := g.Bench[len(g.Bench)-1].ID
			commands := []defense.Command{defense.Place(id, rapid.IntRange(100, 500).Draw(t, "x"), rapid.IntRange(250, 500).Draw(t, "y"))}
			if len(g.Field) > 0 && rapid.Bool().Draw(t, "swap") {
				commands = swap(id, &g.Field[0])
			}
			shown := afterPlacing(g, commands).Pos
			for _, command := range commands {
				if err := g.Apply(command); err != nil {
					t.Fatal(err)
				}
			}
			if stands := g.Tower(id).Pos; stands != shown {
				t.Fatalf("the drag showed %v, but the tower stands at %v", shown, stands)
			}
		}
	})
}

func TestARelicThatActsAllTheTimePulsesAboutOnceASecond(t *testing.T) {
	const fps, seconds = 60, 11
	p, began := pulse{at: -pulseSeconds}, 0
	for frame := range fps * seconds {
		if p.follow(frame+1, float64(frame)/fps) == 0 {
			began++
		}
	}
	if began != 10 {
		t.Errorf("it pulsed %d times in %d seconds", began, seconds)
	}
	p.follow(p.times, 20)
	if progress := p.follow(p.times, 30); progress != 1 {
		t.Errorf("a relic that has not acted is %v through a pulse", progress)
	}
}

func TestTheSummaryNamesWhatWasLeftUnused(t *testing.T) {
	g := straightRoad(t)
	words := englishFor(t, g)
	g.Tick, g.Gold, g.Chests = 100_000, 5000, []defense.QueuedChest{{}}
	for _, step := range []struct {
		want string
		mend func()
	}{
		{"A chest, with its relic, was never opened.", func() { g.Chests[0].Dropped = g.Tick }},
		{"You fell with 5000 gold unspent.", func() { g.Gold = 0 }},
		{fmt.Sprintf("Only 0 of your %d places had a tower.", g.TowerLimit()), func() { g.Field = make([]defense.Tower, g.TowerLimit()) }},
		{"You seldom cast a spell, and they are free.", func() { g.Tally.Casts = 20 }},
		{"", func() {}},
	} {
		if got := words.neglect(); got != step.want {
			t.Errorf("got %q, want %q", got, step.want)
		}
		step.mend()
	}
}

func TestTheSummaryAccountsForAllDamage(t *testing.T) {
	g := straightRoad(t)
	g.Tally.Damage, g.Tally.SpellDamage = 1000, 150
	towers := []defense.Tower{{Dealt: 500}, {Dealt: 100}}
	want := []dealer{{damage: 500, tower: &towers[0]}, {damage: 250}, {damage: 150, spells: true}, {damage: 100, tower: &towers[1]}}
	if got := rankDealers(g, towers); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestMergeUpSpendsExactlyOneTowersWorthOfSpares(t *testing.T) {
	start := straightRoad(t)
	rapid.Check(t, func(t *rapid.T) {
		g, level := start.Clone(), rapid.IntRange(1, 5).Draw(t, "level")
		target := defense.Tower{TowerTag: defense.TowerTag{ID: 100, Level: level, Star: 1, Attribute: kind.Wall, OnField: true}}
		g.Field = []defense.Tower{target}
		for i, l := range rapid.SliceOfN(rapid.IntRange(1, 6), 0, 14).Draw(t, "bench") {
			g.Bench = append(g.Bench, defense.Tower{TowerTag: defense.TowerTag{ID: defense.ID(101 + i), Level: l, Star: 1, Attribute: kind.Fire}})
		}
		worth := func() (sum int) { // of the spares that are low enough to help, where a level doubles it
			for _, spare := range g.Bench {
				if spare.Level <= level {
					sum += 1 << spare.Level
				}
			}
			return sum
		}
		want, wantLevel := worth(), level
		if want >= 1<<level {
			want, wantLevel = want-1<<level, level+1
		}
		for merge, ok := nextMergeUp(g, &target); ok && g.Field[0].Level == level; merge, ok = nextMergeUp(g, &target) {
			if err := g.Apply(merge); err != nil {
				t.Fatal(err)
			}
		}
		if got := g.Field[0]; got.Level != wantLevel || got.Attribute != kind.Wall || worth() != want {
			t.Errorf("got %+v with spares worth %d, want level %d and %d", got.TowerTag, worth(), wantLevel, want)
		}
	})
}

func TestABossAtTheGateIsUnopposedUntilATowerReachesIt(t *testing.T) {
	g := straightRoad(t)
	g.Enemies = []defense.Enemy{{EnemyTag: defense.EnemyTag{Kind: defense.Boss}, AtGate: true, Pos: defense.At(200, 380)}}
	for x, want := range map[int]bool{1500: true, 300: false} {
		g.Field = []defense.Tower{{TowerTag: defense.TowerTag{Level: 1, Star: 1, OnField: true, Pos: defense.At(x, 300)}}}
		if bossIsUnopposed(g) != want {
			t.Errorf("with a tower at x = %d, unopposed is %v", x, !want)
		}
	}
}
