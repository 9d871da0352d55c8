package screen

import (
	"sync/atomic"

	"mergekeep/sim"
	"mergekeep/sim/board"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/mode"
)

// DailyRun is the run that everyone who plays a course's mode and season gets on the UTC date of a
// moment. Where there are maps, the day chooses the map and the rank.
func DailyRun(course mode.Course, unixMillis int64) Run {
	run := RunOn(course, board.DayOf(unixMillis).Seed())
	run.Map, run.Rank, run.Daily = "", 0, true
	return run
}

// Par is the expert bot's score in a day's Siege, under rules that are set up for it. The first call
// for a seed starts the bot in the background, and the score is known a few seconds later.
func (ctx *Context) Par(rules *defense.Rules, seed uint64) (score int64, known bool) {
	// A player's own rules might let the bot live for ever.
	const longest = 2 * 60 * 60 * sim.TicksPerSecond
	if ctx.pars[seed] == nil {
		par := ctx.newPar(seed)
		go func() {
			expert, _ := bot.New(bot.Expert, seed) // Only an unknown name fails.
			game := defense.New(rules, seed)
			expert.Play(game, longest, nil)
			par.Store(new(int64(game.Score())))
		}()
	}
	if score := ctx.pars[seed].Load(); score != nil {
		return *score, true
	}
	return 0, false
}

// SetPar makes up a day's par, for a still picture.
func (ctx *Context) SetPar(seed uint64, score int64) { ctx.newPar(seed).Store(&score) }

func (ctx *Context) newPar(seed uint64) *atomic.Pointer[int64] {
	if ctx.pars == nil {
		ctx.pars = map[uint64]*atomic.Pointer[int64]{}
	}
	ctx.pars[seed] = new(atomic.Pointer[int64])
	return ctx.pars[seed]
}
