package profile

import (
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/loot"
	"mergekeep/sim/mode"
)

// Result is a run that is over or given up.
type Result struct {
	Run    RunID
	Course mode.Course
	Banner loot.Card
	// Daily marks today's run, and Day is the UTC date on which it began, as in a Streak.
	Daily bool
	Day   int64
	Score int64
	Facts
}

// What a run pays. A win adds to the pay of its waves, and each rank above the first adds to both.
const (
	coinsPerWave, gemsPerWave = 25, 1
	coinsForWin, gemsForWin   = 200, 15
	percentPerRank            = 10

	// Classic and Quarry have no waves, so these count as one. Each takes about as long as a wave.
	secondsPerWave, rowsPerWave = 70, 20
	// mostPaidWaves keeps a Classic run of many hours from buying everything.
	mostPaidWaves = 30
)

// Earnings is what the run pays, beside its chests.
func (r Result) Earnings() Balance {
	waves := r.Waves
	if waves == 0 {
		waves = ceilDiv(r.Survived, secondsPerWave) + ceilDiv(r.Rows, rowsPerWave)
	}
	if r.Kills == 0 && r.Rows == 0 { // Starting runs only to give them up earns nothing.
		waves = 0
	}
	waves = min(waves, mostPaidWaves)
	coins, gems := waves*coinsPerWave, waves*gemsPerWave
	if r.Victory {
		coins, gems = coins+coinsForWin, gems+gemsForWin
	}
	percent := 100 + percentPerRank*max(r.Course.Rank-1, 0)
	return Balance{Coins: int64(coins * percent / 100), Gems: int64(gems * percent / 100)}
}

func ceilDiv(n, by int) int { return (n + by - 1) / by }

// Settlement is all that the end of a run changed.
type Settlement struct {
	Outcome
	Unlocks
	// Earned is the run's pay, even if some or all of it had been paid before.
	Earned Balance
	// Pennant is the one that the run has earned, or PlainSkin.
	Pennant Skin
}

// Settle ends a run: it pays it, and notes its record, its win, its day and its medals. Doing so twice
// changes nothing, and a run that is resumed from an older save is paid only for getting further.
func (p *Profile) Settle(r Result) Settlement {
	s := Settlement{Earned: r.Earnings()}
	owed := p.Paid.claimEarnings(r.Run, s.Earned)
	p.Coins, p.Gems = sim.Add(p.Coins, owed.Coins), sim.Add(p.Gems, owed.Gems)
	if owed.Coins > 0 && owed == s.Earned { // It has not been paid before, so it has not been counted.
		s.Pennant = p.countRun()
	}
	if r.Daily {
		p.Daily.note(r.Day)
	}
	if choice, onMap := ChoiceOf(defense.Setup{Map: r.Course.Map, Rank: r.Course.Rank, Banner: r.Banner}); onMap && choice.exists() && r.Victory {
		s.Unlocks = p.win(choice, r.Daily)
	}
	if r.Daily && r.Course.Map != "" { // Its twists make its score no match for the course's others.
		p.ReachLevel(r.TopLevel)
		s.Medals = p.Observe(r.Facts)
	} else {
		s.Outcome = p.FinishOn(r.Course, r.Score, r.Facts)
	}
	return s
}

// IfWon foresees what a win at the last wave would bring, and changes nothing. Of the medals, it lists
// only those that any such win earns.
func (p *Profile) IfWon(rules *defense.Rules, setup defense.Setup, daily bool) Settlement {
	trial := p.Clone()
	trial.award(deeds{}) // Medals that are due already owe nothing to the win.
	s := trial.Settle(Result{
		Run: trial.BeginRun(0), Course: mode.Course{Mode: defense.Siege, Map: setup.Map, Rank: setup.Rank}, Banner: setup.Banner, Daily: daily, Day: p.Daily.Last,
		Facts: Facts{Waves: rules.VictoryWave(), Kills: 1, Victory: true},
	})
	return Settlement{Unlocks: s.Unlocks, Earned: s.Earned, Outcome: Outcome{Medals: s.Medals}}
}
