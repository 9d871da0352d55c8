// Package quarry is the falling-block game: stones drop into a well, and full rows clear.
//
// Commands go in through [Game.Apply], time passes through [Game.Step], and state and events come
// out. Views read the exported [State] and never write it. The same rules, seed and commands give
// the same run on every platform.
package quarry

import (
	"slices"

	"mergekeep/sim"
	"mergekeep/sim/loot"
)

// Logic is the newest version of this package's behaviour. Old replays must play as they did, so a
// new mechanic raises it, and is switched on by rules that older files lack. The state that it needs
// goes in [State], tagged with the new number as [sim.Hasher] describes.
const Logic = 2

// Game is one run. Its queries never allocate and never change it.
type Game struct {
	// Rules is shared with clones, and must not change during the run.
	Rules *Rules
	// Logic is the version of behaviour that the run began under.
	Logic int
	State

	intervals  []int // by level from 1, down to the shortest; shared with clones
	events     []Event
	eventCount uint64 // in this tick, commands included
}

// Room for the busiest tick and for a long queue of chests, so that ticks do not allocate.
const (
	roomForEvents = 16
	roomForChests = 128
)

// New starts a run, with its first stone in the well and that stone's spawn in Events. The rules
// must be valid, as those of assets/rules are.
func New(rules *Rules, seed uint64) *Game { return NewWithLogic(rules, seed, rules.Logic()) }

// NewWithLogic is New for a replay, which names the version of logic that it was played under.
func NewWithLogic(rules *Rules, seed uint64, logic int) *Game {
	g := &Game{Rules: rules, Logic: logic, intervals: rules.Fall.intervals(), events: make([]Event, 0, roomForEvents)}
	g.Seed, g.Level = seed, rules.StartLevel
	g.Bag, g.Roller = Bag{Stream: sim.NewStream(seed, "stones")}, loot.NewRoller(seed)
	g.Chests = make([]QueuedChest, 0, roomForChests)
	for i := range g.Next {
		g.Next[i] = g.Bag.deal()
	}
	g.spawn(g.takeNext())
	return g
}

// Step runs one tick. It does nothing once the run is over.
func (g *Game) Step() {
	g.events = g.events[:0]
	if g.Over {
		return
	}
	g.Tick++
	g.eventCount = 0

	if g.grounded() {
		g.rest()
	} else {
		g.fall()
	}
	if g.Rules.IsTimed() && !g.Over {
		g.countDown()
	}
	if g.Tick >= maxTicks && !g.Over {
		g.end()
	}
}

// Events gives what the latest Step or Apply caused, in order. The next call of either reuses the
// slice, so copy the events that you keep.
func (g *Game) Events() []Event { return g.events }

var hasher = sim.NewHasher[State]()

// Hash fingerprints all the State that the run's logic has.
func (g *Game) Hash() sim.Hash { return hasher.Sum(&g.State, g.Logic) }

// Ghost is the falling stone where a hard drop would set it.
func (g *Game) Ghost() Piece { return g.Well.landing(g.Piece) }

// grounded reports whether the falling stone can fall no further, so that its lock delay runs.
func (g *Game) grounded() bool { return !g.Well.fits(g.Piece.moved(0, 1)) }

// IntervalMillis is how long a stone takes to fall a row at the present level.
func (g *Game) IntervalMillis() int { return g.intervals[min(g.Level, len(g.intervals))-1] }

// RowsToLevel is how many more rows raise the level and drop a chest.
func (g *Game) RowsToLevel() int { return g.Rules.RowsPerLevel - g.Lines%g.Rules.RowsPerLevel }

// Clone gives an independent copy that will play out the same.
func (g *Game) Clone() *Game {
	c := &Game{events: make([]Event, 0, roomForEvents)}
	c.CopyFrom(g)
	return c
}

// CopyFrom makes g a clone of another game, in the memory that g has already.
func (g *Game) CopyFrom(other *Game) {
	chests, events := g.Chests[:0], g.events[:0]
	*g = *other
	g.Chests = append(slices.Grow(chests, cap(other.Chests)), other.Chests...)
	g.events = events
	g.events = append(g.events, other.events...)
}

func (g *Game) earn(points int) { g.Points = min(g.Points+points, maxPoints) }

func (g *Game) end() {
	g.Over = true
	event := g.emit(EventGameOver)
	event.Points, event.Finished = g.Score(), g.Finished
}
