package bot

import (
	"fmt"

	"mergekeep/sim"
	"mergekeep/sim/quarry"
)

// Mason plays one run of Quarry with a player's keys. The same bot, seed and rules always play the same.
type Mason struct {
	// KeepChests leaves chests in the queue, for a screen that opens them itself.
	KeepChests bool

	hand
	keys    []quarry.Op // that are left of the plan
	stones  int         // that had set when the bot last looked
	due     sim.Tick
	whim    sim.Stream
	scratch quarry.Game
}

// hand is how well a mason plays. The zero hand presses nothing.
type hand struct {
	look, pace sim.Tick // before a stone's first key, and between its keys
	holds      bool
	builds     bool // for four-row clears, and at first for spins
	error      int  // the most that it misjudges a place by
}

var (
	noviceHand = hand{look: 70, pace: 25, error: 750}
	expertHand = hand{look: 18, pace: 10, holds: true, builds: true}
)

// NewMason gives the Quarry bot called Idle, Novice or Expert.
func NewMason(name string, seed uint64) (*Mason, error) {
	m := &Mason{stones: -1, whim: sim.NewStream(seed, "bot")}
	switch name {
	case Idle:
	case Novice:
		m.hand = noviceHand
	case Expert:
		m.hand = expertHand
	default:
		return nil, fmt.Errorf("unknown bot %q for quarry: use %s, %s or %s", name, Idle, Novice, Expert)
	}
	return m, nil
}

// Next gives the bot's key at this tick, if it has one. The game will accept it. Next only reads
// the game; ask once a tick.
func (m *Mason) Next(g *quarry.Game) (quarry.Command, bool) {
	if m.stones != g.Tally.Stones {
		m.stones, m.keys, m.due = g.Tally.Stones, nil, g.Tick+m.look
	}
	if m.pace == 0 || g.Over || g.Tick < m.due {
		return quarry.Command{}, false
	}
	m.due = g.Tick + m.pace
	if len(m.keys) == 0 {
		if len(g.Chests) > 0 && !m.KeepChests {
			return quarry.OpenChest(g.Chests[0].Index), true
		}
		m.keys = m.choose(g)
	}
	var key quarry.Op
	key, m.keys = nextKey(g, m.keys)
	command := quarry.Press(key)
	return command, g.Check(command) == quarry.Allowed
}

// Play runs the game until it is over or has reached a tick. If watch is not nil, it gets the
// events of every command and step.
func (m *Mason) Play(g *quarry.Game, until sim.Tick, watch func([]quarry.Event)) {
	for !g.Over && g.Tick < until {
		if command, ok := m.Next(g); ok && g.Apply(command) == nil && watch != nil {
			watch(g.Events())
		}
		g.Step()
		if watch != nil {
			watch(g.Events())
		}
	}
}
