package scene

import (
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/reveal"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/profile"
)

// usher stands in for the game's change of screens, and notes what was stored at each.
type usher struct {
	screen.Host
	store  *memoryStore
	routes []screen.Route
	stored *profile.Profile
}

func (u *usher) Open(to screen.Route)    { u.routes, u.stored = append(u.routes, to), u.store.profile }
func (u *usher) Restart(to screen.Route) { u.Open(to) }

func (k *keeper) ushered() *usher {
	u := &usher{Host: k.ctx.Host, store: k.store}
	k.ctx.Host = u
	return u
}

// rewards gives those of the one reveal that has been opened since it was last asked.
func (u *usher) rewards(t testing.TB) []reveal.Reward {
	t.Helper()
	if len(u.routes) != 1 {
		t.Fatalf("%d screens were opened, want one reveal", len(u.routes))
	}
	shown := u.routes[0].(screen.Reveal)
	u.routes = nil
	return shown.Rewards
}

// dropChests queues chests of 100 gold, 5 gems and a level 1 tower each.
func (k *keeper) dropChests(count int) {
	for range count {
		chest := loot.Chest{Coins: 100, Gems: 5, Card: loot.Card{Attribute: kind.Fire, Star: 1}, TowerLevel: 1}
		k.g.Chests = append(k.g.Chests, defense.QueuedChest{Index: k.g.Tally.Chests, Chest: chest})
		k.g.Tally.Chests++
	}
	k.frames(1)
}

// fall brings the castle down at a time.
func (k *keeper) fall(seconds int) {
	k.g.Tick, k.g.Castle.HP, k.g.Over = sim.Tick(seconds)*sim.TicksPerSecond, 0, true
	k.wait(4)
}

func TestChestIsPaidOnceAndStoredBeforeItsReveal(t *testing.T) {
	k := siegeKeeper(t)
	u := k.ushered()
	k.dropChests(4)
	if k.ticksIn(0.5) == 0 || len(u.routes) > 0 {
		t.Fatal("a chest interrupted the fight")
	}
	k.click(ui.Named("rewards"))
	first := u.rewards(t)[0]
	if first.Before != (profile.Balance{Coins: 30}) || first.After != (profile.Balance{Coins: 130, Gems: 5}) || u.stored.Balance != (profile.Balance{Gems: 5}) {
		t.Errorf("the reveal goes from %v to %v, with %v stored", first.Before, first.After, u.stored.Balance)
	}
	k.click(ui.Named("open-all"))
	if rest := u.rewards(t); len(rest) != 1 || rest[0].After != (profile.Balance{Coins: 430, Gems: 20}) || u.stored.Opened != 4 {
		t.Errorf("open all shows %+v, with %d chests stored as opened", rest, u.stored.Opened)
	}
	k.press('C')
	k.wantSaid("Beat a boss to win a chest")
	k.leave(1)
	if p := k.store.profile; p.Gems != 20 || len(p.Vault) != 0 || len(k.g.Bench) != 4 {
		t.Errorf("in the end: %d gems, %d chests in the Vault, %d towers", p.Gems, len(p.Vault), len(k.g.Bench))
	}
}

func TestChestWaitsForRoomOnTheBench(t *testing.T) {
	k := siegeKeeper(t)
	u := k.ushered()
	k.g.Gold = defense.MaxBench - 1
	for range defense.MaxBench - 1 {
		_ = k.g.Apply(defense.Summon())
	}
	k.dropChests(3)
	k.click(ui.Named("open-all"))
	k.wantSaid("The bench is full: merge or discard")
	if got := u.rewards(t)[0].After.Gems; got != 5 || len(k.g.Chests) != 2 {
		t.Errorf("%d gems were paid and %d chests wait, want 5 and 2", got, len(k.g.Chests))
	}
}

func TestEveryEndOfARunKeepsItsChestsAndRecord(t *testing.T) {
	easel := easeltest.Open(t)
	for name, end := range map[string]func(k *keeper){
		"the castle falls": func(k *keeper) { k.fall(77) },
		"giving up": func(k *keeper) {
			k.press('P')
			k.wait(0.25)
			k.click(ui.Named("give-up"))
			if k.run.Ended() {
				t.Error("one click gave up")
			}
			k.click(ui.Named("give-up"))
		},
	} {
		k := newKeeper(t, easel, calmConfig(), siegeRun)
		k.dropChests(2)
		k.g.Tick = 77 * sim.TicksPerSecond
		end(k)
		for range 2 { // and leaving the screen afterwards adds nothing
			if p := k.store.profile; p == nil || len(p.Vault) != 2 || p.Best(defense.Siege) != 77 {
				t.Fatalf("%s: stored %+v", name, p)
			}
			k.leave(1)
		}
	}
}

func TestBotsAndCustomRulesPayNothing(t *testing.T) {
	easel := easeltest.Open(t)
	custom, err := rules.Builtin(defense.Siege)
	if err != nil {
		t.Fatal(err)
	}
	for _, player := range []string{"", bot.Novice} {
		config, route := calmConfig(), siegeRun
		if route.Bot = player; player == "" {
			config.CustomRules.Defense = custom
		}
		k := newKeeper(t, easel, config, route)
		k.ushered()
		k.dropChests(2)
		k.press('C')
		k.g.Tally.Bosses = 1
		k.fall(700)
		if p := k.ctx.Profile; k.store.profile != nil || p.Gems != 0 || len(p.Vault)+len(p.Medals)+len(p.Records)+p.HighestLevel != 0 {
			t.Errorf("bot %q: the profile became %+v", player, p)
		}
	}
}

func TestLevelPromotionsCollapseAndMedalsQueue(t *testing.T) {
	k := siegeKeeper(t)
	u := k.ushered()
	k.ctx.Profile.HighestLevel = 2
	for range 16 {
		k.benched(1, kind.Plain)
	}
	k.press('A')
	k.g.Tally.Bosses = 1
	k.press('C')
	shown := u.rewards(t)
	if len(shown) != 2 || u.stored.HighestLevel != 5 {
		t.Fatalf("%d reveals, with level %d stored; want a promotion to 5 and a medal", len(shown), u.stored.HighestLevel)
	}
	if medal, ok := shown[1].Medal(); !ok || medal != profile.FirstBoss {
		t.Errorf("the second reveal is not the first boss's medal")
	}
}

func TestFifthStarIsAPromotion(t *testing.T) {
	k := siegeKeeper(t)
	u := k.ushered()
	id := k.placed(1, kind.Plain, 500, 380)
	k.inspect(id)
	k.g.Tower(id).Star, k.g.Tower(id).Time = 4, 8000
	k.click(timeTab)
	k.click(ui.ID{Name: "buy-time", N: int(defense.UpStar)})
	k.press('C')
	if shown := u.rewards(t); len(shown) != 2 || !u.stored.HasMedal(profile.FiveStars) {
		t.Errorf("%d reveals and the medals %v, want a promotion and Five Stars", len(shown), u.stored.Medals)
	}
}

func TestGameOverOffersABeatenRecordAndAnotherRun(t *testing.T) {
	config := calmConfig()
	config.Profile.Finish(defense.Classic, 60, profile.Facts{})
	k := newKeeper(t, easeltest.Open(t), config, screen.Run{Mode: defense.Classic})
	u := k.ushered()
	k.fall(61)
	k.click(ui.Named("honours"))
	if shown := u.rewards(t); len(shown) != 2 {
		t.Errorf("%d reveals, want the record and its medal", len(shown))
	}
	k.press(gfx.KeyEnter)
	if len(u.routes) != 1 || u.routes[0] != (screen.Title{Mode: defense.Classic}) {
		t.Errorf("Enter went to %v", u.routes)
	}
}
