package bot

import (
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/replay"
)

// Record is Play that gives the run's replay. The game must stand where from stops.
func (b *Bot) Record(from *replay.Replay, g *defense.Game, until sim.Tick) *replay.Replay {
	recorder := replay.NewRecorder(from, replay.Defense{Game: g})
	for !g.Over && g.Tick < until {
		if command, ok := b.Next(g); ok {
			_ = recorder.Do(replay.FromDefense(command)) // Next has checked it, and a bot is too slow to fill a replay
		}
		recorder.Step()
	}
	return recorder.Snapshot()
}
