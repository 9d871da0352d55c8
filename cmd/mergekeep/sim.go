package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"mergekeep/assets/rules"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/replay"
)

const (
	ticksPerMinute = 60 * sim.TicksPerSecond
	maxRuns        = 100_000
)

type simCmd struct {
	Mode    string         `help:"siege or classic. The default is siege, or the mode of --rules." placeholder:"MODE"`
	Seed    uint64         `default:"1" help:"The first run's seed." placeholder:"N"`
	Bot     string         `default:"expert" enum:"idle,novice,expert" help:"Who plays: ${enum}."`
	Runs    int            `default:"1" help:"How many runs, on consecutive seeds." placeholder:"K"`
	Minutes float64        `default:"1440" help:"Stop a run that lasts this many minutes of game time." placeholder:"MAX"`
	Without kind.Attribute `help:"Leave this attribute out of the expert's mix." placeholder:"ATTRIBUTE"`
	Record  string         `help:"Write the run's replay to this file." placeholder:"FILE"`
	Force   bool           `help:"Let --record overwrite what is there."`
	JSON    bool           `help:"Print one JSON object a line, one for each run."`
}

// runReport is one run's line of output. Scripts rely on its JSON names.
type runReport struct {
	Mode        string   `json:"mode"`
	Seed        uint64   `json:"seed"`
	Bot         string   `json:"bot"`
	Seconds     float64  `json:"seconds"`
	Over        bool     `json:"over"`
	Score       int      `json:"score"`
	Chests      int      `json:"chests"`
	Hash        string   `json:"hash"`
	Kills       int      `json:"kills"`
	Bosses      int      `json:"bosses"`
	FirstKill   *float64 `json:"first_kill_s"`
	FirstChest  *float64 `json:"first_chest_s"`
	PeakEnemies int      `json:"peak_enemies"`
	Wave        int      `json:"wave,omitzero"`
	Won         bool     `json:"won"`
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
	case c.Record != "" && c.Runs > 1:
		return errors.New("--record writes one run: leave out --runs")
	case c.Without != kind.Plain && c.Bot != bot.Expert:
		return errors.New("--without needs --bot expert")
	}
	return nil
}

// Run prints each run as it ends, and for people a summary.
func (c *simCmd) Run(g *globals, out io.Writer) error {
	rules, err := g.rules(c.Mode)
	if err != nil {
		return err
	}
	var reports []runReport
	for i := range uint64(c.Runs) {
		report, err := c.play(rules, c.Seed+i)
		if err != nil {
			return err
		}
		reports = append(reports, report)
		if c.JSON {
			err = json.NewEncoder(out).Encode(report)
		} else {
			err = printRun(out, report, i == 0)
		}
		if err != nil {
			return err
		}
	}
	if c.JSON {
		return nil
	}
	return printSummary(out, reports)
}

func (c *simCmd) play(rules *defense.Rules, seed uint64) (runReport, error) {
	player, err := bot.New(c.Bot, seed)
	if err != nil {
		return runReport{}, err
	}
	player.Without = c.Without
	game := defense.New(rules, seed)
	until := sim.Tick(min(math.Round(c.Minutes*ticksPerMinute), float64(defense.MaxTicks)))
	if c.Record == "" {
		player.Play(game, until, nil)
	} else if err := c.record(player, game, until); err != nil {
		return runReport{}, err
	}
	tally := game.Tally
	return runReport{
		Mode: rules.Mode, Seed: seed, Bot: c.Bot,
		Seconds: *secondsAt(game.Tick), Over: game.Over, Score: game.Score(), Hash: game.Hash().String(),
		Chests: tally.Chests, Kills: tally.Kills, Bosses: tally.Bosses, PeakEnemies: tally.PeakEnemies,
		FirstKill: secondsAt(tally.FirstKill), FirstChest: secondsAt(tally.FirstChest),
		Wave: game.Waves().Number, Won: game.Won,
	}, nil
}

func (c *simCmd) record(player *bot.Bot, game *defense.Game, until sim.Tick) error {
	return output{Force: c.Force}.write(c.Record, func(w io.Writer) error {
		start := rules.NewReplay(game.Rules, game.Seed)
		start.Bot, start.Practice = c.Bot, true
		file, err := replay.Encode(player.Record(start, game, until))
		if err == nil {
			_, err = w.Write(file)
		}
		return err
	})
}

// secondsAt gives nil for something that never happened.
func secondsAt(tick sim.Tick) *float64 {
	if tick == defense.Never {
		return nil
	}
	return new(float64(tick) / sim.TicksPerSecond)
}

func printRun(out io.Writer, r runReport, withHeading bool) error {
	const row = "%6v %9v %7v %6v %6v %10v %11v %5v  %-7v  %v\n"
	if withHeading {
		fmt.Fprintf(out, row, "seed", "survived", "kills", "bosses", "chests", "first kill", "first chest", "peak", "end", "hash")
	}
	end := "stopped"
	if r.Over {
		end = "over"
	}
	_, err := fmt.Fprintf(out, row, r.Seed, minutesAndSeconds(r.Seconds), r.Kills, r.Bosses, r.Chests,
		secondsOrDash(r.FirstKill), secondsOrDash(r.FirstChest), r.PeakEnemies, end, r.Hash)
	return err
}

func printSummary(out io.Writer, reports []runReport) error {
	var survived, firstKills, firstChests, peaks []float64
	for _, r := range reports {
		survived, peaks = append(survived, r.Seconds), append(peaks, float64(r.PeakEnemies))
		if r.FirstKill != nil {
			firstKills = append(firstKills, *r.FirstKill)
		}
		if r.FirstChest != nil {
			firstChests = append(firstChests, *r.FirstChest)
		}
	}
	_, err := fmt.Fprintf(out, "\n%s, %s, median of %d: survived %s (%s to %s), first kill %s, first chest %s, peak enemies %.0f\n",
		reports[0].Mode, reports[0].Bot, len(reports), minutesAndSeconds(*median(survived)),
		minutesAndSeconds(slices.Min(survived)), minutesAndSeconds(slices.Max(survived)),
		secondsOrDash(median(firstKills)), secondsOrDash(median(firstChests)), *median(peaks))
	return err
}

// median gives nil for no values.
func median(values []float64) *float64 {
	if len(values) == 0 {
		return nil
	}
	sorted := slices.Sorted(slices.Values(values))
	return new((sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2)
}

func minutesAndSeconds(seconds float64) string {
	return fmt.Sprintf("%d:%02d", int(seconds)/60, int(seconds)%60)
}

func secondsOrDash(seconds *float64) string {
	if seconds == nil {
		return "-"
	}
	return fmt.Sprintf("%.1f s", *seconds)
}
