// Package bot plays with a player's commands, at a player's pace: a [Bot] plays Siege and Classic, and a [Mason] Quarry.
//
// In a live game, ask once a tick:
//
//	if command, ok := b.Next(g); ok {
//		err = g.Apply(command)
//	}
//	g.Step()
//
// Without a display, [Bot.Play] is that loop.
package bot

import (
	"fmt"

	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// The bots' names.
const (
	Idle   = "idle"
	Novice = "novice"
	Expert = "expert"
	// Masher presses the buttons that need no thought, as fast as it likes. Quarry has none.
	Masher = "masher"
)

// The least time between two actions.
const (
	novicePace = 2 * sim.TicksPerSecond
	expertPace = 1 * sim.TicksPerSecond
	masherPace = sim.TicksPerSecond / 10
)

// Bot plays one run. The same bot, seed and rules always play the same.
type Bot struct {
	// Without is an attribute that the expert keeps off the field, or Plain.
	Without kind.Attribute
	// Favor is an attribute that the expert builds around on roads, or Plain.
	Favor kind.Attribute
	// Forgoes is a part of the game that the expert does without, if any.
	Forgoes Ablation
	// KeepChests leaves chests in the queue, for a screen that opens them itself.
	KeepChests bool

	decide func(*Bot, *defense.Game) defense.Command         // gives the zero Command to wait
	choose func(*Bot, *defense.Game, defense.RelicOffer) int // if nil, it takes the first
	pace   sim.Tick
	due    sim.Tick
	whim   sim.Stream

	queued []defense.Command // the rest of the masher's press of a button
	survey *survey           // the expert's, made at its first decision on roads
	spared []target          // room for aiming a spell
}

// New gives the bot called Idle, Novice, Expert or Masher.
func New(name string, seed uint64) (*Bot, error) {
	b := &Bot{whim: sim.NewStream(seed, "bot")}
	switch name {
	case Idle:
	case Novice:
		b.decide, b.pace = decideAsNovice, novicePace
	case Expert:
		b.decide, b.pace = decideAsExpert, expertPace
		b.choose = chooseAsWarden
	case Masher:
		b.decide, b.pace = decideAsMasher, masherPace
	default:
		return nil, fmt.Errorf("unknown bot %q: use %s, %s, %s or %s", name, Idle, Novice, Expert, Masher)
	}
	return b, nil
}

// Choose gives the place in a chest's offer of the relic that the bot takes, for defense.OpenChestFor.
func (b *Bot) Choose(g *defense.Game, offer defense.RelicOffer) int {
	switch {
	case b.choose == nil || offer.Count() == 0:
		return 0
	case b.Forgoes == Choice:
		return b.whim.Below(offer.Count())
	}
	return b.choose(b, g, offer)
}

// Next gives the bot's action at this tick, if it has one. The game will accept
// it. Next only reads the game, and gives at most one command a tick.
func (b *Bot) Next(g *defense.Game) (defense.Command, bool) {
	if g.Tick < b.due || b.decide == nil {
		return defense.Command{}, false
	}
	b.due = g.Tick + b.pace
	if len(g.Chests) > 0 && !b.KeepChests && b.Forgoes != Chests {
		if open := defense.OpenChestFor(g.Chests[0].Index, b.Choose(g, g.Chests[0].Offer)); allowed(g, open) {
			return open, true
		}
	}
	command := b.decide(b, g)
	return command, allowed(g, command)
}

// Play runs the game until it is over or has reached a tick. If watch is not
// nil, it gets the events of every command and step.
func (b *Bot) Play(g *defense.Game, until sim.Tick, watch func([]defense.Event)) {
	for !g.Over && g.Tick < until {
		if command, ok := b.Next(g); ok && g.Apply(command) == nil && watch != nil {
			watch(g.Events())
		}
		g.Step()
		if watch != nil {
			watch(g.Events())
		}
	}
}

func allowed(g *defense.Game, c defense.Command) bool { return g.Check(c) == defense.Allowed }

// wait is the decision to do nothing.
var wait defense.Command

// best gives the tower that scores highest, the earliest of equals, or nil if there are none.
func best(towers []defense.Tower, score func(*defense.Tower) int64) *defense.Tower {
	var top *defense.Tower
	var topScore int64
	for i := range towers {
		if s := score(&towers[i]); top == nil || s > topScore {
			top, topScore = &towers[i], s
		}
	}
	return top
}

// firstAllowed gives the first command that the game would accept, or wait.
func firstAllowed(g *defense.Game, commands ...defense.Command) defense.Command {
	for _, c := range commands {
		if allowed(g, c) {
			return c
		}
	}
	return wait
}
