package rules

import (
	"context"
	"fmt"
	"slices"

	"mergekeep/sim/defense"
	"mergekeep/sim/replay"
)

// official is the hash of every set of rules that a release has had built in. Only append.
var official = []string{
	"95c482808153a6f281766e0b79fe8711c9e99d3a50f0fd7060898931b61270ee", // Siege
	"a46b16e1cc20f22163248a9d00c6e6adf80cc66e86cf0ec2652cb1de75956672", // Classic
}

// Rankable reports whether a person finished the run under official rules. Verify says whether it is true.
func Rankable(s replay.Summary) bool {
	return s.Bot == "" && s.Ending != replay.Unfinished && slices.Contains(official, s.RulesHash)
}

// NewReplay gives the replay of a run that has yet to begin, for a replay.Recorder.
func NewReplay(rules *defense.Rules, seed uint64) *replay.Replay {
	text := complete(rules)
	return &replay.Replay{Rules: text, Summary: replay.Summary{
		Mode: rules.Mode, Logic: defense.Logic, RulesHash: replay.HashRules(text), Seed: seed, Ending: replay.Unfinished,
	}}
}

// Play gives a player at a replay's start, under the replay's own rules and logic. A mode or a
// logic that this release lacks gives replay.ErrNewer.
func Play(r *replay.Replay) (*replay.Player, error) {
	if r.Mode != defense.Siege && r.Mode != defense.Classic || r.Logic > defense.Logic {
		return nil, replay.ErrNewer
	}
	rules, err := readComplete(r.Rules)
	if err != nil {
		return nil, fmt.Errorf("the replay is damaged: %w", err)
	}
	if rules.Mode != r.Mode {
		return nil, fmt.Errorf("the replay is damaged: its rules are not those of %s", r.Mode)
	}
	game := defense.New(rules, r.Seed)
	game.Logic = r.Logic
	return replay.NewPlayer(r, replay.Defense{Game: game}), nil
}

// Verify reruns a replay, and gives nil if it plays out as it says. If it does not, the error is a
// *replay.Mismatch. It stops within a tick of ctx being done.
func Verify(ctx context.Context, r *replay.Replay) error {
	player, err := Play(r)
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
