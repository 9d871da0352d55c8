package rules

import (
	"slices"

	"mergekeep/sim/defense"
	"mergekeep/sim/mode"
	"mergekeep/sim/quarry"
	"mergekeep/sim/replay"
)

// edition is a set of rules that a release has had built in.
type edition struct {
	mode   string
	season int
	file   string
	// hash is the replay.HashRules of the rules' complete text.
	hash string
}

// editions only grows, and a released file never changes. A season has one set of rules, so a change
// of balance is a new season, with leaderboards of its own.
var editions = []edition{
	{defense.Siege, 1, "siege-1.toml", "95c482808153a6f281766e0b79fe8711c9e99d3a50f0fd7060898931b61270ee"},
	{defense.Siege, 2, "siege-2.toml", "d1d47a396c82d9b1f53cf35f8476bdcf34dd51712e41be8ac300f2e0324f3205"},
	{defense.Classic, 1, "classic.toml", "a46b16e1cc20f22163248a9d00c6e6adf80cc66e86cf0ec2652cb1de75956672"},
	{quarry.Mode, 1, "quarry.toml", "cd5fd83fdba3f3d6d37d4b84e30f52a3f994c3ba5603c4c15682f100af1f5044"},
	{quarry.Mode, 2, "quarry-2.toml", "525dbc4f30054260333d65b2ed3513381c39c0f775136aba1d91c3b233cc2245"},
	{quarry.Sprint, 2, "sprint.toml", "c1ced3b4499a024b2352e7f63a12ff2248b32d213d53dd88e2346c4bc6f83002"},
	{quarry.Blitz, 2, "blitz.toml", "37b84c76180bd88597130bc01e270acd99b94c5fa0333218e1eeb11ae77fc4c9"},
}

// Rankable reports whether a person finished the run under the official rules of its mode and
// season. Verifying the replay says whether that is true. A race ranks only if it reached its goal.
func Rankable(s replay.Summary) bool {
	if m, _ := mode.Named(s.Mode); m.Race && s.Score == 0 {
		return false
	}
	return s.Bot == "" && s.Ending != replay.Unfinished && slices.ContainsFunc(editions, func(e edition) bool {
		return e.mode == s.Mode && e.season == s.SeasonNumber() && e.hash == s.RulesHash
	})
}
