package defense

import (
	"slices"
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

func newGame(t *testing.T, mode string) *defense.Game {
	t.Helper()
	set, err := rules.OfSeason(mode, 1)
	if err != nil {
		t.Fatal(err)
	}
	return defense.New(set.Defense, 1)
}

func englishFor(t *testing.T, g *defense.Game) describer {
	t.Helper()
	canvas := &paint.Canvas{}
	if err := canvas.SetLanguage("en"); err != nil {
		t.Fatal(err)
	}
	return describer{&screen.Context{UI: &ui.UI{Canvas: canvas}}, g}
}

func TestPreviewTellsWhatADropWouldDo(t *testing.T) {
	tower := func(id defense.ID, attribute kind.Attribute, time int64) defense.Tower {
		return defense.Tower{TowerTag: defense.TowerTag{ID: id, Level: 3, Star: 1, Attribute: attribute}, Time: time}
	}
	const plain, fire, water, ball, veteran, oil, moreOil, powder = 1, 2, 3, 4, 5, 6, 7, 8
	// A level 3 tower hits for 50 and a level 4 one for 80, once a second; criticals add a tenth.
	for _, c := range []struct {
		mode string
		drop defense.Command
		want []string
	}{
		{defense.Siege, defense.Merge(plain, fire), []string{"Fire Lv 4", "Damage/s  55 → 88"}},
		{defense.Siege, defense.Merge(water, fire), []string{"Water Lv 4", "Damage/s  55 → 88", "Fire is lost"}},
		{defense.Siege, defense.Merge(fire, ball), []string{"Ball Lv 4", "Damage/s  110 → 176", "Ball takes over: Fire is lost"}},
		{defense.Siege, defense.Merge(veteran, plain), []string{"Plain Lv 4", "Damage/s  55 → 88"}},
		{defense.Classic, defense.Merge(veteran, plain), []string{"Plain Lv 4", "Damage/s  55 → 88", "Upgrades and Time are lost"}},
		{defense.Siege, defense.MergeItems(oil, moreOil), []string{"Oil 20% ~ 50%", "Any value in this range"}},
		{defense.Siege, defense.Equip(powder, plain, defense.AnySlot), []string{"Equip", "Damage  50 → 60", "Damage/s  55 → 66"}},
		{defense.Siege, defense.MergeItems(oil, powder), []string{"", "Only items of the same kind merge"}},
	} {
		g := newGame(t, c.mode)
		g.Bench = []defense.Tower{
			tower(plain, kind.Plain, 0), tower(fire, kind.Fire, 0), tower(water, kind.Water, 0), tower(ball, kind.Ball, 0), tower(veteran, kind.Plain, 9),
		}
		g.Items = []defense.Item{{ID: oil, Kind: kind.Oil, Percent: 20}, {ID: moreOil, Kind: kind.Oil, Percent: 30}, {ID: powder, Kind: kind.Powder, Percent: 20}}
		p := englishFor(t, g).drop([]defense.Command{c.drop})
		if got := slices.Concat([]string{p.title}, p.lines, p.warnings); !slices.Equal(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
