package replay_test

import (
	"slices"
	"testing"

	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/replay"
)

func TestMarksAreStoredUpToTheirLimitAndMustLieInTheRun(t *testing.T) {
	recorder, _ := newRecorder(defense.Siege)
	recorder.Mark()
	early := recorder.Snapshot()
	for range 300 {
		recorder.Step()
	}
	for recorder.Mark() {
		continue
	}
	want := append([]sim.Tick{0}, slices.Repeat([]sim.Tick{300}, 999)...)
	if got := throughAFile(recorder.Snapshot()).Track.Marks; !slices.Equal(got, want) || len(early.Track.Marks) != 1 {
		t.Errorf("%d marks were stored, and an earlier snapshot has %d", len(got), len(early.Track.Marks))
	}
	early.Track.Marks = []sim.Tick{1}
	if _, err := replay.Encode(early); err == nil {
		t.Error("a mark past the end was stored")
	}
}
