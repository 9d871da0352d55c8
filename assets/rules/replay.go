package rules

import (
	"context"
	"fmt"
	"slices"

	"mergekeep/sim/defense"
	"mergekeep/sim/quarry"
	"mergekeep/sim/replay"
)

// official is the hash of every set of rules that a release has had built in. Only append.
var official = []string{
	"95c482808153a6f281766e0b79fe8711c9e99d3a50f0fd7060898931b61270ee", // Siege
	"a46b16e1cc20f22163248a9d00c6e6adf80cc66e86cf0ec2652cb1de75956672", // Classic
	"cd5fd83fdba3f3d6d37d4b84e30f52a3f994c3ba5603c4c15682f100af1f5044", // Quarry
}

// Rankable reports whether a person finished the run under official rules. Verify says whether it is true.
func Rankable(s replay.Summary) bool {
	return s.Bot == "" && s.Ending != replay.Unfinished && slices.Contains(official, s.RulesHash)
}

// NewReplay gives the replay of a run that has yet to begin, for a replay.Recorder.
func (s Set) NewReplay(seed uint64) *replay.Replay {
	text := complete(s)
	return &replay.Replay{Rules: text, Summary: replay.Summary{
		Mode: s.Mode(), Logic: newestLogic[s.Mode()], RulesHash: replay.HashRules(text), Seed: seed, Ending: replay.Unfinished,
	}}
}

// NewReplay is [Set.NewReplay] for Siege and Classic.
func NewReplay(rules *defense.Rules, seed uint64) *replay.Replay {
	return Set{Defense: rules}.NewReplay(seed)
}

// NewGame gives the game at a replay's start: a replay.Defense or a replay.Quarry.
func (s Set) NewGame(r *replay.Replay) replay.Simulation {
	if s.Quarry != nil {
		game := quarry.New(s.Quarry, r.Seed)
		game.Logic = r.Logic
		return replay.Quarry{Game: game}
	}
	game := defense.New(s.Defense, r.Seed)
	game.Logic = r.Logic
	return replay.Defense{Game: game}
}

var newestLogic = map[string]int{defense.Siege: defense.Logic, defense.Classic: defense.Logic, quarry.Mode: quarry.Logic}

// Play gives a player at a replay's start, under the replay's own rules and logic. A mode or a
// logic that this release lacks gives replay.ErrNewer.
func Play(r *replay.Replay) (*replay.Player, error) {
	if !slices.Contains(Modes[:], r.Mode) || r.Logic > newestLogic[r.Mode] {
		return nil, replay.ErrNewer
	}
	rules, err := readComplete(r.Mode, r.Rules)
	if err != nil {
		return nil, fmt.Errorf("the replay is damaged: %w", err)
	}
	if rules.Mode() != r.Mode {
		return nil, fmt.Errorf("the replay is damaged: its rules are not those of %s", r.Mode)
	}
	return replay.NewPlayer(r, rules.NewGame(r)), nil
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
