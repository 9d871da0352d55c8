package bot_test

import (
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
)

const minute sim.Tick = 60 * sim.TicksPerSecond

// start sets up a run of a mode's first season.
func start(tb testing.TB, mode, name string, seed uint64) (*defense.Game, *bot.Bot) {
	tb.Helper()
	set, err := rules.OfSeason(mode, 1)
	if err != nil {
		tb.Fatal(err)
	}
	player, err := bot.New(name, seed)
	if err != nil {
		tb.Fatal(err)
	}
	return defense.New(set.Defense, seed), player
}

type action struct {
	tick    sim.Tick
	command defense.Command
}

// record plays as a live game does, and fails if the game refuses the bot.
func record(tb testing.TB, g *defense.Game, player *bot.Bot, until sim.Tick) []action {
	tb.Helper()
	var actions []action
	for !g.Over && g.Tick < until {
		if command, ok := player.Next(g); ok {
			if err := g.Apply(command); err != nil {
				tb.Fatalf("tick %d: %+v: %v", g.Tick, command, err)
			}
			actions = append(actions, action{g.Tick, command})
		}
		g.Step()
	}
	return actions
}

func rerun(original *defense.Game, actions []action) *defense.Game {
	g := defense.New(original.Rules, original.Seed)
	for !g.Over && g.Tick < original.Tick {
		for ; len(actions) > 0 && actions[0].tick == g.Tick; actions = actions[1:] {
			_ = g.Apply(actions[0].command) // a refusal shows in the hash
		}
		g.Step()
	}
	return g
}

func TestCommandsAloneReproduceARun(t *testing.T) {
	for _, mode := range []string{defense.Siege, defense.Classic} {
		for _, name := range []string{bot.Novice, bot.Expert} {
			g, player := start(t, mode, name, 5)
			actions := record(t, g, player, 12*minute)
			if got := rerun(g, actions).Hash(); got != g.Hash() {
				t.Errorf("%s %s: the replay's hash is %v, the run's %v", mode, name, got, g.Hash())
			}
		}
	}
}

// BenchmarkReplaySiege replays the commands of the expert's first 20 minutes.
func BenchmarkReplaySiege(b *testing.B) {
	const length = 20 * minute
	g, player := start(b, defense.Siege, bot.Expert, 1)
	actions := record(b, g, player, length)
	if g.Tick != length {
		b.Fatalf("the run ended at %d s", g.Score())
	}
	for b.Loop() {
		if rerun(g, actions).Hash() != g.Hash() {
			b.Fatal("the replay differs from the run")
		}
	}
	b.ReportMetric(float64(b.N*length.Seconds())/b.Elapsed().Seconds(), "x-real-time")
}
