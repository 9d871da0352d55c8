package bot

import (
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/quarry"
	"mergekeep/sim/replay"
)

// Record lets the bot of a name play a game of any kind, from its start, and gives the replay.
func Record(name string, start *replay.Replay, game replay.Simulation, until sim.Tick) (*replay.Replay, error) {
	if g, ok := game.(replay.Quarry); ok {
		mason, err := NewMason(name, start.Seed)
		if err != nil {
			return nil, err
		}
		return mason.Record(start, g.Game, until), nil
	}
	player, err := New(name, start.Seed)
	if err != nil {
		return nil, err
	}
	return player.Record(start, game.(replay.Defense).Game, until), nil
}

// Record is Play that gives the run's replay. The game must stand where from stops.
func (b *Bot) Record(from *replay.Replay, g *defense.Game, until sim.Tick) *replay.Replay {
	return record(from, replay.Defense{Game: g}, until, func() (replay.Command, bool) {
		command, ok := b.Next(g)
		return replay.FromDefense(command), ok
	})
}

// Record is Play that gives the run's replay. The game must stand where from stops.
func (m *Mason) Record(from *replay.Replay, g *quarry.Game, until sim.Tick) *replay.Replay {
	return record(from, replay.Quarry{Game: g}, until, func() (replay.Command, bool) {
		command, ok := m.Next(g)
		return replay.FromQuarry(command), ok
	})
}

// record stops early if the replay is full, which is the only refusal that a bot's command can meet.
func record(from *replay.Replay, game replay.Simulation, until sim.Tick, next func() (replay.Command, bool)) *replay.Replay {
	recorder := replay.NewRecorder(from, game)
	for tick := from.Ticks; !game.Ended() && tick < until; tick++ {
		if command, ok := next(); ok && recorder.Do(command) != nil {
			break
		}
		recorder.Step()
	}
	return recorder.Snapshot()
}
