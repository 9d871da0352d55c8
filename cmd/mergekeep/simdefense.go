package main

import (
	"fmt"
	"slices"

	"mergekeep/assets/rules"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/replay"
)

// defenseReport is a run of Siege or Classic. Scripts rely on its JSON names.
type defenseReport struct {
	runReport
	Kills       int      `json:"kills"`
	Bosses      int      `json:"bosses"`
	FirstKill   *float64 `json:"first_kill_s"`
	FirstChest  *float64 `json:"first_chest_s"`
	PeakEnemies int      `json:"peak_enemies"`
	Wave        int      `json:"wave,omitzero"`
	Won         bool     `json:"won"`
	// Map and Rank are null, and Relics is empty, under rules that have none.
	Map    *string  `json:"map"`
	Rank   *int     `json:"rank"`
	Relics []string `json:"relics"`
}

// leftOut is the value of --without: an attribute or a part of the game.
type leftOut struct {
	attribute kind.Attribute
	part      bot.Ablation
}

// UnmarshalText is called by the command-line parser.
func (l *leftOut) UnmarshalText(name []byte) error {
	if part := bot.Ablation(name); slices.Contains(bot.Ablations, part) {
		l.part = part
	} else if err := l.attribute.UnmarshalText(name); err != nil {
		return fmt.Errorf("%w; or chests, merges, placement, choice, spells or items", err)
	}
	return nil
}

func (c *simCmd) defenseRuns(set rules.Set) runTable[defenseReport] {
	return runTable[defenseReport]{
		play:     func(seed uint64) (defenseReport, error) { return c.playDefense(set, seed) },
		format:   "%6v %9v %7v %6v %6v %10v %11v %5v  %-7v  %v\n",
		headings: []any{"seed", "survived", "kills", "bosses", "chests", "first kill", "first chest", "peak", "end", "hash"},
		row: func(r defenseReport) []any {
			return []any{
				r.Seed, minutesAndSeconds(r.Seconds), r.Kills, r.Bosses, r.Chests,
				secondsOrDash(r.FirstKill), secondsOrDash(r.FirstChest), r.PeakEnemies, r.end(), r.Hash,
			}
		},
		medians: defenseMedians,
	}
}

func (c *simCmd) playDefense(set rules.Set, seed uint64) (defenseReport, error) {
	player, err := bot.New(c.Bot, seed)
	if err != nil {
		return defenseReport{}, err
	}
	player.Without, player.Forgoes, player.Favor = c.Without.attribute, c.Without.part, c.Favor
	game := defense.New(set.Defense, seed)
	if c.Record == "" {
		player.Play(game, c.until(), nil)
	} else {
		err = c.record(set.NewReplay(seed), func(start *replay.Replay) *replay.Replay { return player.Record(start, game, c.until()) })
	}
	tally := game.Tally
	report := defenseReport{
		runReport: c.report(set, seed, replay.Defense{Game: game}, game.Tick, tally.Chests),
		Kills:     tally.Kills, Bosses: tally.Bosses, PeakEnemies: tally.PeakEnemies,
		FirstKill: secondsAt(tally.FirstKill), FirstChest: secondsAt(tally.FirstChest),
		Wave: game.Waves().Number, Won: game.Won, Relics: []string{},
	}
	if course := set.Course(); course.Map != "" {
		report.Map, report.Rank = &course.Map, &course.Rank
	}
	for _, held := range game.Relics {
		report.Relics = append(report.Relics, game.Rules.Relic(held.Relic).ID)
	}
	return report, err
}

func defenseMedians(reports []defenseReport) string {
	var survived, firstKills, firstChests, peaks []float64
	wins := 0
	for _, r := range reports {
		if r.Won {
			wins++
		}
		survived, peaks = append(survived, r.Seconds), append(peaks, float64(r.PeakEnemies))
		if r.FirstKill != nil {
			firstKills = append(firstKills, *r.FirstKill)
		}
		if r.FirstChest != nil {
			firstChests = append(firstChests, *r.FirstChest)
		}
	}
	medians := fmt.Sprintf("survived %s, first kill %s, first chest %s, peak enemies %.0f",
		spread(survived, minutesAndSeconds), secondsOrDash(median(firstKills)), secondsOrDash(median(firstChests)), *median(peaks))
	if first := reports[0]; first.Map != nil {
		medians += fmt.Sprintf("; won %d on %s at rank %d", wins, *first.Map, *first.Rank)
	}
	return medians
}

func secondsOrDash(seconds *float64) string {
	if seconds == nil {
		return "-"
	}
	return fmt.Sprintf("%.1f s", *seconds)
}
