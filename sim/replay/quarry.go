package replay

import (
	"mergekeep/sim/loot"
	"mergekeep/sim/quarry"
)

// Quarry is a run of Quarry as a Simulation.
type Quarry struct{ *quarry.Game }

// FromQuarry gives the stored form of a command.
func FromQuarry(c quarry.Command) Command {
	stored := Command{Op: uint8(c.Op)}
	stored.Args[0] = int32(c.Index)
	return stored
}

func toQuarry(c Command) quarry.Command {
	return quarry.Command{Op: quarry.Op(c.Op), Index: int(c.Args[0])}
}

// Do applies a command that FromQuarry made.
func (q Quarry) Do(c Command) error { return q.Apply(toQuarry(c)) }

// Opens looks in the queue of chests.
func (q Quarry) Opens(c Command) (index int, chest loot.Chest, ok bool) {
	for i := range q.Chests {
		if queued := &q.Chests[i]; toQuarry(c) == quarry.OpenChest(queued.Index) {
			return queued.Index, queued.Chest, true
		}
	}
	return 0, loot.Chest{}, false
}

// Fork clones the game.
func (q Quarry) Fork() Simulation { return Quarry{q.Clone()} }

// Ended reports whether the well has filled.
func (q Quarry) Ended() bool { return q.Over }
