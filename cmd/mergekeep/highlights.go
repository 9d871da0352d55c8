package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	"mergekeep/assets/text"
	"mergekeep/cmd/mergekeep/internal/store"
	"mergekeep/scene"
	"mergekeep/sim/highlight"
	"mergekeep/sim/replay"
)

type highlightsCmd struct {
	Replay string `arg:"" help:"The replay's file."`
	JSON   bool   `help:"Print them as one JSON array."`
}

// highlightRow is one line of the output. Scripts rely on its JSON names.
type highlightRow struct {
	Kind  highlight.Kind `json:"kind"`
	Title string         `json:"title"`
	Start float64        `json:"start_s"`
	Peak  float64        `json:"peak_s"`
	End   float64        `json:"end_s"`
	Wall  *time.Time     `json:"wall_time"`
}

func (c *highlightsCmd) Run(g *globals, out io.Writer) error {
	_, recording, err := scanReplay(c.Replay)
	if err != nil {
		return err
	}
	words, err := text.Load(cmp.Or(g.Lang, "en"))
	if err != nil {
		return err
	}
	rows := []highlightRow{}
	for _, m := range recording.Highlights() {
		row := highlightRow{Kind: m.Kind, Title: scene.HighlightTitle(m, words), Start: *secondsAt(m.Start), Peak: *secondsAt(m.Peak), End: *secondsAt(m.End)}
		if m.Wall != 0 {
			row.Wall = new(time.UnixMilli(m.Wall))
		}
		rows = append(rows, row)
	}
	if c.JSON {
		return json.NewEncoder(out).Encode(rows)
	}
	_, err = io.WriteString(out, highlightTable(rows))
	return err
}

func highlightTable(rows []highlightRow) string {
	if len(rows) == 0 {
		return "This run has no highlights.\n"
	}
	var table strings.Builder
	for i, row := range rows {
		wall := ""
		if row.Wall != nil {
			wall = row.Wall.Format(time.DateTime) + "  "
		}
		fmt.Fprintf(&table, "%2d  %6s - %-6s  %s%s\n", i+1, minutesAndSeconds(row.Start), minutesAndSeconds(row.End), wall, row.Title)
	}
	return table.String()
}

func scanReplay(path string) (*replay.Replay, *scene.Recording, error) {
	r, err := store.ReadPlayable(path)
	if err != nil {
		return nil, nil, err
	}
	recording, err := scene.ScanReplay(r)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, recording, nil
}
