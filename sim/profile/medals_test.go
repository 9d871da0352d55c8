package profile

import (
	"reflect"
	"slices"
	"testing"

	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
)

func TestEachRunMedalHasItsThresholdAndComesOnce(t *testing.T) {
	for medal, c := range map[Medal]struct{ short, enough Facts }{
		FirstBoss: {Facts{}, Facts{Bosses: 1}},
		Merger:    {Facts{TopLevel: 9}, Facts{TopLevel: 10}},
		Survivor:  {Facts{Survived: 599}, Facts{Survived: 600}},
		Slayer:    {Facts{Kills: 999}, Facts{Kills: 1000}},
		Rainbow:   {Facts{Attributes: 6}, Facts{Attributes: 7}},
		FiveStars: {Facts{TopStar: 4}, Facts{TopStar: 5}},
		Champion:  {Facts{}, Facts{Victory: true}},
	} {
		p := New(1)
		short, enough, again := p.Observe(c.short), p.Observe(c.enough), p.Observe(c.enough)
		if short != nil || !slices.Equal(enough, []Medal{medal}) || again != nil {
			t.Errorf("%v: got %v, then %v, then %v", medal, short, enough, again)
		}
	}
}

func TestChestMedals(t *testing.T) {
	p, got := New(1), map[int][]Medal{}
	for i := range 100 { // the album column by column, and round again
		card := loot.Card{Attribute: kind.Attribute(1 + i%7), Star: 1 + i/7%4}
		chest := loot.Chest{Card: card}
		if i == 50 {
			chest.Tier = kind.Legendary
		}
		if medals := p.Pay(1, i, chest).Medals; medals != nil {
			got[i+1] = medals
		}
	}
	if want := map[int][]Medal{22: {AlbumRow}, 28: {FullAlbum}, 51: {GoldenChest}, 100: {Hoarder}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAMedalWaitsUntilItIsSeen(t *testing.T) {
	p := New(1)
	p.Observe(Facts{Bosses: 1, Victory: true})
	p.MarkSeen(FirstBoss)
	p.Observe(Facts{Bosses: 2})
	if !slices.Equal(p.Unseen, []Medal{Champion}) || !p.HasMedal(FirstBoss) {
		t.Errorf("earned %v, unseen %v", p.Medals, p.Unseen)
	}
}

func TestRecordsArePerModeAndOnlyBeatingOneEarnsTheMedal(t *testing.T) {
	p := New(1)
	for _, c := range []struct {
		mode  string
		score int64
		want  Outcome
	}{
		{"siege", 300, Outcome{NewRecord: true}},
		{"classic", 200, Outcome{NewRecord: true}},
		{"siege", 300, Outcome{Previous: 300}},
		{"siege", 301, Outcome{Previous: 300, NewRecord: true, Medals: []Medal{RecordBreaker}}},
		{"classic", 10, Outcome{Previous: 200}},
		{"siege", 10, Outcome{Previous: 301}},
	} {
		if got := p.Finish(c.mode, c.score, Facts{}); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s %d: got %+v, want %+v", c.mode, c.score, got, c.want)
		}
	}
}

func TestReachLevel(t *testing.T) {
	p := New(1)
	for _, c := range []struct {
		level, previous int
		higher          bool
	}{{3, 0, true}, {3, 3, false}, {2, 3, false}, {5, 3, true}} {
		if previous, higher := p.ReachLevel(c.level); previous != c.previous || higher != c.higher {
			t.Errorf("level %d: got %d, %v", c.level, previous, higher)
		}
	}
}

func TestObservingAllocatesNothingUntilAMedalIsEarned(t *testing.T) {
	p := New(1)
	if allocations := testing.AllocsPerRun(1000, func() { p.Observe(Facts{Kills: 5}) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
