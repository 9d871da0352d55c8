package ranking

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"strconv"

	"mergekeep/sim/board"
	"mergekeep/sim/defense"
	"mergekeep/sim/replay"
)

// posted is a finished run as the table holds it. Its JSON names are the table's columns.
type posted struct {
	Name   string `json:"name"`
	Score  int64  `json:"survival_time"`
	Mode   string `json:"mode"`
	Seed   uint64 `json:"seed"`
	Replay []byte `json:"replay,omitempty"`
}

// scoreOf leaves out the run's presentation track, which proves nothing and tells of the player's profile.
func scoreOf(run *replay.Replay) (posted, error) {
	bare := *run
	bare.Track = replay.Track{}
	file, err := replay.Encode(&bare)
	return posted{Name: run.Name, Score: int64(run.Score), Mode: boardWord(run.Course(), run.Twisted()), Seed: run.Seed, Replay: file}, err
}

// postedForBlank stands in the table for a blank nickname, which its checks refuse. Older games would
// call the row false if it held any other word.
const postedForBlank = "Anonymous"

func postedName(nickname string) string {
	if board.IsBlank(nickname) {
		return postedForBlank
	}
	return board.Printable(nickname)
}

// postable keeps a score within the table's checks. A replay that is too long is left out, and the
// score then stands unproved.
func (s posted) postable() posted {
	s.Name = postedName(s.Name)
	if base64.StdEncoding.EncodedLen(len(s.Replay)) > maxReplayText {
		s.Replay = nil
	}
	return s
}

// countAlike counts the rows that have a score's name, mode and figure, and finds out whether the table is the web game's.
func (c *Client) countAlike(ctx context.Context, s posted) (count int, classicOnly bool, err error) {
	query := url.Values{
		"select": {"id"}, "name": {"eq." + s.Name}, "survival_time": {"eq." + strconv.FormatInt(s.Score, 10)},
		"mode": {"eq." + s.Mode}, "limit": {strconv.Itoa(maxRecords)},
	}
	records, err := c.selectRows(ctx, query)
	if classicOnly = FaultOf(err) == board.ClassicOnly; classicOnly && s.Mode == defense.Classic {
		query.Del("mode")
		records, err = c.selectRows(ctx, query)
	}
	return len(records), classicOnly, err
}

// insert adds a score's row. A replay that the table has already counts as added.
func (c *Client) insert(ctx context.Context, s posted, classicOnly bool) error {
	var row any = s
	if classicOnly {
		row = map[string]any{"name": s.Name, "survival_time": s.Score}
	}
	body, err := json.Marshal(row)
	if err != nil {
		return err
	}
	_, err = c.exchange(ctx, http.MethodPost, c.table, body)
	e, failed := errors.AsType[*exchangeError](err)
	switch {
	case failed && e.code == codeDuplicate && !classicOnly:
		return nil
	case failed && e.fault == board.ClassicOnly && !classicOnly && s.Mode == defense.Classic:
		return c.insert(ctx, s, true)
	}
	return err
}
