// Package ranking is the online leaderboard: a table behind Supabase's REST API, the scores that
// wait on disk to be sent to it, and the checking of the replays that it returns.
package ranking

import (
	"bytes"
	"context"
	_ "embed" // for the SQL
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"mergekeep/assets/settings"
)

// SQL creates the table, or extends the web game's.
//
//go:embed rankings.sql
var SQL string

// The limits of one exchange. The SQL holds a replay to the same size.
const (
	patience      = 8 * time.Second
	maxReply      = 1 << 20
	maxReplayText = 512 << 10 // as base64
)

// errOff means that the settings name no online leaderboard.
var errOff = errors.New("online ranking is off: set url and public_key under [ranking] in settings.toml")

// Client talks to one table. It is safe for concurrent use.
type Client struct {
	table  string // its URL
	header http.Header
	http   http.Client
	// surveyLimit is longestSurvey, unless a test cannot wait that long.
	surveyLimit time.Duration
}

// NewClient makes no request. It refuses settings that are off or faulty, a secret key among them.
func NewClient(s settings.Ranking) (*Client, error) {
	if key, err := s.Check(); err != nil {
		return nil, fmt.Errorf("ranking.%s: %w", key, err)
	}
	if !s.On() {
		return nil, errOff
	}
	const api = "/rest/v1" // which the dashboard shows as part of the address
	c := &Client{
		table:       strings.TrimSuffix(strings.TrimRight(s.URL, "/"), api) + api + "/" + url.PathEscape(s.Table),
		header:      http.Header{"Apikey": {s.PublicKey}, "Accept": {"application/json"}},
		surveyLimit: longestSurvey,
		http: http.Client{
			Timeout: patience,
			// A redirect would take the key along.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}
	if s.Legacy() {
		c.header.Set("Authorization", "Bearer "+s.PublicKey)
	}
	return c, nil
}

func (c *Client) selectRows(ctx context.Context, query url.Values) ([]record, error) {
	reply, err := c.exchange(ctx, http.MethodGet, c.table+"?"+strings.ReplaceAll(query.Encode(), "+", "%20"), nil)
	if err != nil {
		return nil, err
	}
	return parseRecords(reply)
}

// exchange gives the body of a successful reply, or else an *exchangeError.
func (c *Client) exchange(ctx context.Context, method, address string, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return nil, transportError(err)
	}
	request.Header = c.header.Clone()
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
		request.Header.Set("Prefer", "return=minimal")
	}
	response, err := c.http.Do(request)
	if err != nil {
		return nil, transportError(err)
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(io.LimitReader(response.Body, maxReply+1))
	switch {
	case err != nil:
		return nil, transportError(err)
	case response.StatusCode/100 != 2:
		return nil, statusError(response.StatusCode, reply)
	case len(reply) > maxReply:
		return nil, badReply(fmt.Sprintf("it is over the limit of %d KiB", maxReply>>10))
	case body != nil && response.StatusCode != http.StatusCreated: // a hotel's log-in page says 200
		return nil, badReply(fmt.Sprintf("HTTP %d to an insert", response.StatusCode))
	}
	return reply, nil
}
