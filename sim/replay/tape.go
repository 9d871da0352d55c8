package replay

import "mergekeep/sim"

// Keyframes are this far apart, or farther if a run would else have more than mostKeyframes.
const (
	keyframeEvery = 2 * sim.TicksPerSecond
	mostKeyframes = 256
)

// Tape lets a replay be entered at any tick. Its scout runs through the replay once, checking it
// and leaving keyframes.
type Tape struct {
	scout     *Player
	every     sim.Tick
	keyframes []*Player
}

// NewTape makes a player that has not moved yet its scout.
func NewTape(scout *Player) *Tape {
	return &Tape{scout, max(keyframeEvery, scout.replay.Ticks/mostKeyframes+1), []*Player{scout.Fork()}}
}

// Scan is the scout's [Player.Next], towards the end.
func (t *Tape) Scan() bool {
	moved := t.scout.Next(MaxTicks)
	if moved && t.scout.tick == t.every*sim.Tick(len(t.keyframes)) {
		t.keyframes = append(t.keyframes, t.scout.Fork())
	}
	return moved
}

// Before gives a new player at the last keyframe so far that is not past a tick.
func (t *Tape) Before(tick sim.Tick) *Player {
	return t.keyframes[min(int(max(tick, 0)/t.every), len(t.keyframes)-1)].Fork()
}
