package rules

import (
	"context"

	"mergekeep/sim/replay"
)

// NewGame gives the game at a replay's start.
//
// Deprecated: Use replay.Start with the set's Rules.
func (s Set) NewGame(r *replay.Replay) replay.Simulation { return replay.Start(s.Rules(), r.Summary) }

// Play gives a player at a replay's start.
//
// Deprecated: Use replay.Play with [Carried].
func Play(r *replay.Replay) (*replay.Player, error) { return replay.Play(r, Carried) }

// Verify reruns a replay.
//
// Deprecated: Use replay.Verify with [Carried].
func Verify(ctx context.Context, r *replay.Replay) error { return replay.Verify(ctx, r, Carried) }
