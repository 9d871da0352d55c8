package main

import (
	"errors"
	"fmt"
	"time"

	"mergekeep/assets/rules"
	"mergekeep/sim/board"
)

// dailyRun gives the seed of the run of a date, or of today if that is "", and the rules set up for it.
func dailyRun(set rules.Set, f setupFlags, seeded bool, date string) (rules.Set, uint64, error) {
	if seeded || f.Map != "" || f.Rank != 0 || f.Banner != (bannerFlag{}) {
		return set, 0, errors.New("with --daily the date chooses the run: leave out --seed, --map, --rank and --banner")
	}
	moment := time.Now()
	if date != "" {
		var err error
		if moment, err = time.Parse(time.DateOnly, date); err != nil || moment.Unix() < 0 {
			return set, 0, fmt.Errorf("--date must be a day from 1970 on, such as 2026-03-14, and not %q", date)
		}
	}
	seed := board.DayOf(moment.UnixMilli()).Seed()
	if set.Defense == nil {
		return set, seed, nil
	}
	set, err := set.On(set.Defense.DailySetup(seed))
	return set, seed, err
}
