package board_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mergekeep/assets/rules"
	"mergekeep/sim"
	"mergekeep/sim/board"
	"mergekeep/sim/defense"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

// shelf is a collection in memory. A file with no replay is one that cannot be read.
type shelf struct {
	board.Collection
	files map[string]*replay.Replay
	loads int
}

func newShelf() *shelf {
	s := &shelf{files: map[string]*replay.Replay{}}
	s.Rankable, s.ReadRules = rules.Rankable, rules.Carried
	s.Load = func(file string) (*replay.Replay, error) {
		if s.loads++; s.files[file] == nil {
			return nil, errors.New("cut short")
		}
		return s.files[file], nil
	}
	return s
}

func (s *shelf) put(file string, r *replay.Replay) {
	s.Runs, s.files[file] = append(s.Runs, replay.Stored{Summary: r.Summary, File: file}), r
}

// resigned is a run of Classic that summons some towers at its start, and gives up after some seconds.
func resigned(t *testing.T, id, seed, summons, seconds int) *replay.Replay {
	t.Helper()
	set, err := rules.Of(defense.Classic)
	if err != nil {
		t.Fatal(err)
	}
	start := set.NewReplay(uint64(seed))
	start.Run, start.Date = profile.RunID(id), int64(id)
	recorder := replay.NewRecorder(start, replay.Start(set.Rules(), start.Summary))
	for range summons {
		if err := recorder.Do(replay.FromDefense(defense.Summon())); err != nil {
			t.Fatal(err)
		}
	}
	for range seconds * sim.TicksPerSecond {
		recorder.Step()
	}
	r := recorder.Snapshot()
	r.Ending = replay.Resigned
	return r
}

var classic = board.Query{Mode: defense.Classic}

func mixedShelf(t *testing.T) *shelf {
	s := newShelf()
	s.put("cut off", resigned(t, 1, 1, 0, 9))
	s.files["cut off"] = nil
	forged := resigned(t, 2, 2, 0, 2)
	forged.Score = 99
	s.put("forged", forged)
	s.put("best (copy)", resigned(t, 3, 3, 0, 7))
	s.put("best", resigned(t, 3, 3, 0, 7))
	s.put("best, ended another way", resigned(t, 3, 3, 1, 6))
	s.put("best, dated anew", resigned(t, 4, 3, 0, 7))
	s.put("same seed", resigned(t, 5, 3, 1, 5))
	s.put("worst", resigned(t, 6, 4, 0, 1))
	return s
}

func files(rows []board.Row) (names []string) {
	for _, row := range rows {
		names = append(names, row.File)
	}
	return names
}

func TestARowNeedsAReplayThatVerifiesAndARunCountsOnce(t *testing.T) {
	s := mixedShelf(t)
	rapid.Check(t, func(t *rapid.T) {
		// However the work is divided, the board ends the same, and no file is read twice.
		var audit board.Audit
		s.loads = 0
		for {
			steps := rapid.IntRange(1, 20).Draw(t, "steps")
			rows, refuted := audit.Board(s.Collection, classic, func() bool { steps--; return steps >= 0 })
			if slices.ContainsFunc(rows, func(r board.Row) bool { return r.Proof != board.Verified }) {
				continue
			}
			if want := []string{"best", "same seed", "worst"}; !slices.Equal(files(rows), want) || refuted != 2 || s.loads != len(s.Runs) {
				t.Fatalf("got %q with %d refuted after %d reads, want %q", files(rows), refuted, s.loads, want)
			}
			return
		}
	})
}

func TestFalseRunsMakeWayForTrueOnesBelowTheBoard(t *testing.T) {
	s, honest := newShelf(), resigned(t, 1, 1, 0, 1)
	for i := range board.Size {
		claim := honest.Summary
		claim.Score = 100 + i
		s.Runs = append(s.Runs, replay.Stored{Summary: claim, File: fmt.Sprint("missing ", i)})
	}
	s.put("honest", honest)
	if rows, _ := new(board.Audit).Board(s.Collection, classic, func() bool { return true }); !slices.Equal(files(rows), []string{"honest"}) {
		t.Errorf("got %q", files(rows))
	}
}
