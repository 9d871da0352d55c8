package film

import (
	"cmp"
	"slices"

	"mergekeep/sim"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/profile"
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
	// busyUntil is when the picture has settled after the latest drop, so that a film may cut away.
	busyUntil sim.Tick
	balance   profile.Balance
	opened    []opening
}

// Dropped implements spectacle.ChestListener.
func (w *chestWatch) Dropped(index int, chest loot.Chest, landed sim.Tick) {
	w.dropped[index], w.busyUntil = chest, max(w.busyUntil, landed)
}

// Opened implements spectacle.ChestListener. Chests that open in one tick share a reveal.
func (w *chestWatch) Opened(index int, tick sim.Tick, gold int64) {
	chest := w.dropped[index]
	if chest.PaysRun() {
		w.balance.Coins = gold - chest.Coins
	}
	if n := len(w.opened); n == 0 || w.opened[n-1].tick != tick {
		w.opened = append(w.opened, opening{tick, max(tick, w.busyUntil), replay.Prize{Before: w.balance}, replay.Viewing{Auto: true}})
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
