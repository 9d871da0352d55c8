package quarry_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mergekeep/sim"
	"mergekeep/sim/quarry"
)

func TestASprintEndsAtItsFortiethRowAndScoresItsTime(t *testing.T) {
	g := quarry.New(seasonOf(quarry.Sprint, 0), 1)
	for range 13 {
		steps(g, 95)
		dropBeam(t, g, nearlyFull, nearlyFull, nearlyFull)
	}
	if g.Over || g.Score() != 0 || g.RowsLeft() != 1 || g.IntervalMillis() != 800 {
		t.Fatalf("after 39 rows: over %v, score %d, %d rows left, %d ms a row", g.Over, g.Score(), g.RowsLeft(), g.IntervalMillis())
	}
	dropBeam(t, g, nearlyFull, nearlyFull)
	last := g.Events()[len(g.Events())-1]
	steps(g, 50)
	// 13 × 0.95 s is 12.35 s, and a day is 8,640,000 hundredths.
	if !g.Over || !g.Finished || g.RowsLeft() != 0 || g.Score() != 8_638_765 || last.Kind != quarry.EventGameOver || !last.Finished {
		t.Errorf("after 41 rows: over %v, finished %v, score %d, and last %+v", g.Over, g.Finished, g.Score(), last)
	}
}

func TestASprintThatFillsTheWellHasNoScore(t *testing.T) {
	g := quarry.New(seasonOf(quarry.Sprint, 0), 1)
	slide(g, drop)
	if _, timed := quarry.RaceTime(int64(g.Score())); !g.Over || g.Finished || g.Points == 0 || timed {
		t.Errorf("over %v, finished %v, %d points, score %d", g.Over, g.Finished, g.Points, g.Score())
	}
}

func TestAFasterRaceScoresHigherAndItsTimeCanBeReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		finish := sim.Tick(rapid.IntRange(0, 8_639_998).Draw(t, "finish"))
		score := quarry.RaceScore(finish)
		if got, ok := quarry.RaceTime(int64(score)); !ok || got != finish || score <= quarry.RaceScore(finish+1) {
			t.Fatalf("its score of %d reads back as %d, %v", score, got, ok)
		}
	})
}

func TestABlitzCountsDownAndEndsAtTwoMinutes(t *testing.T) {
	g := quarry.New(seasonOf(quarry.Blitz, 0), 1)
	press(t, g, drop)
	var counted []int
	for !g.Over {
		g.Well = quarry.Well{}
		g.Step()
		for _, e := range g.Events() {
			if e.Kind == quarry.EventCountdown {
				counted = append(counted, e.Count, int(e.Tick))
			}
		}
	}
	want := []int{10, 11000, 9, 11100, 8, 11200, 7, 11300, 6, 11400, 5, 11500, 4, 11600, 3, 11700, 2, 11800, 1, 11900}
	if g.Tick != 12000 || !g.Finished || g.Score() != 2*18 || !slices.Equal(counted, want) {
		t.Errorf("it ended at tick %d, finished %v, with %d points, and counted %v", g.Tick, g.Finished, g.Score(), counted)
	}
	if err := g.Apply(quarry.Press(drop)); !errors.Is(err, quarry.RunOver) {
		t.Errorf("a drop after the end gave %v", err)
	}
}

func TestABlitzThatFillsTheWellKeepsItsPoints(t *testing.T) {
	g := quarry.New(seasonOf(quarry.Blitz, 0), 1)
	if slide(g, drop); !g.Over || g.Finished || g.Points == 0 || g.Score() != g.Points {
		t.Errorf("over %v, finished %v, %d points, score %d", g.Over, g.Finished, g.Points, g.Score())
	}
}

func TestABlitzsSpinsAndLastSecondsAllocateNothing(t *testing.T) {
	g, slot := quarry.New(seasonOf(quarry.Blitz, 0), 1), wellOf(spinDouble.rows...)
	g.Tick = 10_900
	allocations := testing.AllocsPerRun(100, func() {
		g.Well, g.Piece = slot, overSlot
		_, _ = g.Apply(quarry.Press(clockwise)), g.Apply(quarry.Press(drop))
		steps(g, 10)
	})
	if allocations != 0 || g.Tally.Spins[2] != 101 {
		t.Errorf("%v allocations a stone, over %v spins", allocations, g.Tally.Spins)
	}
}
