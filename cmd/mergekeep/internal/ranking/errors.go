package ranking

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strconv"

	"mergekeep/sim/board"
)

// exchangeError is a failed exchange. Its message is safe for a terminal, and holds nothing of the reply's body but its code.
type exchangeError struct {
	fault  board.Fault
	detail string
	code   string // PostgreSQL's or PostgREST's
	// final is true if the fault lies in the row itself, so that sending it again cannot help.
	final bool
}

var explanations = map[board.Fault]string{
	board.Unreachable: "cannot reach the ranking server (%s): check the connection, and url under [ranking]",
	board.TimedOut:    "the ranking server timed out (%s): try again later",
	board.WrongKey:    "the ranking server does not know the key (%s): check public_key under [ranking]",
	board.Forbidden:   "the table's grants or row-level security policies refuse this (%s): " + runSQL,
	board.Paused:      "the Supabase project is paused (%s): its owner can restore it from the dashboard",
	board.ReadOnly:    "the Supabase project is read-only, as it is when over its quota (%s): try again later",
	board.NoTable:     "the ranking server has no such table (%s): check url and table under [ranking], or " + runSQL,
	board.ClassicOnly: "the table has no mode, seed or replay, so it ranks only Classic, with no daily board (%s): use --mode classic, or " + runSQL,
	board.Rejected:    "the ranking server rejected the request (%s): " + runSQL,
	board.BadReply:    "the ranking server's reply is not a leaderboard (%s): check url under [ranking]",
	board.ServerDown:  "the ranking server failed (%s): try again later",
}

const runSQL = "run the output of `mergekeep scores --sql` in the project's SQL editor"

func (e *exchangeError) Error() string { return fmt.Sprintf(explanations[e.fault], e.detail) }

// FaultOf gives the fault of a failed exchange, and "" for any other error or none.
func FaultOf(err error) board.Fault {
	if e, ok := errors.AsType[*exchangeError](err); ok {
		return e.fault
	}
	return ""
}

func isFinal(err error) bool {
	e, ok := errors.AsType[*exchangeError](err)
	return ok && e.final
}

const (
	statusPaused = 540

	codeForbidden     = "42501"
	codeNoColumn      = "42703"    // in a select
	codeNoInputColumn = "PGRST204" // in an insert
	codeReadOnly      = "25006"
	codeDuplicate     = "23505"
)

var codeShape = regexp.MustCompile(`^(PGRST[0-9]{3}|[0-9A-Z]{5})$`)

// codeForBadRow matches PostgreSQL's classes for a value that does not fit, and for a broken constraint.
var codeForBadRow = regexp.MustCompile(`^2[23]`)

func statusError(status int, reply []byte) *exchangeError {
	e := &exchangeError{detail: fmt.Sprint("HTTP ", status)}
	var said struct{ Code string }
	if json.Unmarshal(reply, &said) == nil && codeShape.MatchString(said.Code) {
		e.code, e.detail = said.Code, e.detail+", code "+said.Code
	}
	switch {
	case e.code == codeForbidden:
		e.fault = board.Forbidden
	case e.code == codeNoColumn, e.code == codeNoInputColumn:
		e.fault = board.ClassicOnly
	case e.code == codeReadOnly:
		e.fault = board.ReadOnly
	case status == http.StatusUnauthorized:
		e.fault = board.WrongKey
	case status == http.StatusNotFound:
		e.fault = board.NoTable
	case status == statusPaused:
		e.fault = board.Paused
	case status/100 == 3:
		e.fault, e.detail = board.BadReply, e.detail+", a redirect, which is not followed"
	case status == http.StatusRequestEntityTooLarge, status/100 == 4 && codeForBadRow.MatchString(e.code):
		e.fault, e.final = board.Rejected, true
	case status/100 == 4 && e.code != "" && status != http.StatusRequestTimeout && status != http.StatusTooManyRequests:
		e.fault = board.Rejected
	default:
		e.fault = board.ServerDown
	}
	return e
}

func transportError(err error) *exchangeError {
	if late, ok := errors.AsType[interface {
		error
		Timeout() bool
	}](err); ok && late.Timeout() {
		return &exchangeError{fault: board.TimedOut, detail: fmt.Sprintf("no whole reply in %v", patience)}
	}
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err
	}
	// Quoted and cut short, since it can repeat what the server sent.
	return &exchangeError{fault: board.Unreachable, detail: strconv.Quote(fmt.Sprintf("%.120s", err))}
}

func badReply(why string) *exchangeError { return &exchangeError{fault: board.BadReply, detail: why} }
