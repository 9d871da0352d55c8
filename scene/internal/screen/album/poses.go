package album

import (
	"mergekeep/scene/internal/screen"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/mode"
	"mergekeep/sim/profile"
)

// Poses lists the screen's typical states. In portrait, those that pick a thing show its close-up.
func Poses() []screen.Pose {
	pose := func(name string, tab int, picked thing) screen.Pose {
		return screen.Pose{Name: name, Open: func(ctx *screen.Context) (screen.Screen, error) {
			explore(ctx.Profile)
			a := &album{tab: tab, lifted: picked != nil}
			a.picked[tab] = picked
			return a, nil
		}}
	}
	return []screen.Pose{
		pose("album", cardsTab, nil),
		pose("album-card", cardsTab, banner{Attribute: kind.Fire, Star: loot.MaxCardStar}),
		pose("album-buy", cardsTab, banner{Attribute: kind.Blood, Star: 2}),
		pose("album-relics", relicsTab, nil),
		pose("album-monsters", monstersTab, nil),
		pose("album-boss", monstersTab, species(defense.Cinderfist)),
		pose("album-unmet", monstersTab, species(defense.Vexwing)),
		pose("album-reactions", reactionsTab, nil),
		pose("medals", medalsTab, nil),
		pose("records", recordsTab, nil),
	}
}

// explore makes up a few wins, and the things met on the way to them.
func explore(p *profile.Profile) {
	const topRank = 5
	for rank := 1; rank <= topRank && len(p.Album) > 0; rank++ {
		for i, ground := range []profile.Theme{0, 1}[:1+(topRank-rank)/3] {
			p.Settle(profile.Result{
				Run: p.BeginRun(0), Course: mode.NewCourse(defense.Siege, 2, ground.String(), rank), Banner: p.Album[(len(p.Album)-1+(topRank-rank)*3+i)%len(p.Album)],
				Score: int64(1130 - 47*rank - 90*i), Facts: profile.Facts{Victory: true, Waves: 12, Kills: 1},
			})
		}
	}
	p.Dust = 120
	for i, r := range siege().Relics {
		if i%3 != 1 && (r.Rarity < kind.Epic || i%2 == 0) {
			p.MeetRelic(r.ID)
		}
	}
	p.MeetRelic("wizard_hat")
	for _, s := range []defense.Species{
		defense.Snaggle, defense.Rattler, defense.Wobbler, defense.Croak, defense.Moaner, defense.Tusker,
		defense.Grond, defense.Flitter, defense.Gourdling, defense.Cinderfist, defense.Pincher,
	} {
		p.MeetMonster(s)
	}
	for _, r := range []defense.Reaction{defense.Wildfire, defense.Steam, defense.Bounce} {
		p.MeetReaction(r)
	}
}
