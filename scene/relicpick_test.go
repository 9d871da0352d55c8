package scene

import (
	"reflect"
	"testing"

	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

// offered is a run with a stopped clock, in which chests wait. The first offers relics 1 to 3, the second 4 to 6, and so on.
func offered(t *testing.T, chests int) *keeper {
	k := newKeeper(t, easeltest.Open(t), calmConfig(), screen.Run{Mode: defense.Siege, Season: 2, Seed: 1})
	k.step = 0
	k.dropChests(chests)
	for i := range k.g.Chests {
		first := defense.RelicID(3*i + 1)
		k.g.Chests[i].Offer = defense.RelicOffer{first, first + 1, first + 2}
	}
	return k
}

func (k *keeper) heldRelics() (ids []defense.RelicID) {
	for _, held := range k.g.Relics {
		ids = append(ids, held.Relic)
	}
	return ids
}

func TestNothingChangesUntilARelicIsPicked(t *testing.T) {
	k := offered(t, 1)
	hash, owned := k.g.Hash(), k.ctx.Profile.Clone()
	for _, id := range k.g.Chests[0].Offer { // Seeing them puts them in the Album, which is the one change.
		owned.MeetRelic(k.g.Rules.Relic(id).ID)
	}
	unchanged := func(after string, screens int) {
		t.Helper()
		if len(k.stack) != screens || k.g.Hash() != hash || !reflect.DeepEqual(k.ctx.Profile.Clone(), owned) || len(k.Saved().Track.Reveals) > 0 {
			t.Fatalf("after %s: %d screens, relics %v, %d gems", after, len(k.stack), k.heldRelics(), k.ctx.Profile.Gems)
		}
	}
	k.click(ui.Named("rewards"))
	k.press('2')
	unchanged("a key before the offer", 2)
	k.click(ui.Named("skip"))
	k.press(gfx.KeySpace)
	k.press(gfx.KeyEnter)
	k.press('4')
	k.wait(10)
	unchanged("a skip, other keys and a wait", 2)
	k.press(gfx.KeyEscape)
	unchanged("Later", 1)

	k.click(ui.Named("rewards"))
	if _, settled := k.ctx.Find(ui.ID{Name: "relic"}); !settled {
		t.Error("an offer that was put off plays from its start again")
	}
	k.leave(2)
	unchanged("quitting", 0)
}

func TestAPickIsPaidStoredAndRecordedAtOnce(t *testing.T) {
	k := offered(t, 1)
	gold := k.g.Gold
	k.click(ui.Named("rewards"))
	k.click(ui.Named("skip"))
	k.step = 0.1
	k.frames(15)
	k.step = 0
	k.press('3')
	for _, when := range []string{"at the pick", "after quitting"} {
		reveals := k.Saved().Track.Reveals
		if !reflect.DeepEqual(k.heldRelics(), []defense.RelicID{3}) || k.g.Gold != gold+100 || k.store.profile.Gems != 5 || len(reveals) != 1 {
			t.Fatalf("%s: relics %v, %d gold, %d gems and %d reveals", when, k.heldRelics(), k.g.Gold, k.store.profile.Gems, len(reveals))
		}
		if r := reveals[0]; r.Pick.Slot != 2 || r.Pick.At < 1499 || r.Pick.At > 1501 || r.After.Coins != k.g.Gold || !r.Chests[0].NewCard {
			t.Errorf("%s: the track has %+v and %+v", when, r, r.Pick)
		}
		k.leave(1)
	}
}

func TestClickingThroughARevealDoesNotPick(t *testing.T) {
	k := offered(t, 2)
	// The first player clicks on a slow machine and then stops. The second moves to another card without stopping.
	for _, c := range []struct {
		frameSeconds, pause float64
		slot                int
		want                []defense.RelicID
	}{{0.5, 1, 1, []defense.RelicID{2}}, {0.15, 0, 2, []defense.RelicID{2, 6}}} {
		k.step = 0
		k.click(ui.Named("rewards"))
		k.step = c.frameSeconds
		for range 40 { // on the place of the middle card
			k.mouse(gfx.V(float32(k.width)/2, float32(k.height)*0.4), !k.in.Left.Down)
		}
		if _, settled := k.ctx.Find(ui.ID{Name: "relic"}); !settled || len(k.g.Relics) != len(c.want)-1 {
			t.Fatalf("settled: %v; relics: %v", settled, k.heldRelics())
		}
		k.wait(c.pause)
		if k.click(ui.ID{Name: "relic", N: c.slot}); !reflect.DeepEqual(k.heldRelics(), c.want) {
			t.Fatalf("the click that was meant left %v", k.heldRelics())
		}
		k.wait(3)
	}
}

func TestOpenAllAsksForEachPickInTurn(t *testing.T) {
	k := offered(t, 3)
	began := k.g.Tick
	k.click(ui.Named("open-all"))
	for _, slot := range []int{1, 0} {
		k.press(gfx.KeyEscape)
		k.wait(0.5)
		k.click(ui.ID{Name: "take", N: slot})
		k.wait(3.25)
	}
	k.press(gfx.KeyEscape)
	k.press(gfx.KeyEscape)
	if !reflect.DeepEqual(k.heldRelics(), []defense.RelicID{2, 4}) || len(k.g.Chests) != 1 || len(k.stack) != 1 || k.g.Tick != began {
		t.Errorf("relics %v, %d chests left, %d screens, at tick %d", k.heldRelics(), len(k.g.Chests), len(k.stack), k.g.Tick)
	}
}

func TestAFullBenchIsSaidBeforeTheOffer(t *testing.T) {
	k := offered(t, 1)
	for range defense.MaxBench {
		k.g.LastID++
		k.g.Bench = append(k.g.Bench, defense.Tower{TowerTag: defense.TowerTag{ID: k.g.LastID, Level: 1, Star: 1}})
	}
	k.click(ui.Named("rewards"))
	if k.wantSaid("The bench is full: merge or discard"); len(k.stack) != 1 {
		t.Error("the reveal began")
	}
}
