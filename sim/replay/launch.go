package replay

import (
	"errors"
	"fmt"

	"mergekeep/sim/defense"
	"mergekeep/sim/mode"
	"mergekeep/sim/quarry"
)

// RulesReader parses the rules that a replay carries. The simulation reads no TOML itself, so
// callers pass Carried from mergekeep/assets/rules.
type RulesReader func(*Replay) (mode.Rules, error)

// Start gives the game at a run's first tick: a [Defense] or a [Quarry].
func Start(rules mode.Rules, run Summary) Simulation {
	switch rules := rules.(type) {
	case *defense.Rules:
		return Defense{defense.NewWithLogic(rules, run.Seed, run.Logic)}
	case *quarry.Rules:
		return Quarry{quarry.NewWithLogic(rules, run.Seed, run.Logic)}
	}
	panic(fmt.Sprintf("replay: no game plays by %T", rules))
}

// Play gives a player at a replay's start, under the replay's own rules and logic. A mode, a logic
// or a version of rules that this release lacks gives ErrNewer.
func Play(r *Replay, read RulesReader) (*Player, error) {
	if fromNewerRelease(r.Mode, r.Logic) {
		return nil, ErrNewer
	}
	rules, err := read(r)
	switch {
	case errors.Is(err, ErrNewer):
		return nil, err
	case err != nil:
		return nil, fmt.Errorf("the replay is damaged: %w", err)
	}
	return NewPlayer(r, Start(rules, r.Summary)), nil
}

// Verify reruns a replay, and gives nil if it plays out as it says. If it does not, the error is a
// *Mismatch. It stops within a tick of ctx, a context.Context, being done.
func Verify(ctx interface{ Err() error }, r *Replay, read RulesReader) error {
	player, err := Play(r, read)
	if err != nil {
		return err
	}
	for player.Next(r.Ticks) {
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return player.Err()
}

func fromNewerRelease(modeName string, logic int) bool {
	m, known := mode.Named(modeName)
	return !known || logic > m.Logic
}
