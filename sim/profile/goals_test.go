package profile

import (
	"slices"
	"testing"

	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
)

func TestEachWayToPlayHasItsThreshold(t *testing.T) {
	reactions := func(steam, shatter, wildfire, bounce int) Facts {
		return Facts{Roads: RoadFacts{Reactions: [...]int{0, steam, shatter, wildfire, bounce}}}
	}
	won := func(towers, hurt, casts int) Facts {
		return Facts{Roads: RoadFacts{Won: true, MostTowers: towers, MostHurt: hurt, Casts: casts}}
	}
	roads := func(f RoadFacts) Facts { return Facts{Roads: f} }
	quarry := func(f QuarryFacts) Facts { return Facts{Quarry: f} }
	for medal, c := range map[Medal]struct{ short, enough Facts }{
		Kindred:       {roads(RoadFacts{Kindred: 5}), roads(RoadFacts{Kindred: 6})},
		FewAndMighty:  {won(6, 50, 1), won(5, 50, 1)},
		CloseCall:     {won(9, 74, 1), won(9, 75, 1)},
		Unscathed:     {won(9, 5, 1), won(9, 4, 1)},
		NoMagic:       {won(9, 50, 1), won(9, 50, 0)},
		Overtime:      {roads(RoadFacts{Overtime: 3}), roads(RoadFacts{Overtime: 4})},
		Steamer:       {reactions(499, 0, 0, 0), reactions(500, 0, 0, 0)},
		Shatterer:     {reactions(0, 249, 0, 0), reactions(0, 250, 0, 0)},
		Firestarter:   {reactions(0, 0, 149, 0), reactions(0, 0, 150, 0)},
		StoneSkipper:  {reactions(0, 0, 0, 4999), reactions(0, 0, 0, 5000)},
		Alchemist:     {reactions(100, 100, 99, 100), reactions(100, 100, 100, 100)},
		ChainReaction: {roads(RoadFacts{Chain: 2}), roads(RoadFacts{Chain: 3})},
		MatchedSet:    {roads(RoadFacts{RelicSet: 3}), roads(RoadFacts{RelicSet: 4})},
		Stonecutter:   {quarry(QuarryFacts{Fours: 2}), quarry(QuarryFacts{Fours: 3})},
		Spinner:       {quarry(QuarryFacts{Spins: 4}), quarry(QuarryFacts{Spins: 5})},
		Landslide:     {quarry(QuarryFacts{Combo: 4}), quarry(QuarryFacts{Combo: 5})},
		Sprinter:      {quarry(QuarryFacts{SprintSeconds: 121}), quarry(QuarryFacts{SprintSeconds: 120})},
	} {
		p := New(1)
		if short, enough := p.Observe(c.short), p.Observe(c.enough); short != nil || !slices.Equal(enough, []Medal{medal}) {
			t.Errorf("%v: got %v, then %v", medal, short, enough)
		}
	}
}

func TestMedalsForRanksMapsAndBannersComeWithTheWinThatCompletesThem(t *testing.T) {
	p, got := New(1), map[Medal]int{}
	for i := range AlbumSize { // Ranks rise to 10, maps take turns, and banners go column by column.
		on := Choice{Map: Theme(i % 3), Rank: min(i+1, 10), Banner: loot.Card{Attribute: kind.Attribute(1 + i%7), Star: 1 + i/7}}
		for _, medal := range p.Settle(wonAt(p, on)).Medals {
			got[medal] = i + 1
		}
	}
	for medal, want := range map[Medal]int{DesertFox: 2, SnowGuard: 3, Veteran: 3, Warlord: 6, StandardBearer: 7, Sovereign: 10, Conqueror: 12, Herald: 28} {
		if got[medal] != want {
			t.Errorf("%v came with win %d, want %d", medal, got[medal], want)
		}
	}
}

func TestProgressIsTheBestOfAnyRun(t *testing.T) {
	p := New(1)
	for _, c := range []struct{ kills, want int }{{0, 0}, {400, 400}, {30, 400}, {1200, 1000}} {
		p.Observe(Facts{Kills: c.kills})
		if reached, goal := p.Clone().Progress(Slayer); reached != c.want || goal != 1000 {
			t.Errorf("after %d kills it is %d of %d, want %d", c.kills, reached, goal, c.want)
		}
	}
}
