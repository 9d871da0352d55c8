package album

import (
	"slices"
	"testing"

	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/sample"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/mode"
	"mergekeep/sim/profile"
)

// laidOut is a tab's page at its usual size, with the thing that it opens on.
func laidOut(tab int, player *profile.Profile, portrait bool) (*page, thing) {
	shelves, first := pages[tab](player, portrait)
	p := &page{shelves: shelves}
	p.layOut(either(portrait, gfx.V(722, 1200), gfx.V(1112, 898)))
	return p, first
}

func TestEveryThingHasItsOwnPlaceAndTheArrowsReachIt(t *testing.T) {
	counts := map[int]int{cardsTab: 28, relicsTab: len(siege().Relics), monstersTab: 14, reactionsTab: 4, medalsTab: profile.MedalCount}
	for tab := range tabCount {
		for _, portrait := range []bool{false, true} {
			p, first := laidOut(tab, sample.Player(), portrait)
			if want, counted := counts[tab]; counted && len(p.slots) != want {
				t.Errorf("%s has %d things, want %d", tabs[tab].Key, len(p.slots), want)
			}
			visited := map[ui.ID]bool{}
			for at := first; !visited[at.id()]; at = p.along(at, 1) {
				visited[at.id()] = true
			}
			if len(visited) != len(p.slots) {
				t.Errorf("%s: Right reaches %d of %d things", tabs[tab].Key, len(visited), len(p.slots))
			}
			for i, s := range p.slots {
				if slices.ContainsFunc(p.slots[:i], func(o slot) bool { both := o.area.Intersect(s.area); return both.W > 0 && both.H > 0 }) {
					t.Errorf("%s: %v lies over another thing", tabs[tab].Key, s.thing.id())
				}
			}
		}
	}
}

func TestUpAndDownKeepToTheNearestColumn(t *testing.T) {
	cards, _ := laidOut(cardsTab, profile.New(1), false)
	monsters, _ := laidOut(monstersTab, profile.New(1), false)
	for _, c := range []struct {
		page     *page
		from, to thing
		step     int
	}{
		{cards, banner{Attribute: kind.Fire, Star: 2}, banner{Attribute: kind.Fire, Star: 3}, 1},
		{cards, banner{Attribute: kind.Fire, Star: 1}, banner{Attribute: kind.Fire, Star: 4}, -1},
		{monsters, species(defense.Gourdling), species(defense.Vexwing), 1},
		{monsters, species(defense.Croak), species(defense.Tusker), -1},
	} {
		if got := c.page.across(c.from, c.step); got != c.to {
			t.Errorf("a step of %d from %v leads to %v, want %v", c.step, c.from.id(), got.id(), c.to.id())
		}
	}
}

func TestAPageCountsWhatWasMetAndOpensOnTheLatest(t *testing.T) {
	player := profile.New(1)
	player.MeetMonster(defense.Grond)
	player.MeetMonster(defense.Wobbler)
	player.MeetReaction(defense.Bounce)
	player.MeetRelic("spyglass")
	player.MeetRelic("of_a_later_release")
	player.Album = []loot.Card{{Attribute: kind.Water, Star: 1}}
	for tab, want := range map[int]struct {
		have  int
		first string
	}{cardsTab: {1, "card-water"}, relicsTab: {1, "spyglass"}, monstersTab: {2, "wobbler"}, reactionsTab: {1, "bounce"}} {
		p, first := laidOut(tab, player, false)
		if have, _ := p.count(player); have != want.have || first.id().Name != want.first {
			t.Errorf("%s has %d and opens on %v, want %+v", tabs[tab].Key, have, first.id(), want)
		}
	}
}

func TestMedalsOpenOnTheNearestGoal(t *testing.T) {
	player := profile.New(1)
	player.Opened = 99
	if _, first := laidOut(medalsTab, player, false); first.id().Name != "medal-hoarder" {
		t.Errorf("after 99 chests the page opens on %v", first.id())
	}
}

func TestRecordsKeepMapsRanksAndSeasonsApart(t *testing.T) {
	player, firstSeason := profile.New(1), courseRecord{Mode: defense.Siege}
	if p, _ := laidOut(recordsTab, player, false); p.place(firstSeason) >= 0 {
		t.Error("a new player is shown a season that is over")
	}
	player.Finish(defense.Siege, 2000, profile.Facts{})
	player.FinishOn(mode.NewCourse(defense.Siege, 2, "desert", 1), 500, profile.Facts{})
	player.FinishOn(mode.NewCourse(defense.Siege, 2, "desert", 3), 700, profile.Facts{})
	p, _ := laidOut(recordsTab, player, false)
	if p.place(firstSeason) < 0 {
		t.Error("the first season's record is not listed")
	}
	got := map[string][4]int64{}
	for _, s := range p.slots {
		if m, ok := s.thing.(mapRecord); ok && m.found(player) {
			got[m.ground.Name] = [4]int64{m.bestAt(player, 1), m.bestAt(player, 2), m.bestAt(player, 3), m.longest(player)}
		}
	}
	if len(got) != 1 || got["desert"] != [4]int64{500, 0, 700, 700} {
		t.Errorf("ranks 1 to 3 and the longest run are %v", got)
	}
	for _, m := range mode.All[1:] {
		if p.place(courseRecord(mode.NewCourse(m.Name, m.Season, "", 0))) < 0 {
			t.Errorf("%s has no record", m.Name)
		}
	}
}
