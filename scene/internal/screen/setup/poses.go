package setup

import (
	"mergekeep/scene/internal/screen"
	"mergekeep/sim/board"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/mode"
	"mergekeep/sim/profile"
)

// Poses lists the screens' typical states.
func Poses() []screen.Pose {
	return []screen.Pose{
		{Name: "setup", Open: func(ctx *screen.Context) (screen.Screen, error) {
			show := defense.Setup{Map: "meadow", Rank: 4}
			for _, banner := range banners {
				if ctx.Profile.HasCard(banner) && ctx.Profile.RanksCleared < show.Rank-1 {
					win(ctx.Profile, banner)
				} else if ctx.Profile.HasCard(banner) {
					show.Banner = banner
				}
			}
			return New(ctx, screen.Setup{Show: show}), nil
		}},
		{Name: "setup-first", Open: func(ctx *screen.Context) (screen.Screen, error) {
			ctx.Profile = profile.New(1)
			return New(ctx, screen.Setup{}), nil
		}},
		{Name: "setup-locked", Open: func(ctx *screen.Context) (screen.Screen, error) {
			return New(ctx, screen.Setup{Show: defense.Setup{Map: "snow", Rank: 10, Banner: loot.Card{Attribute: kind.Blood, Star: 4}}}), nil
		}},
		{Name: "daily", Open: func(ctx *screen.Context) (screen.Screen, error) {
			const now, par = 1_773_500_000_000, 912 // an afternoon in March 2026
			ctx.Profile.Daily = profile.Streak{Last: int64(board.DayOf(now)) - 1, Length: 4, Best: 4, Total: 6}
			ctx.SetPar(board.DayOf(now).Seed(), par)
			return &briefing{clock: func(*screen.Context) int64 { return now }}, nil
		}},
	}
}

// win clears the highest open rank on the meadow.
func win(p *profile.Profile, banner loot.Card) {
	course := mode.NewCourse(defense.Siege, 2, "meadow", p.OpenRank())
	p.Settle(profile.Result{Run: p.BeginRun(0), Course: course, Banner: banner, Score: 900, Facts: profile.Facts{Victory: true, Waves: 12, Kills: 1}})
}
