package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"

	"mergekeep/assets/rules"
	"mergekeep/assets/text"
	"mergekeep/cmd/mergekeep/internal/terminal"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/kind"
	"mergekeep/sim/replay"
)

const (
	ticksPerMinute = 60 * sim.TicksPerSecond
	maxRuns        = 100_000
)

type simCmd struct {
	setupFlags
	Mode    string         `help:"siege, classic, quarry, sprint or blitz. The default is siege, or the mode of --rules." placeholder:"MODE"`
	Seed    uint64         `default:"1" help:"The first run's seed." placeholder:"N"`
	Daily   bool           `help:"Play today's run, whose par is the expert's score."`
	Date    string         `help:"With --daily, the run of another day." placeholder:"YYYY-MM-DD"`
	Bot     string         `default:"expert" enum:"idle,novice,expert,masher" help:"Who plays: ${enum}."`
	Runs    int            `default:"1" help:"How many runs, on consecutive seeds." placeholder:"K"`
	Minutes float64        `default:"1440" help:"Stop a run that lasts this many minutes of game time." placeholder:"MAX"`
	Without leftOut        `help:"Have the expert do without an attribute, or without chests, merges, placement, choice, spells or items." placeholder:"WHAT"`
	Favor   kind.Attribute `help:"Have the expert build around this attribute." placeholder:"ATTRIBUTE"`
	Record  string         `help:"Write the run's replay to this file." placeholder:"FILE"`
	Force   bool           `help:"Let --record overwrite what is there."`
	JSON    bool           `help:"Print one JSON object a line, one for each run."`
}

// runReport is what a run's line of output has in every mode. Scripts rely on its JSON names.
type runReport struct {
	Mode    string  `json:"mode"`
	Seed    uint64  `json:"seed"`
	Bot     string  `json:"bot"`
	Seconds float64 `json:"seconds"`
	Over    bool    `json:"over"`
	Score   int     `json:"score"`
	Chests  int     `json:"chests"`
	Hash    string  `json:"hash"`
	Season  int     `json:"season"`
}

// Validate is called by the command-line parser.
func (c *simCmd) Validate() error {
	switch {
	case c.Runs < 1 || c.Runs > maxRuns:
		return fmt.Errorf("--runs must be from 1 to %d", maxRuns)
	case c.Seed > math.MaxUint64-uint64(c.Runs-1):
		return errors.New("--seed is too large for so many runs")
	case !(c.Minutes > 0):
		return errors.New("--minutes must be above 0")
	case c.Daily && c.Runs > 1:
		return errors.New("--daily is one run: leave out --runs")
	case c.Date != "" && !c.Daily:
		return errors.New("--date needs --daily")
	case c.Record != "" && c.Runs > 1:
		return errors.New("--record writes one run: leave out --runs")
	case c.Without != leftOut{} && c.Bot != bot.Expert:
		return errors.New("--without needs --bot expert")
	case c.Favor != kind.Plain && c.Bot != bot.Expert:
		return errors.New("--favor needs --bot expert")
	case c.Favor != kind.Plain && c.Favor == c.Without.attribute:
		return errors.New("--favor and --without name the same attribute: leave one out")
	}
	return nil
}

// Run prints each run as it ends, and for people a summary.
func (c *simCmd) Run(g *globals, out io.Writer) error {
	set, err := g.rulesSetUp(c.Mode, c.setupFlags)
	if err == nil && c.Daily {
		set, c.Seed, err = dailyRun(set, c.setupFlags, c.Seed != 1, c.Date)
	}
	if err != nil {
		return err
	}
	if hint := upgradeHint(set); hint != "" && g.Rules != "" {
		words, err := text.Load("en")
		if err != nil {
			return err
		}
		terminal.Warn(fmt.Sprintf(words[hint], g.Rules, set.Mode()))
	}
	onRoads := set.Course().Map != ""
	switch {
	case !onRoads && (c.Favor != kind.Plain || c.Without.part != "" && c.Without.part != bot.Chests):
		return errors.New("--favor, and --without anything but an attribute or chests, are for Siege from season 2 on")
	case set.Defense != nil:
		return c.defenseRuns(set).print(c, set.Mode(), out)
	case c.Without != leftOut{}:
		return errors.New("--without is for siege and classic: quarry has no attributes")
	}
	return c.quarryRuns(set).print(c, set.Mode(), out)
}

// runTable is how one kind of game is played and shown, as reports of type R.
type runTable[R any] struct {
	play     func(seed uint64) (R, error)
	format   string // of the headings and of each row
	headings []any
	row      func(R) []any
	medians  func([]R) string
}

func (t runTable[R]) print(c *simCmd, mode string, out io.Writer) error {
	var reports []R
	for i := range uint64(c.Runs) {
		report, err := t.play(c.Seed + i)
		if err != nil {
			return err
		}
		reports = append(reports, report)
		if c.JSON {
			err = json.NewEncoder(out).Encode(report)
		} else {
			if i == 0 {
				fmt.Fprintf(out, t.format, t.headings...)
			}
			_, err = fmt.Fprintf(out, t.format, t.row(report)...)
		}
		if err != nil {
			return err
		}
	}
	if c.JSON {
		return nil
	}
	_, err := fmt.Fprintf(out, "\n%s, %s, median of %d: %s\n", mode, c.Bot, len(reports), t.medians(reports))
	return err
}

func (c *simCmd) until() sim.Tick {
	return sim.Tick(min(math.Round(c.Minutes*ticksPerMinute), float64(replay.MaxTicks)))
}

func (c *simCmd) report(set rules.Set, seed uint64, game replay.Simulation, ticks sim.Tick, chests int) runReport {
	return runReport{
		Mode: set.Mode(), Seed: seed, Bot: c.Bot, Season: set.Season(),
		Seconds: *secondsAt(ticks), Over: game.Ended(), Score: game.Score(), Chests: chests, Hash: game.Hash().String(),
	}
}

func (r runReport) end() string {
	if r.Over {
		return "over"
	}
	return "stopped"
}

// record plays the run only once its file can be written.
func (c *simCmd) record(start *replay.Replay, play func(start *replay.Replay) *replay.Replay) error {
	return output{Force: c.Force}.write(c.Record, func(w io.Writer) error {
		start.Bot, start.Practice, start.Daily = c.Bot, true, c.Daily
		file, err := replay.Encode(play(start))
		if err == nil {
			_, err = w.Write(file)
		}
		return err
	})
}
