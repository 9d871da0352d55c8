package quarry

import "mergekeep/sim"

// CountdownSeconds is how many of a timed run's last seconds each have an EventCountdown.
const CountdownSeconds = 10

// RaceScore is the score of a race that was finished at a tick: the hundredths of a second that
// were left of the 24 hours that any run may last. So a higher score is better in every mode.
func RaceScore(finish sim.Tick) int { return int(maxTicks - finish) }

// RaceTime is the reverse of RaceScore. An unfinished race scores 0, and has no time.
func RaceTime(score int64) (finish sim.Tick, finished bool) {
	if score <= 0 || score > int64(maxTicks) {
		return 0, false
	}
	return maxTicks - sim.Tick(score), true
}

// Score is the points earned. In a race it is the RaceScore, and 0 until the finish.
func (g *Game) Score() int {
	switch {
	case !g.Rules.IsRace():
		return g.Points
	case g.Finished:
		return RaceScore(g.Tick)
	}
	return 0
}

// RowsLeft is how many more rows finish a race.
func (g *Game) RowsLeft() int { return max(g.Rules.GoalRows-g.Lines, 0) }

// TimeLeft is how much longer a timed run lasts.
func (g *Game) TimeLeft() sim.Tick {
	return max(sim.Tick(g.Rules.Seconds)*sim.TicksPerSecond-g.Tick, 0)
}

// countDown runs a timed run's clock.
func (g *Game) countDown() {
	switch left := g.TimeLeft(); {
	case left == 0:
		g.finish()
	case left%sim.TicksPerSecond == 0 && left.Seconds() <= CountdownSeconds:
		g.emit(EventCountdown).Count = left.Seconds()
	}
}

// finish ends a run that has reached its goal.
func (g *Game) finish() {
	g.Finished = true
	g.end()
}
