package ranking

import (
	"context"
	"net/url"
	"strconv"

	"mergekeep/sim/board"
	"mergekeep/sim/defense"
)

// top fetches a board. The web game's table answers only for Classic on any seed.
func (c *Client) top(ctx context.Context, q board.Query) ([]entry, error) {
	const shared = "id,name,survival_time,created_at"
	// Without the filter, rows that have no time would come first.
	query := url.Values{
		"select": {shared + ",seed"}, "mode": {"eq." + q.Mode}, "survival_time": {"gte.0"},
		"order": {"survival_time.desc"}, "limit": {strconv.Itoa(board.Size)},
	}
	if q.Daily != 0 {
		query.Set("seed", "eq."+strconv.FormatUint(q.Daily.Seed(), 10))
	}
	records, err := c.selectRows(ctx, query)
	if FaultOf(err) == board.ClassicOnly && q == (board.Query{Mode: defense.Classic}) {
		query.Set("select", shared)
		query.Del("mode")
		records, err = c.selectRows(ctx, query)
	}
	if err != nil {
		return nil, err
	}
	return rank(records, q.Mode)
}
