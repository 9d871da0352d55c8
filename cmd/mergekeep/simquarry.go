package main

import (
	"fmt"

	"mergekeep/assets/rules"
	"mergekeep/sim/bot"
	"mergekeep/sim/quarry"
	"mergekeep/sim/replay"
)

// quarryReport is a run of Quarry. Scripts rely on its JSON names.
type quarryReport struct {
	runReport
	Lines  int `json:"lines"`
	Level  int `json:"level"`
	Stones int `json:"stones"`
	Fours  int `json:"fours"`
	// Finished is true of a sprint that cleared its rows, and of a blitz that lasted its time.
	Finished     bool `json:"finished"`
	Points       int  `json:"points"`
	Spins        int  `json:"spins"`
	BestCombo    int  `json:"best_combo"`
	BackToBacks  int  `json:"back_to_backs"`
	ClearedWells int  `json:"cleared_wells"`
}

func (c *simCmd) quarryRuns(set rules.Set) runTable[quarryReport] {
	table := runTable[quarryReport]{
		play:     func(seed uint64) (quarryReport, error) { return c.playQuarry(set, seed) },
		format:   "%6v %9v %9v %6v %6v %6v %6v %6v  %-8v  %v\n",
		headings: []any{"seed", "survived", "score", "rows", "fours", "spins", "level", "chests", "end", "hash"},
		row: func(r quarryReport) []any {
			return []any{r.Seed, minutesAndSeconds(r.Seconds), r.Score, r.Lines, r.Fours, r.Spins, r.Level, r.Chests, r.end(), r.Hash}
		},
		medians: quarryMedians,
	}
	if set.Quarry.IsRace() {
		table.format, table.headings = "%6v %9v %6v %6v %6v  %-8v  %v\n", []any{"seed", "time", "rows", "stones", "chests", "end", "hash"}
		table.row = func(r quarryReport) []any {
			return []any{r.Seed, raceTime(int64(r.Score)), r.Lines, r.Stones, r.Chests, r.end(), r.Hash}
		}
		table.medians = raceMedians
	}
	return table
}

func (r quarryReport) end() string {
	if r.Finished {
		return "finished"
	}
	return r.runReport.end()
}

func (c *simCmd) playQuarry(set rules.Set, seed uint64) (quarryReport, error) {
	player, err := bot.NewMason(c.Bot, seed)
	if err != nil {
		return quarryReport{}, err
	}
	game := quarry.New(set.Quarry, seed)
	if c.Record == "" {
		player.Play(game, c.until(), nil)
	} else {
		err = c.record(set.NewReplay(seed), func(start *replay.Replay) *replay.Replay { return player.Record(start, game, c.until()) })
	}
	return quarryReport{
		runReport: c.report(set, seed, replay.Quarry{Game: game}, game.Tick, game.Tally.Chests),
		Lines:     game.Lines, Level: game.Level, Stones: game.Tally.Stones, Fours: game.Tally.Clears[quarry.StoneCells-1],
		Finished: game.Finished, Points: game.Points, Spins: game.Tally.AllSpins(), BestCombo: game.Tally.BestCombo,
		BackToBacks: game.Tally.BackToBacks, ClearedWells: game.Tally.ClearedWells,
	}, err
}

func quarryMedians(reports []quarryReport) string {
	var survived, scores, rows []float64
	for _, r := range reports {
		survived, scores, rows = append(survived, r.Seconds), append(scores, float64(r.Score)), append(rows, float64(r.Lines))
	}
	whole := func(n float64) string { return fmt.Sprintf("%.0f", n) }
	return fmt.Sprintf("survived %s, rows %s, score %s", spread(survived, minutesAndSeconds), spread(rows, whole), spread(scores, whole))
}

// raceMedians leaves out the runs that did not finish, since they have no time.
func raceMedians(reports []quarryReport) string {
	var times []float64
	for _, r := range reports {
		if r.Finished {
			times = append(times, r.Seconds)
		}
	}
	if len(times) == 0 {
		return "none finished"
	}
	return fmt.Sprintf("%d finished, in %s", len(times), spread(times, stopwatch))
}
