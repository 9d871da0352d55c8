package ranking

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"mergekeep/assets/settings"
)

const testKey = "sb_publishable_test"

type row = map[string]any

// table imitates as much of Supabase's REST API as the client uses.
type table struct {
	mu      sync.Mutex
	columns []string
	rows    []row
	inserts int // how many were asked for
	// meddle, if set, may answer a request instead. It can call the table's own answer.
	meddle func(w http.ResponseWriter, r *http.Request, answer http.HandlerFunc)
}

func webTable(rows ...row) *table {
	return &table{columns: []string{"id", "name", "survival_time", "created_at"}, rows: rows}
}

func fullTable(rows ...row) *table {
	t := webTable(rows...)
	t.columns = append(t.columns, "mode", "seed", "replay")
	return t
}

func (t *table) setMeddle(meddle func(http.ResponseWriter, *http.Request, http.HandlerFunc)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.meddle = meddle
}

// held lists the rows as "name score".
func (t *table) held() (rows []string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, r := range t.rows {
		rows = append(rows, fmt.Sprint(r["name"], " ", r["survival_time"]))
	}
	return rows
}

func (t *table) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	t.mu.Lock()
	meddle := t.meddle
	t.mu.Unlock()
	if meddle != nil {
		meddle(w, r, t.answer)
		return
	}
	t.answer(w, r)
}

func (t *table) answer(w http.ResponseWriter, r *http.Request) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case r.Header.Get("apikey") != testKey || r.Header.Get("Authorization") != "":
		reply(401, `{"message":"Invalid API key"}`)(w, r)
	case r.URL.Path != "/rest/v1/rankings":
		reply(404, `{"code":"PGRST205"}`)(w, r)
	case r.Method == http.MethodPost:
		t.insert(w, r)
	default:
		t.list(w, r)
	}
}

func (t *table) insert(w http.ResponseWriter, r *http.Request) {
	t.inserts++
	var added row
	decoder := json.NewDecoder(r.Body)
	decoder.UseNumber()
	if decoder.Decode(&added) != nil || r.Header.Get("Prefer") != "return=minimal" || r.Header.Get("Content-Type") != "application/json" {
		reply(400, `{"code":"PGRST102"}`)(w, r)
		return
	}
	for column := range added {
		if !slices.Contains(t.columns, column) {
			reply(400, `{"code":"PGRST204"}`)(w, r)
			return
		}
	}
	if added["replay"] != nil && slices.ContainsFunc(t.rows, func(old row) bool { return old["replay"] == added["replay"] }) {
		reply(409, `{"code":"23505"}`)(w, r)
		return
	}
	added["id"], added["created_at"] = len(t.rows)+1, "2026-03-14T09:00:00.5+00:00"
	t.rows = append(t.rows, added)
	w.WriteHeader(http.StatusCreated)
}

func (t *table) list(w http.ResponseWriter, r *http.Request) {
	query, rows := r.URL.Query(), slices.Clone(t.rows)
	selected := strings.Split(query.Get("select"), ",")
	named := slices.Clone(selected)
	for column, filter := range query {
		if !slices.Contains([]string{"select", "order", "limit", "offset"}, column) {
			named = append(named, column)
			want, equal := strings.CutPrefix(filter[0], "eq.")
			rows = slices.DeleteFunc(rows, func(r row) bool { return r[column] == nil || equal && fmt.Sprint(r[column]) != want })
		}
	}
	if slices.ContainsFunc(named, func(column string) bool { return !slices.Contains(t.columns, column) }) {
		reply(400, `{"code":"42703"}`)(w, r)
		return
	}
	if query.Get("order") == "survival_time.desc,id.asc" {
		slices.SortFunc(rows, func(a, b row) int {
			return cmp.Or(cmp.Compare(number(b["survival_time"]), number(a["survival_time"])), cmp.Compare(number(a["id"]), number(b["id"])))
		})
	}
	rows = rows[min(len(rows), number(query.Get("offset"))):]
	shown := []row{}
	for _, whole := range rows[:min(len(rows), number(query.Get("limit")))] {
		part := row{}
		for _, column := range selected {
			part[column] = whole[column]
		}
		shown = append(shown, part)
	}
	_ = json.NewEncoder(w).Encode(shown)
}

func number(value any) int {
	n, _ := strconv.Atoi(fmt.Sprint(value))
	return n
}

func reply(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// hang answers nothing until the client gives up.
func hang(_ http.ResponseWriter, r *http.Request) {
	_, _ = io.Copy(new(bytes.Buffer), r.Body)
	<-r.Context().Done()
}

func serve(t *testing.T, handler http.Handler) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func connect(t *testing.T, handler http.Handler) *Client {
	t.Helper()
	client, err := NewClient(settings.Ranking{URL: serve(t, handler), PublicKey: testKey, Table: "rankings"})
	if err != nil {
		t.Fatal(err)
	}
	return client
}
