package ranking

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"mergekeep/sim/board"
	"mergekeep/sim/replay"
)

// await polls a service as a screen does.
func await(t *testing.T, s *Service, done func(board.Standing) bool) board.Standing {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(s.Standing()); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("stuck at %+v", s.Standing())
		}
	}
	return s.Standing()
}

func mustQueue(t *testing.T, s *Service, run *replay.Replay) {
	t.Helper()
	if err := s.Queue(run); err != nil {
		t.Fatal(err)
	}
}

func TestAScoreThatTheDiskRefusedCanBeQueuedAgainAndWaitsOnce(t *testing.T) {
	server, dir := fullTable(), t.TempDir()
	server.setMeddle(always(hang))
	obstacle := filepath.Join(dir, "outbox")
	if err := os.WriteFile(obstacle, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	s, run := Start(connect(t, server), dir, func(error) {}), played(t, "a", "siege", 1)
	defer s.Close()
	if s.Queue(run) == nil {
		t.Error("the failure was not passed on")
	}
	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	mustQueue(t, s, run)
	mustQueue(t, s, run)
	if queued := s.outbox.paths(); len(queued) != 1 {
		t.Errorf("the outbox has %q", queued)
	}
}

func always(instead http.HandlerFunc) func(http.ResponseWriter, *http.Request, http.HandlerFunc) {
	return func(w http.ResponseWriter, r *http.Request, _ http.HandlerFunc) { instead(w, r) }
}

func TestNothingWaitsForASilentServerAndTheScoreIsSentAtTheNextStart(t *testing.T) {
	server, dir := fullTable(), t.TempDir()
	c := connect(t, server)
	c.http.Timeout = 0 // a call that waited would wait for ever
	server.setMeddle(always(hang))
	s := Start(c, dir, func(err error) { t.Error(err) })
	mustQueue(t, s, played(t, "한별", "siege", 3))
	s.Refresh(siege)
	s.Close()
	expect(t, server.held())

	server.setMeddle(nil)
	for range 2 {
		s = Start(c, dir, func(err error) { t.Error(err) })
		s.Refresh(siege)
		got := await(t, s, func(st board.Standing) bool { return len(st.Rows) > 0 && st.Rows[0].Proof != board.Checking })
		s.Close()
		if expect(t, server.held(), "한별 3"); got.Rows[0].Proof != board.Verified || got.Waiting != 0 || server.inserts != 1 {
			t.Errorf("%d inserts gave %+v", server.inserts, got)
		}
	}
}

func TestALastingFaultIsShownAndReportedOnce(t *testing.T) {
	server, reports := fullTable(), make(chan error, 9)
	server.setMeddle(always(reply(540, "")))
	s := Start(connect(t, server), t.TempDir(), func(err error) { reports <- err })
	defer s.Close()
	mustQueue(t, s, played(t, "a", "siege", 1))
	if err := <-reports; FaultOf(err) != board.Paused {
		t.Errorf("reported %v", err)
	}
	loaded := func(st board.Standing) bool { return !st.Loading }
	s.Refresh(siege)
	if got := await(t, s, loaded); got.Fault != board.Paused || got.Waiting != 1 || len(reports) != 0 {
		t.Errorf("got %+v, and %d more reports", got, len(reports))
	}
	server.setMeddle(nil)
	s.Refresh(siege)
	if got := await(t, s, loaded); got.Fault != "" || got.Waiting != 0 || len(got.Rows) != 1 {
		t.Errorf("once the server is back: %+v", got)
	}
}

func TestAnAbandonedBoardNeverReplacesTheLatest(t *testing.T) {
	server, asked := fullTable(row{"name": "c", "survival_time": 9, "mode": "classic"}), make(chan bool)
	server.setMeddle(func(w http.ResponseWriter, r *http.Request, _ http.HandlerFunc) {
		server.setMeddle(nil)
		close(asked)
		hang(w, r)
	})
	s := Start(connect(t, server), t.TempDir(), func(err error) { t.Error(err) })
	s.Refresh(siege)
	<-asked
	s.Refresh(classic)
	await(t, s, func(st board.Standing) bool { return !st.Loading })
	s.Close()
	if got := s.Standing(); got.Fault != "" || len(got.Rows) != 1 {
		t.Errorf("got %+v", got)
	}
}
