package field

import (
	"testing"

	"pgregory.net/rapid"

	"mergekeep/sim"
	"mergekeep/sim/defense"
)

func TestPoolsLoseNothingAndKeepToTheirCount(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := limit{count: 4, window: 0.5, apart: 100, pools: true}
		var track []record
		var dealt, shown int64
		hits := rapid.IntRange(1, 200).Draw(t, "hits")
		for i := range hits { // within one second, so two windows
			e := defense.Event{Amount: rapid.Int64Range(1, 1e9).Draw(t, "amount"), Pos: defense.At(rapid.IntRange(0, 1920).Draw(t, "x"), 300)}
			track, dealt = l.admit(track, &e, float64(i)/float64(hits)), dealt+e.Amount
		}
		for i := range track {
			shown += track[i].Amount
		}
		if shown != dealt || len(track) > 8 {
			t.Fatalf("%d numbers show %d of %d", len(track), shown, dealt)
		}
	})
}

func TestAnEnemyUnderFireLightsAtMostThreeTimesASecond(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		j, id := newJournal(), defense.ID(rapid.Uint32Min(1).Draw(t, "id"))
		start, flashes := rapid.Float64Range(0, 1e4).Draw(t, "start"), 0
		var before float32
		for frame := range 60 {
			now := start + float64(frame)/60
			j.observe([]defense.Event{{Kind: defense.EventHit, Enemy: defense.EnemyTag{ID: id}}}, now)
			light, _ := j.wounds.flashOf(id, now)
			if light > before {
				flashes++
			}
			before = light
		}
		if flashes < 1 || flashes > 3 {
			t.Fatalf("it lit up %d times", flashes)
		}
	})
}

func TestClocks(t *testing.T) {
	seen := &record{Event: defense.Event{Tick: 1000}, seen: 50}
	for _, c := range []struct {
		name              string
		tick              sim.Tick
		now               float64
		game, paced, wall float32
	}{
		{"at 1×", 1050, 50.5, 0.5, 0.5, 0.5},
		{"at 5×", 1250, 50.5, 2.5, 0.5, 0.5},
		{"in a pause", 1025, 54, 0.25, 0.25, 4},
	} {
		for which, want := range []float32{gameClock: c.game, pacedClock: c.paced, wallClock: c.wall} {
			e := effect{clock: clock(which)}
			if got := e.age(seen, c.tick, 0, c.now); got != want {
				t.Errorf("%s, clock %d reads %v, want %v", c.name, which, got, want)
			}
		}
	}
}

func TestOldEventsAreForgotten(t *testing.T) {
	j := newJournal()
	j.observe(append(samples(0), roadSamples()...), 0)
	j.observe([]defense.Event{{Kind: defense.EventSpawn, Tick: Memory * sim.TicksPerSecond}}, Memory)
	for i, track := range j.tracks {
		if len(track) > 0 {
			t.Errorf("effect %d still holds %d events", i, len(track))
		}
	}
}
