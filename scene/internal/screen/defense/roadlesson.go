package defense

import (
	"cmp"
	"slices"

	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/session"
	"mergekeep/sim"
	"mergekeep/sim/defense"
)

// The tutorial on roads teaches what wins there, in the order that a first wave needs it.
const (
	stepMerge = iota + 3 // after summoning and placing
	stepFill
	stepSpell
	stepForecast
	stepRelic
	stepItem
	stepFarewell
	roadLessonSteps = stepFarewell
)

// roadLesson is what the tutorial on roads can't read from the game.
type roadLesson struct {
	forecastRead float32 // seconds
	itemRead     float32 // seconds
	equipped     bool
	dodged       bool    // a boss's first mark has come and gone
	dodgeRead    float32 // seconds for which the battle has waited for that dodge
	// ground is the best place for the next tower, as found when the field had groundFor towers.
	ground    defense.Point
	groundFor int
}

func (l *roadLesson) notice(e *defense.Event) {
	l.equipped = l.equipped || e.Kind == defense.EventEquip
	l.dodged = l.dodged || e.Kind == defense.EventBossMove && e.Move != defense.TakeFlight
}

// holdsBattle stops the ticks at the two moments when a new player has no time to read: before the
// first tower stands, and when a boss first marks a tower.
func (tu *tutorial) holdsBattle() bool {
	const monstersInView, dodgeSeconds = 3 * sim.TicksPerSecond, 10
	g := tu.game
	if tu.ctx.Settings.TutorialDone || !tu.run.playing() || !g.Rules.HasRoads() {
		return false
	}
	if !tu.roads.dodged && tu.markedTower() != nil {
		return tu.roads.dodgeRead < dodgeSeconds
	}
	return len(g.Field) == 0 && g.Tick >= monstersInView
}

func (tu *tutorial) roadHint() hint {
	const enoughTowers, crowd, forecastSeconds, itemSeconds = 3, 6, 9, 20
	g, l := tu.game, &tu.roads
	if tu.selection.towerID != 0 {
		return hint{}
	}
	if marked := tu.markedTower(); marked != nil && !l.dodged {
		l.dodgeRead += min(tu.ctx.Delta, screen.LongestFrame)
		const sidestep = 170 // pixels, towards the middle of the field
		x, y := marked.Pos.Pixel()
		safe, _ := g.StandingPlace(marked.ID, x, y+sidestep*cmp.Or(cmp.Compare(defense.GateY, y), 1))
		return hint{key: "tutorial.dodge", at: towerID(marked.ID), to: tu.layout.field.TowerBounds(safe).Center()}
	}
	canSummon := g.Check(defense.Summon()) == defense.Allowed
	if g.Tally.Merges == 0 && !tu.selection.upgrades {
		if h := tu.mergeHint(); h.at != summonID {
			h.key = "tutorial.merge_beats"
			return h
		} else if canSummon {
			return h
		}
	}
	switch room := len(g.Field) < min(enoughTowers, g.TowerLimit()) && !tu.selection.upgrades; {
	case room && len(g.Bench) > 0:
		return tu.placeHint("tutorial.overlap", stepFill)
	case room && canSummon:
		return hint{key: "tutorial.fill", step: stepFill, at: summonID}
	case tu.spells.aiming:
		return hint{}
	case g.Tally.Casts == 0 && len(g.Enemies) >= crowd && g.Check(tu.spells.cast(defense.Barrage)) == defense.Allowed:
		return hint{key: "tutorial.barrage", step: stepSpell, at: spellID(defense.Barrage)}
	case l.forecastRead < forecastSeconds:
		l.forecastRead += min(tu.ctx.Delta, screen.LongestFrame)
		if tu.ctx.Hot().Name == comingID(0, 0).Name { // the tooltip that it asks for must show
			return hint{}
		}
		return hint{key: "tutorial.forecast", step: stepForecast, at: forecastID}
	case len(g.Relics) == 0 && len(g.Chests) > 0:
		return hint{key: "tutorial.relic", step: stepRelic, at: session.RewardsID}
	case len(g.Relics) > 0 && len(g.Items) > 0 && !l.equipped && l.itemRead < itemSeconds && !tu.selection.upgrades:
		l.itemRead += min(tu.ctx.Delta, screen.LongestFrame)
		return tu.itemHint()
	case len(g.Relics) > 0 || g.Tally.Chests > len(g.Chests):
		return tu.farewellHint("tutorial.spend", stepFarewell)
	}
	return hint{}
}

// placeHint shows a drag of the bench's first tower to the best ground that is free.
func (tu *tutorial) placeHint(key string, step int) hint {
	g, l := tu.game, &tu.roads
	if l.ground == (defense.Point{}) || l.groundFor != len(g.Field) {
		l.ground, l.groundFor = bestGround(g, g.Bench[0]), len(g.Field)
	}
	return hint{key: key, step: step, at: tu.bench.firstTowerID(), to: tu.layout.field.TowerBounds(l.ground).Center()}
}

// itemHint points at the items' tab, and then shows a drag of an item to the tower of the highest level.
func (tu *tutorial) itemHint() hint {
	g := tu.game
	if tu.bench.tab != itemsTab {
		return hint{key: "tutorial.items", step: stepItem, at: tabID(itemsTab)}
	}
	best := slices.MaxFunc(g.Field, func(a, b defense.Tower) int { return cmp.Compare(a.Level, b.Level) })
	return hint{key: "tutorial.equip", step: stepItem, at: itemID(g.Items[0].ID), to: tu.layout.field.TowerBounds(best.Pos).Center()}
}

// markedTower is a tower on which a boss's move is about to land, or nil.
func (tu *tutorial) markedTower() *defense.Tower {
	g := tu.game
	for _, boss := range g.Bosses {
		for i := range g.Field {
			if boss.Warning && boss.Radius > 0 && g.Field[i].Pos.Within(boss.Radius, boss.Mark) {
				return &g.Field[i]
			}
		}
	}
	return nil
}
