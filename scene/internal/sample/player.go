// Package sample makes up the data that pictures of the screens show.
package sample

import (
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/mode"
	"mergekeep/sim/profile"
	"mergekeep/sim/quarry"
)

// Player is a profile a few evenings old, for pictures of the screens.
func Player() *profile.Profile {
	const seed, opened, waiting = 7, 24, 5
	p := profile.New(seed)
	run, roller := p.BeginRun(0), loot.NewRoller(seed)
	for i := range opened + waiting {
		if i < opened {
			p.Pay(run, i, roller.Roll(loot.Standard(), kind.Common))
		} else {
			p.Stash(run, i, roller.Roll(loot.Standard(), kind.Tier(i%kind.TierCount)))
		}
	}
	p.Finish(defense.Classic, 331, profile.Facts{Survived: 331, Kills: 60, Bosses: 1})
	p.Finish(defense.Siege, 754, profile.Facts{Survived: 754, Kills: 1400, Bosses: 7, TopLevel: 11, TopStar: 3})
	p.FinishOn(mode.NewCourse(defense.Siege, 2, "meadow", 1), 754, profile.Facts{})
	p.Finish(quarry.Mode, 48_260, profile.Facts{})
	p.FinishOn(mode.NewCourse(quarry.Mode, 2, "", 0), 61_940, profile.Facts{})
	p.FinishOn(mode.NewCourse(quarry.Sprint, 2, "", 0), int64(quarry.RaceScore(8_416)), profile.Facts{})
	for len(p.Unseen) > 0 {
		p.MarkSeen(p.Unseen[0])
	}
	return p
}
