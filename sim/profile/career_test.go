package profile_test

import (
	"slices"
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/mode"
	"mergekeep/sim/profile"
)

func siegeRules(t *testing.T) *defense.Rules {
	t.Helper()
	set, err := rules.OfSeason(defense.Siege, 2)
	if err != nil {
		t.Fatal(err)
	}
	return set.Defense
}

func TestTheProfileAgreesWithTheBuiltInRules(t *testing.T) {
	r, p := siegeRules(t), profile.New(1)
	if _, relics := p.Progress(profile.Antiquarian); relics != len(r.Relics) || r.TopRank() != profile.TopRank || len(r.Maps) != profile.ThemeCount {
		t.Errorf("the rules have %d relics, %d ranks and %d maps", len(r.Relics), r.TopRank(), len(r.Maps))
	}
	for _, m := range r.Maps {
		if choice, ok := profile.ChoiceOf(defense.Setup{Map: m.Name}); !ok || choice.Map.String() != m.Theme {
			t.Errorf("the map %s is not named after its theme", m.Name)
		}
	}
}

func TestIfWonForeseesAWinAndChangesNothing(t *testing.T) {
	p := profile.New(1)
	got := p.IfWon(siegeRules(t), profile.Choice{Map: profile.Desert}.Setup(), false)
	if got.Rank != 2 || got.Earned.Coins != 500 || !slices.Equal(got.Medals, []profile.Medal{profile.Champion, profile.DesertFox}) || p.OpenRank() != 1 || p.Coins != 0 {
		t.Errorf("foresaw %+v, and left %+v", got, p)
	}
}

// career is a made-up player with a real profile. A coin toss decides each Siege in place of a battle.
type career struct {
	*profile.Profile
	rules         *defense.Rules
	luck          sim.Stream
	runs, seconds int
}

// unlocked counts what a player can use: ranks, banners, maps and bought skins. Medals are left out.
func (c *career) unlocked() int { return c.OpenRank() + len(c.Album) + len(c.Themes) + len(c.Skins) }

// choose takes the highest rank, the maps in turn, and the banner that has won least.
func (c *career) choose() profile.Choice {
	choice := profile.Choice{Rank: c.OpenRank()}
	if turn := profile.Theme(c.runs % profile.ThemeCount); c.HasTheme(turn) {
		choice.Map = turn
	}
	if len(c.Album) > 0 {
		choice.Banner = slices.MinFunc(c.Album, func(a, b loot.Card) int { return c.BestRankWith(a) - c.BestRankWith(b) })
	}
	return choice
}

// playRun loses in the second half of the waves, or wins and lasts two more. Each wave that is outlasted drops a chest.
func (c *career) playRun() (pennant bool) {
	choice, last := c.choose(), c.rules.VictoryWave()
	won, waves := c.luck.Below(2) == 0, c.luck.Between(last/2, last)
	if won {
		waves = last + 2
	}
	run, roller := c.BeginRun(0), loot.NewRoller(uint64(c.luck.Below(1<<30)))
	for i := range waves - 1 {
		c.Pay(run, i, roller.RollForRun(c.rules.Chests, loot.Spoils{SummonLevel: 1}))
	}
	seconds := (2*waves - 1) * c.rules.WaveLength().Seconds() / 2
	settled := c.Settle(profile.Result{
		Run: run, Course: mode.NewCourse(defense.Siege, 2, choice.Map.String(), choice.Rank), Banner: choice.Banner, Score: int64(seconds),
		Facts: profile.Facts{Survived: seconds, Waves: waves, Kills: 1, Victory: won},
	})
	c.runs, c.seconds = c.runs+1, c.seconds+seconds
	c.spend()
	return settled.Pennant != profile.PlainSkin
}

// spend turns all gems into chests, all dust into cards, and all coins into the cheapest map or skin.
func (c *career) spend() {
	for c.BuyChest() == nil {
		_, _ = c.Open(0)
	}
	for i := range profile.AlbumSize {
		_, _ = c.BuyCard(loot.Card{Attribute: kind.Attribute(1 + i%7), Star: 1 + i/7}) // It refuses what is owned or too dear.
	}
	for ware, ok := c.NextWare(); ok && ware.Price() <= c.Coins; ware, ok = c.NextWare() {
		_ = c.BuyTheme(ware.Theme)
		for slot := range profile.Slot(profile.SlotCount) {
			_ = c.Wear(slot, ware.Skin)
		}
	}
}

// The figures that this logs with -v are those of docs/progress.md.
func TestAPlayerWhoWinsHalfTheTimeAlwaysHasSomethingToGain(t *testing.T) {
	const players, firstRuns, soldSkins, hour = 50, 10, 10, 3600
	r, figures := siegeRules(t), map[string][]int{}
	for seed := range uint64(players) {
		c := &career{Profile: profile.New(seed), rules: r, luck: sim.NewStream(seed, "career")}
		noteOnce := func(name string, done bool, value int) {
			if done && len(figures[name]) == int(seed) {
				figures[name] = append(figures[name], value)
			}
		}
		for c.seconds < 50*hour {
			before := c.unlocked()
			pennant := c.playRun()
			noteOnce("first run that unlocks nothing", c.unlocked() == before && !pennant, c.runs)
			noteOnce("first run that unlocks a pennant at most", c.unlocked() == before, c.runs)
			noteOnce("unlocked in the first runs", c.runs == firstRuns, c.unlocked()-1)
			noteOnce("runs to every map", len(c.Themes) == profile.ThemeCount-1, c.runs)
			noteOnce("runs to a skin", len(c.Skins) > 0, c.runs)
			noteOnce("runs to every banner", len(c.Album) == profile.AlbumSize, c.runs)
			noteOnce("runs to the top rank", c.OpenRank() == profile.TopRank, c.runs)
		}
		noteOnce("runs in 50 hours", true, c.runs)
		noteOnce("skins left after 50 hours", true, soldSkins-len(c.Skins))
		for _, ok := c.NextWare(); ok; _, ok = c.NextWare() {
			c.playRun()
		}
		noteOnce("hours to every skin", true, c.seconds/hour)
		if err := c.Validate(); err != nil {
			t.Fatal(err)
		}
	}
	for name, values := range figures {
		slices.Sort(values)
		t.Logf("%s: median %d, from %d to %d", name, values[len(values)/2], values[0], values[len(values)-1])
	}
	if dry := figures["first run that unlocks nothing"]; dry[0] <= firstRuns {
		t.Errorf("the players' first runs that unlock nothing are %v", dry)
	}
	if left := figures["skins left after 50 hours"]; left[0] == 0 {
		t.Error("a player had nothing left to buy after 50 hours")
	}
}
