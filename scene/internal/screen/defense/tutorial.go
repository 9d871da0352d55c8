package defense

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/session"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

// tutorial points at what to do next. It remembers little and reads the rest from the game, so the
// player may do things in any order.
type tutorial struct {
	shared
	selection *selection
	shop      *shop
	grip      *grip
	bench     *bench
	spells    *spells

	showing  bool    // a step of the tutorial was drawn in the last frame
	upgraded bool    // the player has bought one of a tower's own upgrades
	farewell float32 // seconds for which the last hint has shown
	roads    roadLesson
}

// The tutorial's steps on the open field are summon, place, merge, upgrade and farewell.
const lessonSteps = 5

// hint asks for a click on a widget, or for a drag from it to a point.
type hint struct {
	key   string
	step  int // of the tutorial, from 1; 0 outside it
	steps int // that the tutorial has
	at    ui.ID
	to    gfx.Vec2
}

func (tu *tutorial) notice(e *defense.Event) {
	tu.upgraded = tu.upgraded || e.Kind == defense.EventUpgrade && e.Upgrade.IsOwn()
	tu.roads.notice(e)
}

// draw points at what to do next: all through a first run, and at the start of any other.
func (tu *tutorial) draw() {
	c := tu.ctx
	tu.showing = false
	if tu.run.bot != nil || tu.run.Paused {
		return
	}
	h := tu.openingHint()
	switch {
	case c.Settings.TutorialDone && (tu.selection.open() || tu.game.Tally.Kills > 0):
		h = tu.chestHint()
	case c.Settings.TutorialDone:
		h.step = 0
	case h.key == "" && tu.game.Rules.HasRoads():
		h = tu.roadHint()
	case h.key == "":
		h = tu.lessonHint()
	}
	if h.key != "" {
		tu.showing, h.steps = h.step > 0, lessonSteps
		if tu.game.Rules.HasRoads() {
			h.steps = roadLessonSteps
		}
		drawHint(c, h, tu.grip.dragging())
	}
}

// openingHint gets the first tower onto the field.
func (tu *tutorial) openingHint() hint {
	g := tu.game
	switch {
	case len(g.Field) > 0:
		return hint{}
	case len(g.Bench) == 0:
		return hint{key: "tutorial.summon", step: 1, at: summonID}
	}
	if g.Rules.HasRoads() {
		return tu.placeHint("tutorial.place_in_bend", 2)
	}
	post := deploy(g, g.Bench[0].ID)
	return hint{key: "tutorial.place", step: 2, at: tu.bench.firstTowerID(), to: tu.layout.field.TowerBounds(defense.At(post.X, post.Y)).Center()}
}

func (tu *tutorial) lessonHint() hint {
	g, selected := tu.game, tu.selection.tower()
	switch {
	case g.Tally.Merges == 0 && !tu.selection.open():
		return tu.mergeHint()
	case !tu.upgraded && !tu.selection.open():
		return hint{key: "tutorial.select", step: 4, at: towerID(g.Field[0].ID)}
	case selected != nil:
		for _, currency := range [...]defense.Currency{defense.Gold, defense.Time} {
			if !tu.upgraded && g.Check(defense.BuyOwn(selected.ID, defense.UpPower, currency, tu.shop.steps())) == defense.Allowed {
				at := buyID(defense.UpPower, currency)
				if _, shown := tu.ctx.Find(at); !shown {
					at = currencyTabID(currency)
				}
				return hint{key: "tutorial.buy", step: 4, at: at}
			}
		}
		return hint{key: "tutorial.close", step: 4, at: closeID}
	case !tu.upgraded || g.Tally.Merges == 0:
		return hint{}
	}
	return tu.farewellHint("tutorial.farewell", lessonSteps)
}

// farewellHint points at the upgrades, and ends the tutorial once they are opened or it has been read.
func (tu *tutorial) farewellHint(key string, step int) hint {
	const farewellSeconds = 7
	tu.farewell += min(tu.ctx.Delta, screen.LongestFrame)
	tu.ctx.Settings.TutorialDone = tu.farewell > farewellSeconds || tu.selection.upgrades
	return hint{key: key, step: step, at: upgradesID}
}

// mergeHint shows a drag of a tower onto a placed one of its level, or asks for another tower.
func (tu *tutorial) mergeHint() hint {
	g := tu.game
	for _, from := range [...][]defense.Tower{g.Bench, g.Field} {
		for i := range from {
			for j := range g.Field {
				dragged, target := &from[i], &g.Field[j]
				if _, onShow := find(tu.ctx, towerID(dragged.ID)); onShow && dragged != target && dragged.Level == target.Level {
					return hint{key: "tutorial.merge", step: 3, at: towerID(dragged.ID), to: tu.layout.field.TowerBounds(target.Pos).Center()}
				}
			}
		}
	}
	return hint{key: "tutorial.summon_again", step: 3, at: summonID}
}

// chestHint points at the first chest that a player ever gets.
func (tu *tutorial) chestHint() hint {
	if tu.run.Profile.Opened > 0 || len(tu.game.Chests) == 0 || tu.selection.open() {
		return hint{}
	}
	return hint{key: "tutorial.chest", at: session.RewardsID}
}
