package opening

import (
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/view/reveal"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/profile"
)

// Poses is the showcase, and the reveals that no sample gives: a whole Vault at once, and a record.
func Poses() []screen.Pose {
	settled := func(ctx *screen.Context, reward reveal.Reward) screen.Screen {
		r := &rewards{Reveal: screen.Reveal{Rewards: []reveal.Reward{reward}}}
		r.next(ctx)
		r.show.Skip(0)
		return r
	}
	return []screen.Pose{
		{Name: "showcase", Open: func(ctx *screen.Context) (screen.Screen, error) {
			return NewShowcase(ctx, screen.Showcase{Start: reveal.Sample{Tier: kind.Legendary, Seed: 1}}), nil
		}},
		{Name: "open-all", Open: func(ctx *screen.Context) (screen.Screen, error) {
			var receipts []profile.Receipt
			for len(ctx.Profile.Vault) > 0 {
				receipt, err := ctx.Profile.Open(0)
				if err != nil {
					return nil, err
				}
				receipts = append(receipts, receipt)
			}
			return settled(ctx, reveal.Chests(receipts...)), nil
		}},
		{Name: "record", Open: func(ctx *screen.Context) (screen.Screen, error) {
			best := ctx.Profile.Best(defense.Siege)
			return settled(ctx, reveal.NewRecord(reveal.Record{Mode: defense.Siege, Previous: best, Score: best + 83}, ctx.Profile.Balance)), nil
		}},
	}
}
