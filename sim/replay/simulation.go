package replay

import (
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/loot"
)

// Simulation is a game of any kind, as a replay drives it.
type Simulation interface {
	// Do carries out a command, or refuses it and changes nothing. Any value is safe.
	Do(Command) error
	// Opens gives the chest that a command would open, if any, and its index among the run's.
	Opens(Command) (index int, chest loot.Chest, ok bool)
	// Step runs one tick.
	Step()
	// Fork gives an independent copy that will play out the same.
	Fork() Simulation
	Ended() bool
	Score() int
	Hash() sim.Hash
}

// Defense is a run of Siege or Classic as a Simulation.
type Defense struct{ *defense.Game }

// FromDefense gives the stored form of a command. The order of its arguments is part of the format.
func FromDefense(c defense.Command) Command {
	var on int32
	if c.On {
		on = 1
	}
	return Command{Op: uint8(c.Op), Args: [...]int32{
		int32(c.ID), int32(c.Target), int32(c.Index), int32(c.Count), int32(c.Upgrade), int32(c.Currency),
		int32(c.X), int32(c.Y), int32(c.Priority), on,
	}}
}

// Do applies a command that FromDefense made.
func (d Defense) Do(c Command) error { return d.Apply(toDefense(c)) }

// Opens looks in the queue of chests.
func (d Defense) Opens(c Command) (index int, chest loot.Chest, ok bool) {
	if command := toDefense(c); command.Op == defense.OpOpenChest {
		for i := range d.Chests {
			if queued := &d.Chests[i]; queued.Index == command.Index {
				return queued.Index, queued.Chest, true
			}
		}
	}
	return 0, loot.Chest{}, false
}

func toDefense(c Command) defense.Command {
	a := &c.Args
	return defense.Command{
		Op: defense.Op(c.Op), ID: defense.ID(a[0]), Target: defense.ID(a[1]), Index: int(a[2]), Count: int(a[3]),
		Upgrade: defense.Upgrade(a[4]), Currency: defense.Currency(a[5]), X: int(a[6]), Y: int(a[7]),
		Priority: defense.Priority(a[8]), On: a[9] != 0,
	}
}

// Fork clones the game.
func (d Defense) Fork() Simulation { return Defense{d.Clone()} }

// Ended reports whether the castle has fallen.
func (d Defense) Ended() bool { return d.Over }
