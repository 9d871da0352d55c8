package defense_test

import (
	"testing"

	. "mergekeep/sim/defense" //nolint:revive // the tests read as commands
	"mergekeep/sim/kind"
)

func TestAMergeTakesBallThenTheDraggedAttributeThenTheTargets(t *testing.T) {
	for _, c := range []struct {
		dragged, target, want, lost kind.Attribute
		ballTakesOver               bool
	}{
		{kind.Plain, kind.Plain, kind.Plain, kind.Plain, false},
		{kind.Fire, kind.Plain, kind.Fire, kind.Plain, false},
		{kind.Plain, kind.Wall, kind.Wall, kind.Plain, false},
		{kind.Plain, kind.Ball, kind.Ball, kind.Plain, false},
		{kind.Fire, kind.Wall, kind.Fire, kind.Wall, false},
		{kind.Fire, kind.Ball, kind.Ball, kind.Fire, true},
		{kind.Ball, kind.Bomb, kind.Ball, kind.Bomb, true},
	} {
		a := stage(t)
		dragged, target := a.GiveTower(3, 4, c.dragged), a.GiveTower(3, 2, c.target)
		preview := a.PreviewMerge(dragged, target)
		a.do(Merge(dragged, target))
		equal(t, "result", a.Bench[0].TowerTag, TowerTag{ID: target, Level: 4, Star: 4, Attribute: c.want})
		equal(t, "preview", preview, MergePreview{Result: a.Bench[0], LostAttribute: c.lost, BallTakesOver: c.ballTakesOver})
	}
}

func TestAMergeLandsWhereTheTargetStood(t *testing.T) {
	for _, onField := range [][2]bool{{false, false}, {false, true}, {true, false}, {true, true}} {
		a := stage(t)
		var ids [2]ID
		var tags [2]TowerTag
		for i := range ids {
			if ids[i] = a.GiveTower(1, 1, kind.Plain); onField[i] {
				a.do(Place(ids[i], 300+i, 200))
			}
			a.do(Equip(a.GiveItem(kind.Scope, 5), ids[i], 0))
			tags[i] = a.Tower(ids[i]).TowerTag
		}
		a.do(Merge(ids[0], ids[1]))
		result, event := a.Tower(ids[1]), a.seen(EventMerge)[0]
		equal(t, "towers", len(a.Field)+len(a.Bench), 1)
		equal(t, "place", result.Pos, tags[1].Pos)
		equal(t, "on the field", result.OnField, onField[1])
		equal(t, "equipment", result.Equipment, [SlotCount]Item{})
		equal(t, "inventory", len(a.Items), 2)
		equal(t, "event", [3]TowerTag{event.Dragged, event.Was, event.Tower}, [3]TowerTag{tags[0], tags[1], result.TowerTag})
	}
}

func TestOnlyTwoTowersOfOneLevelMerge(t *testing.T) {
	a := stage(t)
	low, high := a.GiveTower(1, 1, kind.Plain), a.GiveTower(2, 1, kind.Plain)
	a.refuses(Merge(low, high), LevelsDiffer)
	a.refuses(Merge(low, low), SameThing)
	a.refuses(Merge(low, 99), NoSuchTower)
	a.refuses(Merge(a.GiveTower(MaxLevel, 1, kind.Plain), a.GiveTower(MaxLevel, 1, kind.Plain)), AtMaximum)
	equal(t, "preview", a.PreviewMerge(low, high).Refusal, LevelsDiffer)
}

func TestSiegeKeepsUpgradesThroughAMergeAndClassicDoesNot(t *testing.T) {
	for mode, want := range map[string][4]int{Classic: {}, Siege: {5, 7, 3, 30}} {
		a := play(t, mode)
		dragged, target := a.GiveTower(1, 1, kind.Plain), a.GiveTower(1, 1, kind.Plain)
		first, second := a.Tower(dragged), a.Tower(target)
		first.Speed, first.Power, first.Range, first.Time = 5, 2, 3, 10
		second.Speed, second.Power, second.Range, second.Time = 1, 7, 0, 20
		equal(t, mode+" warning", a.PreviewMerge(dragged, target).UpgradesLost, mode == Classic)
		a.do(Merge(dragged, target))
		r := a.Tower(target)
		equal(t, mode, [4]int{r.Speed, r.Power, r.Range, int(r.Time)}, want)
	}
}

func TestMergeAllSpoilsNothing(t *testing.T) {
	a := stage(t)
	placed := a.post(1, kind.Plain, 500)
	for _, attribute := range []kind.Attribute{kind.Plain, kind.Fire, kind.Ball, kind.Fire, kind.Plain, kind.Plain, kind.Plain} {
		a.GiveTower(1, 1, attribute)
	}
	worn, upgraded := a.GiveTower(1, 1, kind.Plain), a.GiveTower(1, 1, kind.Plain)
	a.Tower(upgraded).Power = 1
	a.do(Equip(a.GiveItem(kind.Oil, 5), worn, 0), MergeAll())

	// Fire+Fire and Ball+plain, plain+plain; then the level-2 plain joins one of them.
	levels := map[kind.Attribute]int{}
	for _, tower := range a.Bench {
		levels[tower.Attribute] += tower.Level
	}
	equal(t, "plain towers left alone", levels[kind.Plain], 3)
	equal(t, "Fire and Ball", levels[kind.Fire]*levels[kind.Ball], 2*3)
	for _, id := range []ID{placed, worn, upgraded} {
		equal(t, "level of a protected tower", a.Tower(id).Level, 1)
	}
	a.refuses(MergeAll(), NothingToMerge)
}
