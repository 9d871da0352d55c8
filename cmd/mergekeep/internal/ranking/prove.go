package ranking

import (
	"context"
	"encoding/base64"
	"errors"
	"slices"
	"time"

	"mergekeep/assets/rules"
	"mergekeep/sim/board"
	"mergekeep/sim/replay"
)

// longestRerun is the most time that one replay may take.
const longestRerun = 20 * time.Second

var (
	errNotThisRow = errors.New("the replay is not that of its row")
	errNoProof    = errors.New("the row has no replay under rules that this release knows to be official")
)

// judge settles an entry by its replay in base64. A copy of a proved run is dropped without a rerun.
func (s *survey) judge(ctx context.Context, text string, e entry) {
	run, err := replayOf(text, e, s.query)
	if err == nil && slices.ContainsFunc(s.plays, board.PlayOf(run).Repeats) {
		return
	} else if err == nil {
		ctx, cancel := context.WithTimeout(ctx, longestRerun)
		defer cancel()
		err = replay.Verify(ctx, run, rules.Carried)
	}
	switch {
	case err == nil:
		e.Proof, e.Replay, e.Name, e.Nameless = board.Verified, run, shown(run.Name), board.IsBlank(run.Name)
		s.proved, s.plays = append(s.proved, e), append(s.plays, board.PlayOf(run))
	case errors.Is(err, replay.ErrNewer):
		e.Newer = true
		s.leaveUnproved(e)
	case errors.Is(err, errNoProof), errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		s.leaveUnproved(e)
	default:
		s.refuted++
	}
}

// replayOf decodes a row's replay, and checks all that can be checked without a rerun.
func replayOf(text string, e entry, q board.Query) (*replay.Replay, error) {
	if text == "" {
		return nil, errNoProof
	}
	file, err := base64.StdEncoding.DecodeString(text)
	if err != nil || len(text) > maxReplayText {
		return nil, errNotThisRow
	}
	run, err := replay.Decode(file)
	if err != nil {
		return nil, err
	}
	// Versions come first: a later release may fill in a row in ways that this one would call false.
	if _, err := replay.Play(run, rules.Carried); errors.Is(err, replay.ErrNewer) {
		return nil, err
	}
	switch {
	case !q.Admits(run.Summary), run.Seed != *e.seed, int64(run.Score) != e.Score, shown(postedName(run.Name)) != e.postedName,
		run.Bot != "", run.Ending == replay.Unfinished:
		return nil, errNotThisRow
	case !rules.Rankable(run.Summary):
		return nil, errNoProof
	}
	return run, nil
}
