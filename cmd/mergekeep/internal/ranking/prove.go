package ranking

import (
	"context"
	"encoding/base64"
	"errors"
	"net/url"
	"time"

	"golang.org/x/text/unicode/norm"

	"mergekeep/assets/rules"
	"mergekeep/sim/board"
	"mergekeep/sim/replay"
)

const (
	// checked is how many rows, from the top, have their replays run again.
	checked = 10
	// longestRerun is the most that one of them may cost.
	longestRerun = 20 * time.Second
)

// Board fetches a board, and checks its best replays. FaultOf tells its errors apart.
func (c *Client) Board(ctx context.Context, q board.Query) (last board.Standing, err error) {
	err = c.watch(ctx, q, func(s board.Standing) { last = s })
	return last, err
}

// watch shows a board, or its fault, as soon as it has come, and again after each verdict.
func (c *Client) watch(ctx context.Context, q board.Query, show func(board.Standing)) error {
	entries, err := c.top(ctx, q)
	if err != nil {
		show(board.Standing{Fault: FaultOf(err)})
		return err
	}
	best := entries[:min(len(entries), checked)]
	for i := range best {
		if best[i].seed != nil {
			best[i].Proof = board.Checking
		}
	}
	show(standing(entries))
	for i := range best {
		if e := &best[i]; e.Proof == board.Checking {
			e.Proof = board.Unproved
			if err == nil { // one time-out is enough to wait for
				err = c.prove(ctx, e)
			}
			show(standing(entries))
		}
	}
	return nil
}

func standing(entries []entry) (s board.Standing) {
	for _, e := range entries {
		if e.Proof == board.Refuted {
			s.Refuted++
		} else {
			s.Rows = append(s.Rows, e.Row)
		}
	}
	return s
}

// prove fetches an entry's replay and sets its verdict. It fails only if the server no longer answers.
func (c *Client) prove(ctx context.Context, e *entry) error {
	records, err := c.selectRows(ctx, url.Values{"select": {"replay"}, "id": {"eq." + e.id}, "limit": {"1"}})
	switch {
	case FaultOf(err) == board.TimedOut:
		return err
	case len(records) > 0 && records[0].Replay != "":
		e.Proof, e.Replay = judge(ctx, records[0].Replay, e)
	}
	return nil
}

// judge gives the replay only with the verdict Verified.
func judge(ctx context.Context, text string, e *entry) (board.Proof, *replay.Replay) {
	file, err := base64.StdEncoding.DecodeString(text)
	if err != nil || len(text) > maxReplayText {
		return board.Refuted, nil
	}
	run, err := replay.Decode(file)
	if err != nil {
		return verdict(err), nil
	}
	switch {
	case run.Mode != e.mode || run.Seed != *e.seed || int64(run.Score) != e.Score || shown(run.Name) != e.Name,
		run.Bot != "" || run.Ending == replay.Unfinished:
		return board.Refuted, nil
	case !rules.Rankable(run.Summary): // its rules may be a later release's own
		return board.Unproved, nil
	}
	ctx, cancel := context.WithTimeout(ctx, longestRerun)
	defer cancel()
	if err := rules.Verify(ctx, run); err != nil {
		return verdict(err), nil
	}
	return board.Verified, run
}

func verdict(failure error) board.Proof {
	if errors.Is(failure, replay.ErrNewer) || errors.Is(failure, context.DeadlineExceeded) || errors.Is(failure, context.Canceled) {
		return board.Unproved
	}
	return board.Refuted
}

func shown(name string) string { return board.Printable(norm.NFC.String(name)) }
