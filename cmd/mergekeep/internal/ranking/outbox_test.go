package ranking

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"mergekeep/sim/board"
)

// queue makes an outbox with the scores in it, each with a replay of its own.
func queue(t *testing.T, scores ...posted) outbox {
	t.Helper()
	box := outbox(filepath.Join(t.TempDir(), "보낼 것"))
	for i, s := range scores {
		if s.Replay == nil {
			s.Replay = fmt.Append(nil, "replay ", i)
		}
		if err := box.add(s, time.Unix(int64(i), 0)); err != nil {
			t.Fatal(err)
		}
	}
	return box
}

func (o outbox) mustFlush(t *testing.T, c *Client, want board.Fault, left int) {
	t.Helper()
	if err := o.flush(t.Context(), c); FaultOf(err) != want || want == "" && err != nil || len(o.paths()) != left {
		t.Fatalf("got %v with %d left, want %q with %d", err, len(o.paths()), want, left)
	}
}

func onInsert(instead http.HandlerFunc) func(http.ResponseWriter, *http.Request, http.HandlerFunc) {
	return func(w http.ResponseWriter, r *http.Request, answer http.HandlerFunc) {
		if r.Method == http.MethodPost {
			answer = instead
		}
		answer(w, r)
	}
}

func TestTheWebGamesTableGetsOnlyClassicTimes(t *testing.T) {
	server := webTable()
	queue(t, posted{Name: "a", Score: 5, Mode: "siege"}, posted{Score: 6, Mode: "classic"}).mustFlush(t, connect(t, server), "", 0)
	expect(t, server.held(), "Anonymous 6")
}

func TestTheExtendedTableGetsModeSeedAndReplay(t *testing.T) {
	server := fullTable()
	queue(t,
		posted{Name: "a", Score: 5, Mode: "siege", Seed: 1<<64 - 1, Replay: []byte("abc")},
		posted{Name: "copy", Score: 5, Mode: "siege", Replay: []byte("abc")},
		posted{Name: "long", Score: 6, Mode: "siege", Replay: make([]byte, 384<<10+1)},
	).mustFlush(t, connect(t, server), "", 0)
	expect(t, server.held(), "a 5", "long 6")
	first := server.rows[0]
	expect(t, strings.Fields(fmt.Sprintln(first["mode"], first["seed"], first["replay"], server.rows[1]["replay"])),
		"siege", "18446744073709551615", "YWJj", "<nil>")
}

func TestAScoreWaitsOutEveryPassingFault(t *testing.T) {
	server := fullTable()
	c, box := connect(t, server), queue(t, posted{Name: "a", Score: 5, Mode: "siege"})
	for _, test := range []struct {
		status int
		code   string
		fault  board.Fault
	}{
		{401, "", board.WrongKey}, {401, "PGRST303", board.WrongKey}, {401, "42501", board.Forbidden}, {403, "28000", board.Rejected},
		{405, "25006", board.ReadOnly}, {400, "P0001", board.Rejected}, {400, "PGRST204", board.ClassicOnly}, {400, "PGRST102", board.Rejected},
		{402, "", board.ServerDown}, {408, "57014", board.ServerDown}, {429, "", board.ServerDown}, {429, "PT429", board.ServerDown},
		{500, "40001", board.ServerDown}, {503, "53100", board.ServerDown}, {540, "", board.Paused}, {404, "", board.NoTable}, {200, "", board.BadReply},
	} {
		answer := reply(test.status, `{"code":"`+test.code+`"}`)
		server.setMeddle(onInsert(answer))
		box.mustFlush(t, c, test.fault, 1)
		if test.fault != board.ClassicOnly { // From a select, it means that the table has no place for the score.
			server.setMeddle(always(answer))
			_ = box.flush(t.Context(), c)
		}
	}
	server.setMeddle(nil)
	box.mustFlush(t, c, "", 0)
	box.mustFlush(t, c, "", 0)
	expect(t, server.held(), "a 5")
}

func TestEachScoreIsInsertedOnceHoweverRequestsAndRepliesAreLost(t *testing.T) {
	const name = `a&b=c,"한" +%`
	rapid.Check(t, func(r *rapid.T) {
		server := rapid.SampledFrom([]func(...row) *table{webTable, fullTable}).Draw(r, "table")(row{"name": name, "survival_time": 5, "mode": "classic"})
		fates := make(chan string, 12)
		for _, fate := range rapid.SliceOfN(rapid.SampledFrom([]string{"fine", "fine", "request lost", "reply lost"}), 0, cap(fates)).Draw(r, "fates") {
			fates <- fate
		}
		close(fates)
		server.setMeddle(func(w http.ResponseWriter, r *http.Request, answer http.HandlerFunc) {
			switch <-fates {
			case "reply lost":
				answer(httptest.NewRecorder(), r)
				fallthrough
			case "request lost":
				panic(http.ErrAbortHandler)
			}
			answer(w, r)
		})
		twin := posted{Name: name, Score: 5, Mode: "classic"}
		c, box := connect(t, server), queue(t, twin, twin)
		for range cap(fates) + 1 {
			_ = box.flush(t.Context(), c)
		}
		if len(server.held()) != 3 || server.inserts != 2 || len(box.paths()) != 0 {
			r.Fatalf("%d inserts gave %q, with %d left", server.inserts, server.held(), len(box.paths()))
		}
	})
}

func TestARefusedScoreDoesNotHoldUpTheNext(t *testing.T) {
	for fault, test := range map[board.Fault]struct {
		answer http.HandlerFunc
		kept   string
	}{
		board.Forbidden: {reply(401, `{"code":"42501"}`), "*.json"},
		board.Rejected:  {reply(400, `{"code":"23514"}`), "*.json.rejected"},
	} {
		server := fullTable()
		server.setMeddle(onInsert(func(w http.ResponseWriter, r *http.Request) {
			server.setMeddle(nil)
			test.answer(w, r)
		}))
		box := queue(t, posted{Name: "a", Score: 5, Mode: "siege"}, posted{Name: "b", Score: 6, Mode: "siege"})
		err := box.flush(t.Context(), connect(t, server))
		if kept, _ := filepath.Glob(filepath.Join(string(box), test.kept)); FaultOf(err) != fault || len(kept) != 1 {
			t.Errorf("%s: got %v, and kept %q", fault, err, kept)
		}
		expect(t, server.held(), "b 6")
	}
}

func TestAScoreThatTheFirstReleaseSetAsideIsTriedOnceMore(t *testing.T) {
	server := fullTable()
	c, box := connect(t, server), queue(t, posted{Name: "a", Score: 5, Mode: "siege"})
	if path := box.paths()[0]; os.Rename(path, path+".rejected") != nil {
		t.Fatal("it could not be set aside")
	}
	server.setMeddle(onInsert(reply(400, `{"code":"23514"}`)))
	box.retryUnexplained()
	box.mustFlush(t, c, board.Rejected, 0)
	if box.retryUnexplained(); len(box.paths()) != 0 || len(box.endingIn(".rejected")) != 1 {
		t.Errorf("after a final refusal, %q wait", box.paths())
	}
}

func TestADamagedFileIsSetAsideAndANewerOneIsLeft(t *testing.T) {
	server, box := fullTable(), queue(t, posted{Name: "a", Score: 5, Mode: "siege"})
	files := map[string]string{"0-cut.json": `{"version":1,"sco`, "0-new.json": `{"version":2,"score":"changed"}`}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(string(box), name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if err := box.flush(t.Context(), connect(t, server)); err == nil || !strings.Contains(err.Error(), "0-cut.json is damaged") {
		t.Errorf("got %v", err)
	}
	expect(t, server.held(), "a 5")
	for name, was := range map[string]string{"0-cut.json.damaged": "0-cut.json", "0-new.json": "0-new.json"} {
		if text, err := os.ReadFile(filepath.Join(string(box), name)); string(text) != files[was] {
			t.Errorf("%s holds %q, %v", name, text, err)
		}
	}
}
