package ranking

import (
	"context"
	"net/url"
	"strconv"

	"mergekeep/sim/board"
	"mergekeep/sim/defense"
	"mergekeep/sim/mode"
)

// pageSize is how many rows one request lists. It is more than a board shows, since false rows drop out.
const pageSize = 200

// modeWord is what the table's mode column holds for a course. A first season has its mode's name, and
// a later one adds its season, map and rank, with letters for the numbers: "siegebmeadowa". The
// column takes only letters, and older games list a board by this word alone, so each course gets a
// board of its own with no change to either.
func modeWord(c mode.Course) string {
	letter := func(number int) string {
		if number == 0 {
			return ""
		}
		return string(rune('a' + number - 1))
	}
	return c.Mode + letter(c.Season) + c.Map + letter(c.Rank)
}

// boardWord is modeWord, but for a twisted run. That has "today" for its map and no rank, as in
// "siegebtoday", which keeps it off its course's board; its seed tells the days apart.
func boardWord(c mode.Course, twisted bool) string {
	if twisted {
		c.Map, c.Rank = "today", 0
	}
	return modeWord(c)
}

const webGameColumns = "id,name,survival_time,created_at"

func listing(q board.Query) url.Values {
	// Without the filter on survival_time, rows that have none would come first.
	query := url.Values{
		"select": {webGameColumns + ",seed"}, "mode": {"eq." + boardWord(q.Course(), q.Twisted())}, "survival_time": {"gte.0"},
		"order": {"survival_time.desc,id.asc"}, "limit": {strconv.Itoa(pageSize)},
	}
	if q.Daily != 0 {
		query.Set("seed", "eq."+strconv.FormatUint(q.Daily.Seed(), 10))
	}
	return query
}

// top fetches a board's first page. The web game's table answers only for Classic on any seed.
func (c *Client) top(ctx context.Context, q board.Query) (entries []entry, hasReplays bool, err error) {
	query := listing(q)
	records, err := c.selectRows(ctx, query)
	hasReplays = err == nil
	if FaultOf(err) == board.ClassicOnly && q.Daily == 0 && q.Course() == (mode.Course{Mode: defense.Classic}) {
		query.Set("select", webGameColumns)
		query.Del("mode")
		records, err = c.selectRows(ctx, query)
	}
	if err != nil {
		return nil, false, err
	}
	entries, err = rank(records)
	return entries, hasReplays, err
}

// withReplays fetches a page, counted from 0, of only those rows that have a replay.
func (c *Client) withReplays(ctx context.Context, q board.Query, page int) ([]entry, error) {
	query := listing(q)
	query.Set("replay", "not.is.null")
	query.Set("offset", strconv.Itoa(page*pageSize))
	records, err := c.selectRows(ctx, query)
	if err != nil {
		return nil, err
	}
	return rank(records)
}
