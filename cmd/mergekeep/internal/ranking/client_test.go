package ranking

import (
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"
	"unicode"

	"mergekeep/assets/settings"
	"mergekeep/sim/board"
)

var classic, siege = board.Query{Mode: "classic"}, board.Query{Mode: "siege"}

func top(t *testing.T, c *Client, q board.Query) (rows []string) {
	t.Helper()
	entries, _, err := c.top(t.Context(), q)
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range entries {
		rows = append(rows, fmt.Sprint(e.Name, " ", e.Score))
	}
	return rows
}

func expect(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheWebGamesTableListsOnlyClassic(t *testing.T) {
	c := connect(t, webTable(
		row{"name": "late", "survival_time": 90, "created_at": "2026-03-02T00:00:00+00:00"},
		row{"name": "early", "survival_time": 90, "created_at": "2026-03-01T00:00:00+00:00"},
		row{"name": "no time"}, row{"survival_time": 7}, row{"name": "\u1112\u1161\u11ab\x1b[2J", "survival_time": 300},
	))
	expect(t, top(t, c, classic), "한?[2J 300", "early 90", "late 90", "Keeper 7")
	for _, q := range []board.Query{siege, {Mode: "classic", Daily: 1}} {
		if _, _, err := c.top(t.Context(), q); FaultOf(err) != board.ClassicOnly {
			t.Errorf("%+v: %v", q, err)
		}
	}
}

func TestTheExtendedTableHasABoardForEachModeAndDay(t *testing.T) {
	c := connect(t, fullTable(
		row{"name": "a", "survival_time": 10, "mode": "siege", "seed": 19700102},
		row{"name": "b", "survival_time": 20, "mode": "siege", "seed": uint64(1<<64 - 1)},
		row{"name": "c", "survival_time": 30, "mode": "classic"},
	))
	expect(t, top(t, c, siege), "b 20", "a 10")
	expect(t, top(t, c, classic), "c 30")
	expect(t, top(t, c, board.Query{Mode: "siege", Daily: 1}), "a 10")
	expect(t, top(t, c, board.Query{Mode: "siege", Daily: 2}))
}

func TestEachFailureHasItsFaultAndASafeMessage(t *testing.T) {
	for name, test := range map[string]struct {
		answer http.HandlerFunc
		fault  board.Fault
		says   string
	}{
		"wrong key":      {reply(401, `{"message":"Invalid API key `+testKey+`"}`), board.WrongKey, "check public_key"},
		"policy":         {reply(401, `{"code":"42501"}`), board.Forbidden, "row-level security"},
		"paused":         {reply(540, "Project paused"), board.Paused, "paused (HTTP 540)"},
		"no table":       {reply(404, `{"code":"PGRST205"}`), board.NoTable, "code PGRST205"},
		"gateway":        {reply(502, "<html>"), board.ServerDown, "HTTP 502"},
		"escapes":        {reply(500, `{"code":"\u001b[2J","message":"\u001b[2J"}`), board.ServerDown, "(HTTP 500)"},
		"empty":          {reply(200, ""), board.BadReply, "it is empty"},
		"null":           {reply(200, "null"), board.BadReply, "not a JSON array"},
		"a page":         {reply(200, "<html>"), board.BadReply, "not a JSON array"},
		"truncated":      {reply(200, `[{"name":"a","survival_time":1},{"na`), board.BadReply, "not a JSON array"},
		"wrong type":     {reply(200, `[{"survival_time":1},{"survival_time":"9"}]`), board.BadReply, "row 2"},
		"huge score":     {reply(200, `[{"survival_time":1e30}]`), board.BadReply, "row 1"},
		"negative score": {reply(200, `[{"survival_time":-1}]`), board.BadReply, "row 1"},
		"no score":       {reply(200, `[null]`), board.BadReply, "row 1"},
		"too many":       {reply(200, "["+strings.Repeat("{},", 1000)+"{}]"), board.BadReply, "over 1000 rows"},
		"endless":        {func(w http.ResponseWriter, _ *http.Request) { pour(w) }, board.BadReply, "1024 KiB"},
		"endless and compressed": {func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Encoding", "gzip")
			pour(gzip.NewWriter(w))
		}, board.BadReply, "1024 KiB"},
		"dropped": {func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, board.Unreachable, "cannot reach"},
	} {
		_, _, err := connect(t, test.answer).top(t.Context(), classic)
		if FaultOf(err) != test.fault || !strings.Contains(err.Error(), test.says) {
			t.Errorf("%s: got %v, want %s and %q", name, err, test.fault, test.says)
		} else if strings.Contains(err.Error(), testKey) || strings.ContainsFunc(err.Error(), unicode.IsControl) {
			t.Errorf("%s: unsafe message %q", name, err)
		}
	}
}

func pour(w io.Writer) {
	for err := error(nil); err == nil; {
		_, err = io.WriteString(w, strings.Repeat(" ", 1<<16))
	}
}

func TestASilentOrStalledServerTimesOut(t *testing.T) {
	for name, answer := range map[string]http.HandlerFunc{
		"silent": hang,
		"stalled": func(w http.ResponseWriter, r *http.Request) {
			_, _ = io.WriteString(w, "[")
			w.(http.Flusher).Flush()
			hang(w, r)
		},
	} {
		c := connect(t, answer)
		c.http.Timeout = 50 * time.Millisecond
		if _, _, err := c.top(t.Context(), classic); FaultOf(err) != board.TimedOut {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestARedirectIsNotFollowed(t *testing.T) {
	var visited atomic.Bool
	elsewhere := serve(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { visited.Store(true) }))
	for _, status := range []int{301, 302, 307, 308} {
		_, _, err := connect(t, http.RedirectHandler(elsewhere, status)).top(t.Context(), classic)
		if FaultOf(err) != board.BadReply || visited.Load() {
			t.Errorf("%d: followed is %v, with %v", status, visited.Load(), err)
		}
	}
}

func token(role string) string {
	return "eyJhbGciOiJIUzI1NiJ9." + base64.RawURLEncoding.EncodeToString([]byte(`{"role":"`+role+`"}`)) + ".HUSH"
}

func TestOnlyALegacyKeyIsAlsoABearerToken(t *testing.T) {
	for key, bearer := range map[string]string{testKey: "", token("anon"): "Bearer " + token("anon")} {
		address := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			expect(t, []string{r.URL.Path, r.Header.Get("apikey"), r.Header.Get("Authorization")}, "/rest/v1/순위", key, bearer)
			reply(200, "[]")(w, r)
		}))
		for _, ending := range []string{"", "/", "/rest/v1/"} {
			c, err := NewClient(settings.Ranking{URL: address + ending, PublicKey: key, Table: "순위"})
			if err != nil {
				t.Fatal(err)
			}
			expect(t, top(t, c, classic))
		}
	}
}

func TestThereIsNoClientWithoutSettingsOrWithASecretKey(t *testing.T) {
	if _, err := NewClient(settings.Default().Ranking); !errors.Is(err, errOff) {
		t.Errorf("by default: %v", err)
	}
	for _, key := range []string{"sb_secret_HUSH", token("service_role")} {
		c, err := NewClient(settings.Ranking{URL: serve(t, fullTable()), PublicKey: key, Table: "rankings"})
		if c != nil || !strings.Contains(err.Error(), "secret or service key") || strings.Contains(err.Error(), "HUSH") {
			t.Errorf("%s: %v", key, err)
		}
	}
}
