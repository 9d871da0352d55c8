package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	"mergekeep/assets/rules"
	"mergekeep/assets/text"
	"mergekeep/cmd/mergekeep/internal/ranking"
	"mergekeep/cmd/mergekeep/internal/store"
	"mergekeep/cmd/mergekeep/internal/terminal"
	"mergekeep/scene"
	"mergekeep/sim/board"
	"mergekeep/sim/defense"
	"mergekeep/sim/mode"
	"mergekeep/sim/quarry"
	"mergekeep/sim/replay"
)

type scoresCmd struct {
	Mode string `help:"siege, classic, quarry, sprint or blitz. The default is siege, or classic for a table that ranks nothing else." placeholder:"MODE"`
	courseFlags
	Daily  bool `help:"The board of today's run, which chooses its own map and rank."`
	Online bool `help:"The board of the server under [ranking] in settings.toml, with its replays checked."`
	JSON   bool `help:"Print a JSON array."`
	SQL    bool `name:"sql" help:"Print the SQL that sets up the server's table, and nothing else."`
}

// scoreReport is one row of output. Scripts rely on its JSON names.
type scoreReport struct {
	Name  string `json:"name"`
	Score int64  `json:"score"`
	// Seconds is a sprint's time, of which Score is the form that ranks.
	Seconds *float64  `json:"seconds,omitzero"`
	Date    time.Time `json:"date,omitzero"`
	// Replay is for local rows, and Verified for online ones.
	Replay   string `json:"replay,omitzero"`
	Verified *bool  `json:"verified,omitzero"`
	// Newer marks an online row whose replay a later release made.
	Newer bool `json:"newer,omitzero"`
}

// Run only reads the data folder, so it sends no waiting score.
func (c *scoresCmd) Run(g *globals, out io.Writer) error {
	if c.SQL {
		_, err := io.WriteString(out, ranking.SQL)
		return err
	}
	set, err := c.official(c.Mode)
	if err != nil {
		return err
	}
	q := board.QueryFor(set.Course())
	if c.Daily {
		q.Daily = board.DayOf(time.Now().UnixMilli())
	}
	read := localRows
	if c.Online {
		read = c.onlineRows
	}
	rows, err := read(store.Dir(g.DataDir), q)
	if err != nil {
		return err
	}
	m, _ := mode.Named(q.Mode)
	reports := make([]scoreReport, len(rows))
	for i, row := range rows {
		reports[i] = scoreReport{Name: row.Name, Score: row.Score, Replay: row.File, Newer: row.Newer}
		if finish, finished := quarry.RaceTime(row.Score); finished && m.Race {
			reports[i].Seconds = secondsAt(finish)
		}
		if row.UnixMillis > 0 {
			reports[i].Date = time.UnixMilli(row.UnixMillis).UTC()
		}
		if c.Online {
			reports[i].Verified = new(row.Proof == board.Verified)
		}
	}
	if c.JSON {
		return json.NewEncoder(out).Encode(reports)
	}
	return printScores(out, m, reports)
}

func localRows(dir string, q board.Query) ([]board.Row, error) {
	runs, err := store.ReadRuns(dir)
	load := func(file string) (*replay.Replay, error) { return store.ReadRun(dir, file) }
	collection := board.Collection{Runs: runs, Rankable: rules.Rankable, Load: load, ReadRules: rules.Carried}
	rows, refuted := new(board.Audit).Board(collection, q, func() bool { return true })
	warnOfRefuted(refuted)
	return rows, err
}

func warnOfRefuted(count int) {
	if count > 0 {
		terminal.Warn("left out", count, "whose replay does not bear out the row")
	}
}

func (c *scoresCmd) onlineRows(dir string, q board.Query) ([]board.Row, error) {
	stored, err := store.ReadSettings(dir)
	if stored.Ranking.On() && err != nil { // the fault is in another key
		terminal.Warn(err)
	} else if err != nil {
		return nil, err
	}
	client, err := ranking.NewClient(stored.Ranking)
	if err != nil {
		return nil, err
	}
	standing, err := client.Board(context.Background(), q)
	if standing.Fault == board.ClassicOnly && c.Mode == "" && c.courseFlags == (courseFlags{}) && !c.Daily {
		terminal.Warn("this table ranks only Classic, so these are Classic's scores")
		standing, err = client.Board(context.Background(), board.Query{Mode: defense.Classic})
	}
	warnOfRefuted(standing.Refuted)
	return standing.Rows, err
}

// printScores puts the name last, so that no name can pass for another column.
func printScores(out io.Writer, m mode.Mode, reports []scoreReport) error {
	var table strings.Builder
	for i, r := range reports {
		date, proof := "", ""
		if !r.Date.IsZero() {
			date = r.Date.Format(time.DateOnly)
		}
		switch {
		case r.Newer:
			proof = "newer     "
		case r.Verified != nil && *r.Verified:
			proof = "verified  "
		case r.Verified != nil:
			proof = "unproved  "
		}
		score := fmt.Sprintf("%9d", r.Score)
		switch {
		case m.ScoresSeconds:
			score = fmt.Sprintf("%4d:%02d", r.Score/60, r.Score%60)
		case m.Race:
			score = fmt.Sprintf("%9s", raceTime(r.Score))
		}
		fmt.Fprintf(&table, "%2d  %s  %-10s  %s%s\n", i+1, score, date, proof, r.Name)
	}
	_, err := io.WriteString(out, cmp.Or(table.String(), "No scores yet.\n"))
	return err
}

// connectRanking gives the game its online leaderboard, if the settings name one, until the
// returned function is called. The caller holds the data folder.
func connectRanking(config *scene.Config, dir string, words text.Catalog, notices chan<- string) (disconnect func()) {
	client, err := ranking.NewClient(config.Settings.Ranking)
	if err != nil { // it is off: faulty settings were refused as they loaded
		return func() {}
	}
	service := ranking.Start(client, dir, func(err error) {
		terminal.Warn("a score was not sent:", err)
		select {
		case notices <- fmt.Sprintf(words["scores.not_sent"], cmp.Or(words["scores.fault_"+string(ranking.FaultOf(err))], err.Error())):
		default: // the window may have closed
		}
	})
	config.Online, config.QueueScore = service, service.Queue
	return service.Close
}
