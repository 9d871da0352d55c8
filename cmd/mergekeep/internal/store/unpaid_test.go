package store

import (
	"os"
	"testing"

	"mergekeep/sim/replay"
)

func TestUnpaidRunsWaitBesideANewerProfileForAGameThatCanPayThem(t *testing.T) {
	s := opened(t, map[string]string{profileName: `{"version": 999}`})
	if _, _, err := s.LoadProfile(); err == nil {
		t.Fatal("the newer profile loaded")
	}
	loadsSave(t, s, nil)
	for _, id := range []int64{9, 10} {
		check(t, s.SaveRun(run(id, 5, replay.Unfinished)))
		check(t, s.HoldRun(run(id, 7, replay.Over)))
	}
	must(s.StoreRun(run(10, 7, replay.Over)))
	loadsSave(t, s, nil) // the run is over, so it is not offered
	if !exists(s.path(saveFiles.name)) || len(s.UnpaidRuns()) > 0 {
		t.Fatalf("the save is gone, or %d runs are offered to a profile that cannot be saved", len(s.UnpaidRuns()))
	}

	check(t, os.Remove(s.path(profileName)))
	_, _, err := s.LoadProfile()
	check(t, err)
	unpaid := s.UnpaidRuns()
	if len(unpaid) != 2 || unpaid[0].Run != 9 || unpaid[1].Run != 10 || unpaid[0].Score != 7 {
		t.Fatalf("got %v", unpaid)
	}
	for _, id := range []string{"classic-9", "classic-10", "classic-10"} {
		check(t, s.ReleaseRun(id))
	}
	if exists(s.path(saveFiles.name)) || len(s.UnpaidRuns()) > 0 {
		t.Error("a paid run's save or held copy is still there")
	}
}
