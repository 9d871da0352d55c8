package defense

import (
	"testing"

	"pgregory.net/rapid"

	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

func TestPlaceBestKeepsAVeteran(t *testing.T) {
	g := newGame(t, defense.Classic)
	tower := func(id defense.ID, level int, attribute kind.Attribute) defense.Tower {
		return defense.Tower{TowerTag: defense.TowerTag{ID: id, Level: level, Star: 1, Attribute: attribute}}
	}
	for id := range defense.ID(g.TowerLimit()) {
		g.Field = append(g.Field, tower(id+1, 9, kind.Fire))
	}
	veteran, lastWall, weakling := tower(1, 3, kind.Fire), tower(2, 1, kind.Wall), tower(3, 4, kind.Fire)
	veteran.Star = 5
	g.Field[0], g.Field[1] = veteran, lastWall
	g.Bench = []defense.Tower{tower(50, 2, kind.Fire), tower(51, 5, kind.Fire)}
	if best, replaced := bestDeployment(g); best != nil {
		t.Errorf("tower %d would replace tower %d", best.ID, replaced.ID)
	}
	g.Field[2] = weakling
	if best, replaced := bestDeployment(g); best == nil || best.ID != 51 || replaced.ID != weakling.ID {
		t.Errorf("%v would replace %v, want the level 5 tower for the level 4 one", best, replaced)
	}
}

func TestPlaceBestNeverWeakensTheField(t *testing.T) {
	g := newGame(t, defense.Classic)
	towers := rapid.Custom(func(t *rapid.T) defense.Tower {
		roll := func(least, most int) int { return rapid.IntRange(least, most).Draw(t, "") }
		return defense.Tower{
			TowerTag: defense.TowerTag{Level: roll(1, 9), Star: roll(1, 5), Attribute: kind.Attribute(roll(0, kind.AttributeCount-1))},
			Power:    roll(0, 60), Speed: roll(0, 12), Range: roll(0, 20),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		g.Field = rapid.SliceOfN(towers, g.TowerLimit(), g.TowerLimit()).Draw(t, "field")
		g.Bench = rapid.SliceOfN(towers, 1, 5).Draw(t, "bench")
		for i := range g.Field {
			g.Field[i].ID = defense.ID(i + 1)
		}
		measure := func() (damage int64, attributes uint) {
			for i := range g.Field {
				damage += g.Stats(&g.Field[i]).DamagePerSecond()
				attributes |= 1 << g.Field[i].Attribute
			}
			return damage, attributes &^ (1 << kind.Plain)
		}
		damageBefore, attributesBefore := measure()
		if best, replaced := bestDeployment(g); best != nil {
			*replaced = *best
		}
		if damage, attributes := measure(); damage < damageBefore || attributesBefore&^attributes != 0 {
			t.Errorf("damage went from %d to %d, and the attributes from %b to %b", damageBefore, damage, attributesBefore, attributes)
		}
	})
}
