package film

import (
	"cmp"
	"slices"

	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/profile"
	"mergekeep/sim/quarry"
	"mergekeep/sim/replay"
)

// opening is one reveal of chests.
type opening struct {
	// due is when a film may cut to it: not while a boss is still falling.
	tick, due sim.Tick
	prize     replay.Prize
	viewing   replay.Viewing
}

// chestWatch makes up what a profile would have supplied, for a run whose track has no reveals.
type chestWatch struct {
	dropped map[int]loot.Chest // by index, since one that has been opened is gone from the game
	settled sim.Tick           // when the latest in Quarry has flown to its place
	balance profile.Balance
	opened  []opening
}

func (w *chestWatch) noteField(g *defense.Game, busyUntil sim.Tick) {
	events := g.Events()
	for i := range events {
		if e := &events[i]; e.Kind == defense.EventChestDrop {
			for _, queued := range g.Chests {
				w.dropped[queued.Index] = queued.Chest
			}
		} else if e.Kind == defense.EventChestOpened {
			w.open(e.Tick, busyUntil, w.dropped[e.Index], g.Gold)
		}
	}
}

func (w *chestWatch) noteWell(g *quarry.Game) {
	const flight = 2 * sim.TicksPerSecond
	events := g.Events()
	for i := range events {
		if e := &events[i]; e.Kind == quarry.EventChestDrop {
			w.dropped[e.Index], w.settled = g.Chests[len(g.Chests)-1].Chest, e.Tick+flight
		} else if e.Kind == quarry.EventChestOpened {
			w.open(e.Tick, w.settled, w.dropped[e.Index], 0)
		}
	}
}

// open takes the run's gold as it is once the chest has paid.
func (w *chestWatch) open(tick, busyUntil sim.Tick, chest loot.Chest, gold int64) {
	if chest.PaysRun() {
		w.balance.Coins = gold - chest.Coins
	}
	if n := len(w.opened); n == 0 || w.opened[n-1].tick != tick {
		w.opened = append(w.opened, opening{tick, max(tick, busyUntil), replay.Prize{Before: w.balance}, replay.Viewing{Auto: true}})
	}
	w.balance = profile.Balance{Coins: sim.Add(w.balance.Coins, chest.Coins), Gems: sim.Add(w.balance.Gems, chest.Gems)}
	prize := &w.opened[len(w.opened)-1].prize
	prize.Chests, prize.After = append(prize.Chests, replay.Chest{Chest: chest}), w.balance
}

// openings gives every reveal of chests in order, as the player saw it wherever the track says.
func (w *chestWatch) openings(recorded []replay.Reveal) (all []opening) {
	for _, madeUp := range w.opened {
		had := len(all)
		i, _ := slices.BinarySearchFunc(recorded, madeUp.tick, func(r replay.Reveal, tick sim.Tick) int { return cmp.Compare(r.Tick, tick) })
		for ; i < len(recorded) && recorded[i].Tick == madeUp.tick; i++ {
			if r := &recorded[i]; len(r.Chests) > 0 {
				all = append(all, opening{madeUp.tick, madeUp.due, r.Prize, r.Viewing})
			}
		}
		if len(all) == had {
			all = append(all, madeUp)
		}
	}
	return all
}

func (o *opening) tier() (best kind.Tier) {
	for _, chest := range o.prize.Chests {
		best = max(best, chest.Tier)
	}
	return best
}
