package main

import (
	"fmt"

	"mergekeep/assets/rules"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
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
	player.Without = c.Without
	game := defense.New(set.Defense, seed)
	if c.Record == "" {
		player.Play(game, c.until(), nil)
	} else {
		err = c.record(set.NewReplay(seed), func(start *replay.Replay) *replay.Replay { return player.Record(start, game, c.until()) })
	}
	tally := game.Tally
	return defenseReport{
		runReport: c.report(set, seed, replay.Defense{Game: game}, game.Tick, tally.Chests),
		Kills:     tally.Kills, Bosses: tally.Bosses, PeakEnemies: tally.PeakEnemies,
		FirstKill: secondsAt(tally.FirstKill), FirstChest: secondsAt(tally.FirstChest),
		Wave: game.Waves().Number, Won: game.Won,
	}, err
}

func defenseMedians(reports []defenseReport) string {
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
	return fmt.Sprintf("survived %s, first kill %s, first chest %s, peak enemies %.0f",
		spread(survived, minutesAndSeconds), secondsOrDash(median(firstKills)), secondsOrDash(median(firstChests)), *median(peaks))
}

func secondsOrDash(seconds *float64) string {
	if seconds == nil {
		return "-"
	}
	return fmt.Sprintf("%.1f s", *seconds)
}
