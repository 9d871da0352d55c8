package profile

import (
	"reflect"
	"slices"
	"testing"

	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/mode"
)

var fireTwo = loot.Card{Attribute: kind.Fire, Star: 2}

// wonAt is a new run that was won at the twelfth wave.
func wonAt(p *Profile, c Choice) Result {
	return Result{Run: p.BeginRun(0), Course: mode.NewCourse("siege", 2, c.Map.String(), c.Rank), Banner: c.Banner, Score: 840, Facts: Facts{Waves: 12, Kills: 9, Victory: true}}
}

func TestEachModePaysByItsOwnMeasure(t *testing.T) {
	for name, c := range map[string]struct {
		rank  int
		facts Facts
		want  Balance
	}{
		"a Siege lost at wave 8":    {1, Facts{Waves: 8, Survived: 500, Kills: 900}, Balance{200, 8}},
		"a Siege won":               {1, Facts{Waves: 12, Kills: 900, Victory: true}, Balance{500, 27}},
		"a Siege won at rank 10":    {10, Facts{Waves: 12, Kills: 900, Victory: true}, Balance{950, 51}},
		"a Siege given up at once":  {1, Facts{Waves: 1, Survived: 2}, Balance{}},
		"five minutes of Classic":   {0, Facts{Survived: 300, Kills: 50}, Balance{125, 5}},
		"a day of Classic":          {0, Facts{Survived: 86_400, Kills: 50}, Balance{750, 30}},
		"41 rows of Quarry":         {0, Facts{Rows: 41}, Balance{75, 3}},
		"a Quarry run with no rows": {0, Facts{}, Balance{}},
	} {
		p := New(1)
		if got := p.Settle(Result{Run: p.BeginRun(0), Course: mode.Course{Rank: c.rank}, Facts: c.facts}); got.Earned != c.want || p.Balance != c.want {
			t.Errorf("%s earned %+v and left %+v, want %+v", name, got.Earned, p.Balance, c.want)
		}
	}
}

func TestARunIsPaidOnceHoweverOftenItEnds(t *testing.T) {
	p := New(1)
	first := p.BeginRun(0)
	for _, c := range []struct{ waves, coins int }{{4, 100}, {4, 100}, {2, 100}, {6, 150}} {
		if p.Settle(Result{Run: first, Facts: Facts{Waves: c.waves, Kills: 1}}); p.Coins != int64(c.coins) {
			t.Errorf("after an end at wave %d there are %d coins, want %d", c.waves, p.Coins, c.coins)
		}
	}
	for range ledgerRuns {
		p.Settle(Result{Run: p.BeginRun(0), Facts: Facts{Waves: 1, Kills: 1}})
	}
	before := p.Balance
	if p.Settle(Result{Run: first, Facts: Facts{Waves: 6, Kills: 1}}); p.Balance != before || p.Validate() != nil {
		t.Errorf("a run that the ledger has closed took %+v to %+v (%v)", before, p.Balance, p.Validate())
	}
}

func TestAWinOpensTheNextRankAndIsKeptByBannerAndMap(t *testing.T) {
	p := New(1)
	for _, c := range []struct {
		on         Choice
		daily, won bool
		want       Unlocks
	}{
		{Choice{Rank: 1}, false, false, Unlocks{}},
		{Choice{Rank: 1}, false, true, Unlocks{Rank: 2, BannerBest: true, MapBest: true}},
		{Choice{Rank: 1, Banner: fireTwo}, false, true, Unlocks{BannerBest: true}},
		{Choice{Map: Snow, Rank: 3, Banner: fireTwo}, true, true, Unlocks{Rank: 3}},
		{Choice{Map: Desert, Rank: 10}, false, true, Unlocks{Rank: 10, BannerBest: true, MapBest: true}},
		{Choice{Map: Desert, Rank: 4}, false, true, Unlocks{}},
	} {
		r := wonAt(p, c.on)
		r.Daily, r.Victory = c.daily, c.won
		if got := p.Settle(r).Unlocks; got != c.want {
			t.Errorf("%+v opened %+v", c, got)
		}
	}
	got := []int{p.OpenRank(), p.BestRankWith(loot.Card{}), p.BestRankWith(fireTwo), p.BestRankOn(Meadow), p.BestRankOn(Desert), p.BestRankOn(Snow)}
	if !slices.Equal(got, []int{10, 10, 1, 1, 10, 0}) || p.BestOn(mode.NewCourse("siege", 2, "snow", 3)) != 0 {
		t.Errorf("the ranks are %v, and the records %v", got, p.Records)
	}
}

func TestOnlyWhatIsOpenCanBeChosen(t *testing.T) {
	p, wanted := New(1), Choice{Map: Desert, Rank: 2, Banner: fireTwo}
	for _, unlock := range []func(){
		func() { p.Settle(wonAt(p, Choice{Rank: 1})) },
		func() { p.Pay(p.BeginRun(0), 0, loot.Chest{Coins: 100, Card: fireTwo}) },
		func() { _ = p.BuyTheme(Desert) },
	} {
		if p.Choose(wanted) == nil || p.LastChoice() != (Choice{Rank: 1}) {
			t.Fatalf("chose %+v too soon", p.LastChoice())
		}
		unlock()
	}
	if err := p.Choose(wanted); err != nil || p.LastChoice() != wanted || p.Coins != 0 {
		t.Errorf("got %v and %+v, with %d coins left", err, p.LastChoice(), p.Coins)
	}
}

func TestAMissedDayEndsTheStreakAndTakesNothingElse(t *testing.T) {
	p := New(1)
	for _, day := range []int64{100, 101, 101, 102, 104, 101, 105} {
		p.Settle(Result{Run: p.BeginRun(0), Daily: true, Day: day})
	}
	if want := (Streak{Last: 105, Length: 2, Best: 3, Total: 5}); p.Daily != want {
		t.Errorf("got %+v, want %+v", p.Daily, want)
	}
	if d := p.Daily; d.On(105) != 2 || d.On(106) != 2 || d.On(107) != 0 || !d.Played(105) || d.Played(106) || d.Played(103) {
		t.Errorf("%+v is read wrongly", d)
	}
}

func TestDuplicatesBuyAMissingCardAndThenTurnToCoins(t *testing.T) {
	p, missing := New(1), loot.Card{Attribute: kind.Wall, Star: 1}
	for i := range 11 {
		if _, err := p.BuyCard(missing); err == nil {
			t.Fatalf("bought a card with %d dust", p.Dust)
		}
		p.Pay(1, i, loot.Chest{Card: fireTwo})
	}
	if _, err := p.BuyCard(missing); err != nil || p.Dust != 0 || !p.HasBanner(missing) {
		t.Fatalf("ten duplicates gave %v, %d dust and %v", err, p.Dust, p.Album)
	}
	for i := range AlbumSize { // Its two duplicates give 15 dust.
		p.Pay(2, i, loot.Chest{Card: loot.Card{Attribute: kind.Attribute(1 + i%7), Star: 1 + i/7}})
	}
	p.Pay(3, 0, loot.Chest{Card: loot.Card{Attribute: kind.Wall, Star: 4}})
	if p.Dust != 0 || p.Coins != 15+40 {
		t.Errorf("a full album has %d dust and %d coins", p.Dust, p.Coins)
	}
}

func TestASkinIsPaidForOnceAndFitsOneSlot(t *testing.T) {
	p := New(1)
	p.Coins = 2500
	before := p.Clone()
	if p.Wear(CastleSlot, GiftChest) == nil || p.Wear(CastleSlot, OasisCastle) == nil || !reflect.DeepEqual(p, before) {
		t.Fatalf("a refusal left %+v", p)
	}
	for _, skin := range []Skin{GiftChest, PlainSkin, GiftChest} {
		if err := p.Wear(ChestSlot, skin); err != nil || p.Outfit != (Outfit{Chest: skin}) || p.Coins != 0 {
			t.Errorf("%v gave %v and %+v, with %d coins", skin, err, p.Outfit, p.Coins)
		}
	}
}

func TestFinishedRunsEarnPennantsAndTheLatestFliesUnlessAnotherWasChosen(t *testing.T) {
	p := New(1)
	first := wonAt(p, Choice{})
	if p.Settle(Result{Run: p.BeginRun(0)}).Pennant != PlainSkin || p.Wear(PennantSlot, SproutPennant) == nil {
		t.Error("a run that was given up at once earned a pennant")
	}
	if got := []Skin{p.Settle(first).Pennant, p.Settle(first).Pennant, p.Settle(wonAt(p, Choice{})).Pennant, p.Outfit.Pennant}; !slices.Equal(got, []Skin{SproutPennant, PlainSkin, CrossPennant, CrossPennant}) {
		t.Errorf("one run twice, another, and the castle have %v", got)
	}
	if err := p.Wear(PennantSlot, SproutPennant); err != nil || p.Settle(wonAt(p, Choice{})).Pennant != HeartPennant || p.Outfit.Pennant != SproutPennant {
		t.Errorf("got %v, and the castle flies %v", err, p.Outfit.Pennant)
	}
}

func TestValidateRefusesProgressThatPlayCannotReach(t *testing.T) {
	for name, spoil := range map[string]func(*Profile){
		"negative dust":           func(p *Profile) { p.Dust = -1 },
		"an eleventh rank":        func(p *Profile) { p.RanksCleared = 11 },
		"a five-star banner":      func(p *Profile) { p.Wins = []Choice{{Banner: loot.Card{Attribute: kind.Fire, Star: 5}}} },
		"a locked map":            func(p *Profile) { p.Choice.Map = Snow },
		"a streak above its best": func(p *Profile) { p.Daily.Length = 1 },
		"a relic met twice":       func(p *Profile) { p.Met.Relics = []string{"anchor", "anchor"} },
		"an unpaid skin":          func(p *Profile) { p.Outfit.Chest = MimicChest },
		"a chest on the castle":   func(p *Profile) { p.Skins, p.Outfit.Castle = []Skin{MimicChest}, MimicChest },
	} {
		p := New(1)
		if spoil(p); p.Validate() == nil {
			t.Errorf("%s passed", name)
		}
	}
}
