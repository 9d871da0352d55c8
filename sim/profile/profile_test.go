package profile

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mergekeep/sim"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
)

var (
	rareChest  = loot.Chest{Tier: kind.Rare, Coins: 150, Gems: 12, Card: loot.Card{Attribute: kind.Fire, Star: 2}}
	siegeChest = loot.Chest{
		Tier: kind.Epic, Coins: 5000, Gems: 30, Card: loot.Card{Attribute: kind.Wall, Star: 3},
		TowerLevel: 7, Items: [loot.MaxItems]loot.Item{{Kind: kind.Oil, Percent: 40}},
	}
)

func TestPayGivesAReceiptAndACardIsNewOnce(t *testing.T) {
	p := New(1)
	run := p.BeginRun(1000)
	for i, want := range []Receipt{
		{Chest: rareChest, After: Balance{150, 12}, NewCard: true},
		{Chest: rareChest, Before: Balance{150, 12}, After: Balance{300, 24}},
	} {
		if got := p.Pay(run, i, rareChest); !reflect.DeepEqual(got, want) {
			t.Errorf("chest %d: got %+v, want %+v", i, got, want)
		}
	}
}

func TestASiegeChestsCoinsStayWithTheRunUnlessItIsStashed(t *testing.T) {
	p := New(1)
	run := p.BeginRun(1000)
	if got := p.Pay(run, 0, siegeChest).After; got != (Balance{0, 30}) {
		t.Errorf("opened in the run: %+v", got)
	}
	p.Stash(run, 1, siegeChest)
	if got, err := p.Open(0); err != nil || got.After != (Balance{250, 60}) || got.Chest.PaysRun() {
		t.Errorf("opened in the Vault: %+v, %v", got, err)
	}
	if _, err := p.Open(0); !errors.Is(err, errNoChest) {
		t.Errorf("an empty Vault gives %v", err)
	}
}

func TestBalancesSaturate(t *testing.T) {
	p := New(1)
	p.Balance = Balance{sim.MaxAmount - 1, sim.MaxAmount - 1}
	if got := p.Pay(1, 0, rareChest).After; got != (Balance{sim.MaxAmount, sim.MaxAmount}) {
		t.Errorf("got %+v", got)
	}
}

func TestGemsBuyChestsAndTheTenthIsAtWorstLegendary(t *testing.T) {
	p := New(7)
	p.Gems = 50*200 + 49
	for range 200 {
		if err := p.BuyChest(); err != nil {
			t.Fatal(err)
		}
	}
	if err := p.BuyChest(); !errors.Is(err, errGems) || p.Gems != 49 || len(p.Vault) != 200 {
		t.Fatalf("got %v with %d gems and %d chests", err, p.Gems, len(p.Vault))
	}
	dry := 0
	for i, chest := range p.Vault {
		if dry++; chest.Tier == kind.Legendary {
			dry = 0
		}
		if dry >= 10 {
			t.Fatalf("chest %d is the tenth without a Legendary", i)
		}
	}
	if p.UntilPity() != 10-dry {
		t.Errorf("UntilPity is %d after %d dry chests", p.UntilPity(), dry)
	}
}

func TestAFullVaultLosesNothing(t *testing.T) {
	p := New(1)
	p.Vault, p.Gems = slices.Repeat([]loot.Chest{rareChest}, VaultSize), 100
	if err := p.BuyChest(); !errors.Is(err, ErrVaultFull) || p.Gems != 100 {
		t.Errorf("buying gives %v and leaves %d gems", err, p.Gems)
	}
	if p.Stash(1, 0, rareChest); len(p.Vault) != VaultSize || p.Balance != (Balance{150, 112}) {
		t.Errorf("stashing leaves %d chests and %+v", len(p.Vault), p.Balance)
	}
}

func TestAThemeIsBoughtOnce(t *testing.T) {
	p := New(1)
	p.Coins = 700
	if err := p.UseTheme(Snow); !errors.Is(err, errCoins) || p.Theme != Meadow {
		t.Errorf("snow gives %v and leaves %v", err, p.Theme)
	}
	for _, theme := range []Theme{Desert, Meadow, Desert} {
		if err := p.UseTheme(theme); err != nil || p.Theme != theme || p.Coins != 100 {
			t.Errorf("%v gives %v and leaves %v, with %d coins", theme, err, p.Theme, p.Coins)
		}
	}
}

func TestTheLedgerStaysSmallAndClosesOldRuns(t *testing.T) {
	p := New(1)
	var runs []RunID
	for range ledgerRuns + 10 {
		run := p.BeginRun(5) // a stuck clock
		runs = append(runs, run)
		for index := range 20 {
			p.Pay(run, index, rareChest)
		}
	}
	if len(p.Paid.Runs) != ledgerRuns || p.Paid.Runs[0].Ahead != nil || p.Validate() != nil {
		t.Errorf("the ledger has %d runs, from %+v; %v", len(p.Paid.Runs), p.Paid.Runs[0], p.Validate())
	}
	for _, run := range runs {
		if !p.Pay(run, 3, rareChest).Repeat {
			t.Fatalf("run %d was paid twice", run)
		}
	}
	if want := int64(ledgerRuns+10) * 20 * 12; p.Gems != want {
		t.Errorf("%d gems, want %d", p.Gems, want)
	}
}

// The model is a plain set of the chests handed in, and a count of what they hold.
func TestEveryChestIsPaidExactlyOnceThroughAnyPlayAndReloads(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, handedIn := New(1), map[[2]int]bool{}
		handIn := func(t *rapid.T, give func(RunID, int) bool) {
			key := [2]int{rapid.IntRange(1, 3).Draw(t, "run"), rapid.IntRange(0, 6).Draw(t, "index")}
			if owed := give(RunID(key[0]), key[1]); owed == handedIn[key] {
				t.Fatalf("chest %v: owed is %v", key, owed)
			}
			handedIn[key] = true
		}
		t.Repeat(map[string]func(*rapid.T){
			"pay":   func(t *rapid.T) { handIn(t, func(r RunID, i int) bool { return !p.Pay(r, i, rareChest).Repeat }) },
			"stash": func(t *rapid.T) { handIn(t, func(r RunID, i int) bool { return p.Stash(r, i, rareChest) }) },
			"open":  func(t *rapid.T) { _, _ = p.Open(rapid.IntRange(-1, 2).Draw(t, "place")) },
			"reload": func(t *rapid.T) {
				data, err := json.Marshal(p)
				p = &Profile{}
				if err := errors.Join(err, json.Unmarshal(data, p)); err != nil {
					t.Fatal(err)
				}
			},
			"": func(t *rapid.T) {
				if held := int(p.Gems)/12 + len(p.Vault); held != len(handedIn) || p.Validate() != nil {
					t.Fatalf("%d chests' worth for %d handed in; %v", held, len(handedIn), p.Validate())
				}
			},
		})
	})
}

func TestCloneSharesNothing(t *testing.T) {
	build := func() *Profile {
		p := New(1)
		p.Pay(1, 2, rareChest)
		p.Pay(1, 4, rareChest)
		p.Stash(1, 6, rareChest)
		p.Finish("siege", 10, Facts{Bosses: 1})
		return p
	}
	p := build()
	clone := p.Clone()
	p.Pay(1, 1, siegeChest)
	_, _ = p.Open(0)
	p.MarkSeen(FirstBoss)
	p.Finish("siege", 20, Facts{})
	if !reflect.DeepEqual(clone, build()) {
		t.Errorf("the clone changed to %+v", clone)
	}
}

func TestValidateRefusesWhatPlayCannotMake(t *testing.T) {
	for name, spoil := range map[string]func(*Profile){
		"debt":              func(p *Profile) { p.Coins = -1 },
		"a run's chest":     func(p *Profile) { p.Vault = []loot.Chest{siegeChest} },
		"a plain card":      func(p *Profile) { p.Album = []loot.Card{{Star: 1}} },
		"a five-star card":  func(p *Profile) { p.Album = []loot.Card{{Attribute: kind.Fire, Star: 5}} },
		"a card twice":      func(p *Profile) { p.Album = []loot.Card{rareChest.Card, rareChest.Card} },
		"an unearned medal": func(p *Profile) { p.Unseen = []Medal{Champion} },
		"an unbought theme": func(p *Profile) { p.Theme = Snow },
		"a jumbled ledger":  func(p *Profile) { p.Paid = Ledger{Newest: 9, Runs: []RunPaid{{Run: 2}, {Run: 1}}} },
	} {
		p := New(1)
		if spoil(p); p.Validate() == nil {
			t.Errorf("%s passes", name)
		}
	}
}
