package replay

import (
	"fmt"

	"mergekeep/sim"
	"mergekeep/sim/profile"
)

// Mismatch is where a rerun first parts from what a replay says.
type Mismatch struct {
	// Tick is the first at which a difference shows, and Agreed the last whose hash was right.
	Tick, Agreed sim.Tick
	Cause        string
}

func (m *Mismatch) Error() string {
	return fmt.Sprintf("the rerun first differs at tick %d, and last agreed at tick %d: %s", m.Tick, m.Agreed, m.Cause)
}

// Player reruns a replay, and checks it as it goes.
type Player struct {
	replay *Replay
	game   Simulation
	tick   sim.Tick
	next   int // the action
	fault  error
}

// NewPlayer needs a game at its start, under the replay's rules, logic and seed.
func NewPlayer(r *Replay, game Simulation) *Player { return &Player{replay: r, game: game} }

// Game is the simulation, for reading.
func (p *Player) Game() Simulation { return p.game }

// Tick is how far the player has come.
func (p *Player) Tick() sim.Tick { return p.tick }

// Err is the *Mismatch that stopped the player, if any. The result is checked on reaching the end.
func (p *Player) Err() error { return p.fault }

// Fork gives an independent player at the same place.
func (p *Player) Fork() *Player {
	c := *p
	c.game = p.game.Fork()
	return &c
}

// Next does one command or one step on the way to a tick, so that the caller can look at the
// game's events in between. It reports false once it is at that tick with all its commands done,
// or at the end, or has met a mismatch.
//
//	for p.Next(tick) {
//		show(game.Events())
//	}
func (p *Player) Next(until sim.Tick) bool {
	r := p.replay
	switch {
	case p.fault != nil:
		return false
	case p.commandDue():
		p.act(r.Actions[p.next].Command)
	case p.tick == r.Ticks:
		p.checkResult()
		return false
	case p.tick >= until:
		return false
	default:
		p.step()
	}
	return p.fault == nil
}

func (p *Player) commandDue() bool {
	return p.next < len(p.replay.Actions) && p.replay.Actions[p.next].Tick == p.tick
}

// Resume plays a save to its end, calling watch after each command and step, and gives the
// recorder that goes on from there. It pays the profile for any opened chest that the profile has
// missed, so a crash loses none, whichever of the two files was written last.
func (p *Player) Resume(payee *profile.Profile, watch func()) (*Recorder, error) {
	for {
		if p.fault == nil && p.commandDue() {
			if index, chest, ok := p.game.Opens(p.replay.Actions[p.next].Command); ok {
				payee.Pay(p.replay.Run, index, chest)
			}
		}
		if !p.Next(MaxTicks) {
			break
		}
		watch()
	}
	if p.fault != nil {
		return nil, p.fault
	}
	return NewRecorder(p.replay, p.game), nil
}

func (p *Player) act(c Command) {
	p.next++
	if err := p.game.Do(c); err != nil {
		p.fail(fmt.Sprintf("command %d is refused (%v)", p.next, err))
	}
}

func (p *Player) step() {
	if p.game.Ended() {
		p.fail("the run is over, but the replay goes on")
		return
	}
	p.game.Step()
	p.tick++
	if p.tick%checkEvery == 0 && uint32(p.game.Hash()) != p.replay.Checks[p.tick/checkEvery-1] {
		p.fail("the state's hash is not the recorded one")
	}
}

func (p *Player) checkResult() {
	switch r := p.replay; {
	case p.game.Hash() != r.Hash:
		p.fail("the final hash is not the recorded one")
	case p.game.Score() != r.Score:
		p.fail(fmt.Sprintf("the score is %d, not %d", p.game.Score(), r.Score))
	case p.game.Ended() != (r.Ending == Over):
		p.fail(fmt.Sprintf("the run's ending is not %q", r.Ending))
	}
}

func (p *Player) fail(cause string) {
	p.fault = &Mismatch{Tick: p.tick, Agreed: max(0, p.tick-1) / checkEvery * checkEvery, Cause: cause}
}
