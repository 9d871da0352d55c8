package rules

import (
	"slices"

	"mergekeep/sim/defense"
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
	{defense.Siege, 2, "siege-2.toml", "a70ca0ff9e7db902abaf4fba7d21e9c164d8d504e76b2291308d24556bdeadfd"},
	{defense.Classic, 1, "classic.toml", "a46b16e1cc20f22163248a9d00c6e6adf80cc66e86cf0ec2652cb1de75956672"},
	{quarry.Mode, 1, "quarry.toml", "cd5fd83fdba3f3d6d37d4b84e30f52a3f994c3ba5603c4c15682f100af1f5044"},
}

// Rankable reports whether a person finished the run under the official rules of its mode and
// season. Verifying the replay says whether that is true.
func Rankable(s replay.Summary) bool {
	return s.Bot == "" && s.Ending != replay.Unfinished && slices.ContainsFunc(editions, func(e edition) bool {
		return e.mode == s.Mode && e.season == s.SeasonNumber() && e.hash == s.RulesHash
	})
}
