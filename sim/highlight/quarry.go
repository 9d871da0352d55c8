package highlight

import (
	"mergekeep/sim"
	"mergekeep/sim/quarry"
)

const (
	fourRowsWorth    = 720
	escapeWorth      = 740
	streakWorth      = 300
	spinWorth        = 500
	backToBackWorth  = 720
	clearedWellWorth = 980
	timeUpWorth      = 600
)

// PerilStack is how many rows high a stack is near the top. It has escaped once it is down to safeStack.
const PerilStack = 15

const safeStack = 10

const leastStreak, leastBackToBack = 4, 2

// wellWatch is what a Finder remembers of Quarry.
type wellWatch struct {
	// highest is the stack's height at its worst, at a tick; 0 while there is no peril.
	highest int
	at      sim.Tick
	// streakFrom is the first clear of the present streak.
	streakFrom sim.Tick
}

// NoteQuarry is Watch for Quarry.
func (f *Finder) NoteQuarry(g *quarry.Game) {
	events := g.Events()
	for i := range events {
		switch e := &events[i]; e.Kind {
		case quarry.EventLock:
			if e.Stack >= max(PerilStack, f.well.highest) {
				f.well.highest, f.well.at = e.Stack, e.Tick
			}
		case quarry.EventClear:
			f.clear(e)
		case quarry.EventChestDrop:
			f.drop, f.celebrated = e.Tick, e.Tick+2*second
		case quarry.EventChestOpened:
			f.chest(e.Tick, e.Tier)
		case quarry.EventGameOver:
			f.wellEnding(e, g.Rules)
		default:
		}
	}
}

func (f *Finder) wellEnding(e *quarry.Event, rules *quarry.Rules) {
	const lead = 6 * second
	switch {
	case !e.Finished:
		f.lastStand(e.Tick)
	case rules.IsRace():
		f.found = append(f.found, Moment{Kind: Finish, worth: victoryWorth}.around(e.Tick, lead, 0))
	default:
		f.found = append(f.found, Moment{Kind: TimeUp, worth: timeUpWorth}.around(e.Tick, lead, 0))
	}
}

func (f *Finder) clear(e *quarry.Event) {
	const tail, longestLead = 5 * second / 2, 14 * second
	w := &f.well
	since := func(tick sim.Tick) sim.Tick { return min(e.Tick-tick+2*second, longestLead) }
	add := func(m Moment, lead sim.Tick) { f.found = append(f.found, m.around(e.Tick, lead, tail)) }
	if e.Count == quarry.StoneCells {
		add(Moment{Kind: FourRows, Count: e.Level, worth: fourRowsWorth + min(5*e.Level, 150)}, 4*second)
	}
	if e.Spin == quarry.FullSpin {
		add(Moment{Kind: Spin, Count: e.Count, worth: spinWorth + 140*e.Count}, 4*second)
	}
	if e.BackToBack >= leastBackToBack {
		add(Moment{Kind: BackToBack, Count: e.BackToBack, worth: backToBackWorth + min(20*e.BackToBack, 200)}, 4*second)
	}
	if e.ClearedWell {
		add(Moment{Kind: ClearedWell, worth: clearedWellWorth}, 5*second)
	}
	switch {
	case e.Streak == 1:
		w.streakFrom = e.Tick
	case e.Streak < leastStreak:
	case e.Combo > 0:
		add(Moment{Kind: Combo, Count: e.Combo, worth: streakWorth + min(70*e.Combo, 600)}, since(w.streakFrom))
	default:
		add(Moment{Kind: Streak, Count: e.Streak, worth: streakWorth + min(40*e.Streak, 400)}, since(w.streakFrom))
	}
	if w.highest > 0 && e.Stack <= safeStack {
		add(Moment{Kind: Escape, Count: w.highest, worth: escapeWorth + 40*(w.highest-PerilStack)}, since(w.at))
		w.highest = 0
	}
}
