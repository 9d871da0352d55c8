package reveal

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mergekeep/assets/rules"
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/look"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/profile"
)

// Round lengths, so that the times below can be worked out by hand.
var testBeats = look.Beats{Idle: 1, Upgrade: 1, Charge: 1, Burst: 1, Hero: 4, Reveal: 2, Settle: 3, Collect: 1}

var siege, _ = rules.Builtin(defense.Siege)

func sample(subject Subject, tier kind.Tier) Reward {
	return Sample{subject, tier, 1}.Reward(siege, SampleBalance)
}

func TestSamplesHaveTheTierAskedFor(t *testing.T) {
	want := [SubjectCount]string{"chest", "medal", "promotion", "relicChest"}
	for subject := range Subject(SubjectCount) {
		for tier := range kind.Tier(kind.TierCount) {
			if got := sample(subject, tier); got.tier != tier || fmt.Sprintf("%T", got.subject) != "*reveal."+want[subject] {
				t.Errorf("subject %d at %v came as %T at %v", subject, tier, got.subject, got.tier)
			}
		}
	}
}

func TestTapTakesOneClickForEachBeat(t *testing.T) {
	// One for each upgrade, one to open, one to leave a hero, and one to collect.
	for tier, want := range []int{2, 3, 4, 6} {
		show, clicks := NewShow(sample(ChestSubject, kind.Tier(tier)), testBeats, false), 0
		for time := float32(0); time < show.End(); time += 20 {
			show.Click(time)
			clicks++
		}
		if clicks != want {
			t.Errorf("%v took %d clicks, want %d", kind.Tier(tier), clicks, want)
		}
	}
}

func TestAutoPlaysEverythingFromOneClick(t *testing.T) {
	show := NewShow(sample(ChestSubject, kind.Legendary), testBeats, true)
	show.Click(10)
	if want := float32(10 + 3*1 + 1 + 1 + 4 + 2 + 3 + 1); show.End() != want {
		t.Errorf("it ends at %v, want %v", show.End(), want)
	}
}

func TestSkipJumpsToTheSettledCardsInSilence(t *testing.T) {
	show := Unattended(sample(ChestSubject, kind.Epic), testBeats)
	show.Skip(3.5) // in the charge
	if !show.Prompting(3.5) || show.CanSkip(3.5) || show.Prompting(3.4) {
		t.Error("the prompt to collect should show from the skip on, and not before it")
	}
	cues := show.Cues(nil, 3.5, 30)
	if !slices.ContainsFunc(cues, func(c synth.Cue) bool { return c.Stop && c.Sound == synth.Charge }) ||
		slices.ContainsFunc(cues, func(c synth.Cue) bool { return c.Sound == synth.Burst }) {
		t.Errorf("want the charge stopped and no burst, got %v", cues)
	}
}

func TestAClickActsExactlyWhenThePromptShows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		reward := sample(Subject(rapid.IntRange(0, 2).Draw(t, "subject")), kind.Tier(rapid.IntRange(0, 3).Draw(t, "tier")))
		show := NewShow(reward, testBeats, rapid.Bool().Draw(t, "auto"))
		time := float32(0)
		for range 30 {
			time += float32(rapid.IntRange(0, 150).Draw(t, "wait")) / 100
			if rapid.IntRange(0, 12).Draw(t, "action") == 0 {
				show.Skip(time)
				continue
			}
			prompted, before := show.Prompting(time), show.plan(time)
			show.Click(time)
			if acted := show.plan(time) != before; acted != prompted {
				t.Fatalf("at %v the prompt was %v, but the click acted: %v", time, prompted, acted)
			}
		}
		for range 6 { // the most that any reveal needs
			time += 10
			show.Click(time)
		}
		if show.End() > time+1 {
			t.Fatalf("it is stuck until %v", show.End())
		}
	})
}

func TestLivePlayHearsTheCuesOfTheExport(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		reward := sample(Subject(rapid.IntRange(0, 2).Draw(t, "subject")), kind.Tier(rapid.IntRange(0, 3).Draw(t, "tier")))
		export := Unattended(reward, testBeats)
		want := export.Cues(nil, 0, export.End())

		fps := float32(rapid.SampledFrom([]int{10, 30, 60, 144}).Draw(t, "fps"))
		live := NewShow(reward, testBeats, true)
		var heard []synth.Cue
		for frame := float32(0); frame/fps < live.End(); frame++ {
			if frame == fps*testBeats.Idle {
				live.Click(frame / fps)
			}
			heard = live.Cues(heard, frame/fps, (frame+1)/fps)
		}
		order := func(a, b synth.Cue) int {
			return int(math.Round((a.At-b.At)*1e6))*10_000 + (int(a.Sound)-int(b.Sound))*100 + a.Step - b.Step
		}
		slices.SortFunc(want, order)
		if slices.SortFunc(heard, order); !slices.Equal(heard, want) {
			t.Fatalf("live play heard\n%v\nand the export has\n%v", heard, want)
		}
	})
}

func TestOneSummaryAddsUpEveryChest(t *testing.T) {
	var receipts []profile.Receipt
	for i := range int64(20) {
		receipts = append(receipts, profile.Receipt{
			Chest:  loot.Chest{Coins: 100, Gems: 5, Card: loot.Card{Attribute: kind.Fire, Star: 1}},
			Before: profile.Balance{Coins: 100 * i, Gems: 5 * i}, After: profile.Balance{Coins: 100 * (i + 1), Gems: 5 * (i + 1)},
		})
	}
	receipts[7].Chest.Tier, receipts[15].NewCard = kind.Epic, true
	r := Chests(receipts...)
	if r.tier != kind.Epic || r.Before != (profile.Balance{}) || r.After != (profile.Balance{Coins: 2000, Gems: 100}) {
		t.Errorf("%v, from %v to %v", r.tier, r.Before, r.After)
	}
	// Two cards of money, nine towers with the new one first, and the other eleven counted.
	c := r.subject.(*chest).cards
	if len(c) != 12 || c[0].amount != 2000 || c[1].amount != 100 || !c[2].isNew || c[3].tier != kind.Epic || c[11] != (card{kind: moreCard, amount: 11}) {
		t.Errorf("dealt %+v", c)
	}
}

func TestOnlyARunsChestPaysGold(t *testing.T) {
	for towerLevel, want := range []cardKind{coinCard, goldCard} {
		held := loot.Chest{Coins: 550, Card: loot.Card{Attribute: kind.Fire, Star: 1}, TowerLevel: towerLevel}
		c := Chests(profile.Receipt{Chest: held}).subject.(*chest)
		if c.cards[0].kind != want || c.traits().paysGold != (want == goldCard) {
			t.Errorf("a chest with a tower of level %d deals %+v", towerLevel, c.cards[0])
		}
	}
}
