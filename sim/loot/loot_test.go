package loot_test

import (
	"encoding/json"
	"testing"

	"mergekeep/sim"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
)

var spoils = loot.Spoils{Gold: 350, SummonLevel: 7, ItemValue: loot.Span{Min: 3, Max: 45}, NeedleValue: loot.Span{Min: 3, Max: 10}}

func TestTiersKeepTheirOddsAndPayTheirRow(t *testing.T) {
	rules, roller := loot.Standard(), loot.NewRoller(1)
	rules.Pity = 1000
	var count [kind.TierCount]int
	cards := map[loot.Card]bool{}
	for range 100_000 {
		c := roller.Roll(rules, kind.Common)
		count[c.Tier]++
		cards[c.Card] = true
		want := loot.Chest{
			Tier: c.Tier, Coins: []int64{100, 150, 250, 400}[c.Tier], Gems: []int64{5, 12, 30, 80}[c.Tier],
			Card: loot.Card{Attribute: max(c.Card.Attribute, kind.Water), Star: int(c.Tier) + 1},
		}
		if c != want || c.PaysRun() {
			t.Fatalf("got %+v, want %+v", c, want)
		}
	}
	for tier, want := range []int{50_000, 30_000, 15_000, 5_000} {
		if off := count[tier] - want; off < -600 || off > 600 {
			t.Errorf("%v came %d times, want about %d", kind.Tier(tier), count[tier], want)
		}
	}
	if len(cards) != 28 {
		t.Errorf("%d different cards, want 28", len(cards))
	}
}

func TestTheTenthChestWithoutALegendaryIsOne(t *testing.T) {
	rules, roller := loot.Standard(), loot.NewRoller(1)
	rules.Common.Odds, rules.Legendary.Odds = 55*sim.One, 0
	for n := 1; n <= 30; n++ {
		left := roller.UntilPity(rules)
		if got := roller.Roll(rules, kind.Common).Tier; (got == kind.Legendary) != (n%10 == 0) || left != 10-(n-1)%10 {
			t.Errorf("chest %d is %v, with %d said to go", n, got, left)
		}
	}
}

func TestALuckyLegendaryRestartsThePityCount(t *testing.T) {
	roller := loot.Roller{Dry: 5}
	if c := roller.Roll(loot.Standard(), kind.Legendary); c.Tier != kind.Legendary || roller.Dry != 0 {
		t.Errorf("got %v, with a count of %d", c.Tier, roller.Dry)
	}
}

func TestARunsChestHoldsGoldATowerAndItems(t *testing.T) {
	rules, roller := loot.Standard(), loot.NewRoller(2)
	for range 5000 {
		c := roller.RollForRun(rules, spoils)
		if c.Coins != []int64{350, 525, 875, 1400}[c.Tier] || c.TowerLevel != 8+int(c.Tier) || c.ItemCount() != []int{1, 2, 2, 3}[c.Tier] {
			t.Fatalf("got %+v", c)
		}
		for _, item := range c.Items[:c.ItemCount()] {
			low, high := 10*(int(c.Tier)+1), 45
			if item.Kind == kind.Needle {
				low, high = []int{4, 6, 8, 9}[c.Tier], 10
			}
			if item.Percent < low || item.Percent > high {
				t.Fatalf("a %v chest holds %+v", c.Tier, item)
			}
		}
		want := loot.Chest{Tier: c.Tier, Coins: []int64{100, 150, 250, 400}[c.Tier], Gems: c.Gems, Card: c.Card}
		if got := rules.ForVault(c); got != want {
			t.Fatalf("in the Vault it is %+v, want %+v", got, want)
		}
	}
}

func TestAStoredRollerGoesOnWithTheSameChests(t *testing.T) {
	type stored struct {
		Roller loot.Roller
		Chest  loot.Chest
	}
	before := stored{Roller: loot.NewRoller(3)}
	before.Chest = before.Roller.RollForRun(loot.Standard(), spoils)
	text, err := json.Marshal(before)
	if err != nil {
		t.Fatal(err)
	}
	var after stored
	if err := json.Unmarshal(text, &after); err != nil || after != before {
		t.Errorf("%s came back as %+v, %v", text, after, err)
	}
}
