package ranking

import (
	"context"
	"net/url"
	"slices"
	"sync"
	"time"

	"mergekeep/sim/board"
)

const (
	// longestSurvey is the most time that checking one board may take.
	longestSurvey = 30 * time.Second
	// fetchedTogether is how many replays are asked for at once.
	fetchedTogether = 8
)

// Board fetches a board, and checks its replays. FaultOf tells its errors apart.
func (c *Client) Board(ctx context.Context, q board.Query) (last board.Standing, err error) {
	err = c.watch(ctx, q, func(s board.Standing) { last = s })
	return last, err
}

// watch shows a board, or its fault, as soon as it has come, and again after each verdict. It goes down
// the table until the board is full of proved rows, or the table or the time runs out.
func (c *Client) watch(ctx context.Context, q board.Query, show func(board.Standing)) error {
	page, hasReplays, err := c.top(ctx, q)
	if err != nil {
		show(board.Standing{Fault: FaultOf(err)})
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, c.surveyLimit)
	defer cancel()
	s := survey{client: c, query: q, show: show, listed: map[string]bool{}}
	for next := 0; ; next++ {
		s.add(page)
		if !s.check(ctx) || !hasReplays || len(page) < pageSize {
			break
		}
		if page, err = c.withReplays(ctx, q, next); err != nil {
			break // What has been proved so far still stands.
		}
	}
	s.giveUp()
	return nil
}

// survey is one board, as far as it has been checked. Each list is in the board's order.
type survey struct {
	client *Client
	query  board.Query
	show   func(board.Standing)

	listed                    map[string]bool // by id, since pages overlap
	proved, waiting, unproved []entry
	plays                     []board.Play // of the proved
	refuted                   int
}

func (s *survey) add(page []entry) {
	for _, e := range page {
		if e.id != "" && s.listed[e.id] {
			continue
		}
		if s.listed[e.id] = true; e.seed == nil {
			s.leaveUnproved(e)
		} else {
			e.Proof = board.Checking
			s.waiting = append(s.waiting, e)
		}
	}
}

func (s *survey) leaveUnproved(e entry) {
	e.Proof = board.Unproved
	s.unproved = append(s.unproved, e)
	slices.SortStableFunc(s.unproved, compareEntries)
	s.unproved = s.unproved[:min(len(s.unproved), board.Size)]
}

// check judges the rows that wait, and reports whether there is room and time for more.
func (s *survey) check(ctx context.Context) bool {
	for len(s.waiting) > 0 {
		s.report()
		texts, answering := s.fetch(ctx, s.waiting[:min(len(s.waiting), fetchedTogether)])
		for _, text := range texts {
			s.judge(ctx, text, s.waiting[0])
			if s.waiting = s.waiting[1:]; len(s.proved) == board.Size {
				return false
			}
			s.report()
		}
		if !answering || ctx.Err() != nil {
			return false
		}
	}
	return true
}

// fetch gives each entry's replay, or "" if it could not be had, and whether the server still answers in time.
func (s *survey) fetch(ctx context.Context, entries []entry) (texts []string, answering bool) {
	texts, faults := make([]string, len(entries)), make([]board.Fault, len(entries))
	var requests sync.WaitGroup
	for i, e := range entries {
		requests.Go(func() {
			records, err := s.client.selectRows(ctx, url.Values{"select": {"replay"}, "id": {"eq." + e.id}, "limit": {"1"}})
			if faults[i] = FaultOf(err); len(records) > 0 {
				texts[i] = records[0].Replay
			}
		})
	}
	requests.Wait()
	return texts, !slices.Contains(faults, board.TimedOut)
}

// giveUp leaves whatever still waits unproved, and shows the final board.
func (s *survey) giveUp() {
	for _, e := range s.waiting {
		s.leaveUnproved(e)
	}
	s.waiting = nil
	s.report()
}

// report shows the proved rows first, since anyone can post an unproved score.
func (s *survey) report() {
	standing := board.Standing{Refuted: s.refuted}
	for _, entries := range [...][]entry{s.proved, s.waiting, s.unproved} {
		for _, e := range entries[:min(len(entries), board.Size-len(standing.Rows))] {
			standing.Rows = append(standing.Rows, e.Row)
		}
	}
	s.show(standing)
}
