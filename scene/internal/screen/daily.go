package screen

import "mergekeep/sim/board"

// DailyRun is the run that everyone who plays a mode gets on the UTC date of a moment.
func DailyRun(mode string, unixMillis int64) Run {
	return Run{Mode: mode, Seed: board.DayOf(unixMillis).Seed(), Daily: true}
}
