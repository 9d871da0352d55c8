package quarry

import (
	"mergekeep/sim"
	"mergekeep/sim/kind"
)

// EventKind is what happened. Each constant lists the fields that it sets besides ID, Tick, Level and Piece.
type EventKind uint8

// The kinds of event. When a stone sets they come in this order: hard drop, lock, clear or spin, level,
// chest drop, and then spawn or game over.
const (
	EventSpawn       EventKind = iota + 1
	EventMove                  // From: left or right
	EventTurn                  // From, Spin; a kick shows in X and Y
	EventFall                  // From: a row by its own weight
	EventSoftDrop              // From, Points
	EventHardDrop              // From, Count (rows fallen), Points
	EventHold                  // Piece is the stone put by, where it was; a spawn follows
	EventLock                  // Stack (before any clear)
	EventClear                 // Count (rows), Cleared, Points, Streak, Stack (after it), Feats
	EventLevel                 // Level is the new one
	EventChestDrop             // Index, Tier
	EventChestOpened           // Index, Tier
	EventGameOver              // Points (the score), Finished
	EventSpin                  // Spin, Points: a spin that cleared no row
	EventCountdown             // Count (the seconds left of a timed run)
)

// Event is something that happened. It holds all that is needed to draw and sound it later,
// without looking at the state.
type Event struct {
	// ID is unique in the run and rises; a replay gives the same ids.
	ID    uint64
	Tick  sim.Tick
	Kind  EventKind
	Level int
	// Piece is the falling stone after the event, and From the same before it.
	Piece, From Piece

	Count, Points int
	Streak        int // stones in a row that have cleared, this one included
	Stack         int // rows high
	Cleared
	Feats
	Finished bool

	Index int
	Tier  kind.Tier
}

// Feats is what a clear earned a bonus for. A feat that the rules pay nothing for is left out.
type Feats struct {
	Spin Spin
	// Combo counts the stones in a row that cleared before this one.
	Combo int
	// BackToBack counts the hard clears in a row before this one, if it is hard too.
	BackToBack int
	// ClearedWell is true if no stone is left.
	ClearedWell bool
}

// Cleared is the rows of a clear, top first. Event.Count says how many are real.
type Cleared struct {
	Rows  [StoneCells]int // where they stood, before anything was lowered
	Cells [StoneCells]Row
}

// eventCountBits is the part of an event's id that counts within its tick.
const eventCountBits = 32

// emit adds an event for the caller to fill in, before the next emit.
func (g *Game) emit(what EventKind) *Event {
	g.eventCount++
	g.events = append(g.events, Event{ID: uint64(g.Tick)<<eventCountBits | g.eventCount, Tick: g.Tick, Kind: what, Level: g.Level, Piece: g.Piece})
	return &g.events[len(g.events)-1]
}

func (g *Game) emitChest(what EventKind, queued QueuedChest) {
	event := g.emit(what)
	event.Index, event.Tier = queued.Index, queued.Chest.Tier
}
