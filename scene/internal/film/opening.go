package film

import (
	"cmp"
	"slices"

	"mergekeep/scene/internal/look"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/view/reveal"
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

// show plays the recorded clicks, with long waits trimmed, and clicks on if they run out. An Epic
// or a Legendary is what a clip is for, so it plays in full even if the player skipped it.
func (o *opening) show(lengths look.Beats) *reveal.Show {
	viewing := o.viewing
	if viewing.Skip != nil && o.tier() >= kind.Epic {
		viewing = replay.Viewing{Auto: true}
	}
	h := hand{show: reveal.NewShow(screen.RewardOf(o.prize, ""), lengths, viewing.Auto)}
	for _, click := range viewing.Clicks {
		if viewing.Skip != nil && *viewing.Skip < click {
			h.skip(*viewing.Skip)
			viewing.Skip = nil
		}
		h.click(inSeconds(click))
	}
	if viewing.Skip != nil {
		h.skip(*viewing.Skip)
	}
	for !h.done() {
		h.click(longAfter)
	}
	return h.show
}

func inSeconds(m replay.Millis) float32 { return float32(m) / 1000 }

// longAfter is a time that no reveal reaches unless it is waiting for a click.
const longAfter = 1e6

// hand gives a show its inputs. Recorded times come in, and less trimmed they are the show's.
type hand struct {
	show          *reveal.Show
	last, trimmed float32
}

// prompted is when the show next asks for a click, or else when it ends.
func (h *hand) prompted() float32 {
	const step = 1.0 / 128
	at := h.last
	for at < h.show.End() && !h.show.Prompting(at) {
		at += step
	}
	return at
}

func (h *hand) done() bool { return h.prompted() >= h.show.End() }

// reach moves on to a recorded time, or as near as patience with the prompt allows.
func (h *hand) reach(recorded, prompted float32) {
	const glance, read = 0.6, 1.5 // at a shut chest, and at the cards
	patience := float32(read)
	if h.show.CanSkip(prompted) {
		patience = glance
	}
	h.last = min(max(recorded-h.trimmed, h.last), prompted+patience)
	h.trimmed = max(h.trimmed, min(recorded, longAfter/2)-h.last)
}

func (h *hand) click(recorded float32) {
	prompted := h.prompted()
	h.reach(recorded, prompted)
	h.last = max(h.last, prompted) // the track rounds its times
	h.show.Click(h.last)
}

func (h *hand) skip(recorded replay.Millis) {
	h.reach(inSeconds(recorded), h.prompted())
	h.show.Skip(h.last)
}
