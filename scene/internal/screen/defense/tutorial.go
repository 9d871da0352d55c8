package defense

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/session"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

// lesson is how far a first run has come. The rest is read from the run itself, so the player may
// do things in any order.
type lesson struct {
	upgraded bool
	farewell float32 // seconds for which the last hint has shown
}

// lessonSteps is how many stages the tutorial has: summon, place, merge, upgrade and farewell.
const lessonSteps = 5

// hint asks for a click on a widget, or for a drag from it to a point.
type hint struct {
	key  string
	step int // of the tutorial, from 1; 0 outside it
	at   ui.ID
	to   gfx.Vec2
}

func (l *lesson) notice(e *defense.Event) {
	l.upgraded = l.upgraded || e.Kind == defense.EventUpgrade && e.Upgrade.IsOwn()
}

// teach points at what to do next: all through a first run, and at the start of any other.
func (s *Screen) teach() {
	c := s.ctx
	if s.bot != nil || s.Paused {
		return
	}
	h := s.openingHint()
	switch {
	case c.Settings.TutorialDone && (s.panel.open() || s.game.Tally.Kills > 0):
		h = s.chestHint()
	case c.Settings.TutorialDone:
		h.step = 0
	case h.key == "":
		h = s.lessonHint()
	}
	if h.key != "" {
		s.drawHint(h)
	}
}

// openingHint gets the first tower onto the field.
func (s *Screen) openingHint() hint {
	g := s.game
	switch {
	case len(g.Field) > 0:
		return hint{}
	case len(g.Bench) == 0:
		return hint{key: "tutorial.summon", step: 1, at: summonID}
	}
	post := deploy(g, g.Bench[0].ID)
	return hint{key: "tutorial.place", step: 2, at: s.firstOnShow(), to: s.layout.field.TowerBounds(defense.At(post.X, post.Y)).Center()}
}

// firstOnShow is the bench's first tower, or the tab that shows the towers.
func (s *Screen) firstOnShow() ui.ID {
	if b := &s.bench; b.tab == towersTab && len(b.sorted) > 0 && b.sorted[0] < len(s.game.Bench) {
		return towerID(s.game.Bench[b.sorted[0]].ID)
	}
	return ui.ID{Name: "tab", N: towersTab}
}

func (s *Screen) lessonHint() hint {
	const farewellSeconds = 7
	g, l, selected := s.game, &s.lesson, s.selected()
	switch {
	case g.Tally.Merges == 0 && !s.panel.open():
		return s.mergeHint()
	case !l.upgraded && !s.panel.open():
		return hint{key: "tutorial.select", step: 4, at: towerID(g.Field[0].ID)}
	case selected != nil:
		for _, currency := range [...]defense.Currency{defense.Gold, defense.Time} {
			if !l.upgraded && g.Check(defense.BuyOwn(selected.ID, defense.UpPower, currency, amounts[s.amount])) == defense.Allowed {
				return hint{key: "tutorial.buy", step: 4, at: buyID(defense.UpPower, currency)}
			}
		}
		return hint{key: "tutorial.close", step: 4, at: closeID}
	case !l.upgraded || g.Tally.Merges == 0:
		return hint{}
	}
	l.farewell += min(s.ctx.Delta, screen.LongestFrame)
	s.ctx.Settings.TutorialDone = l.farewell > farewellSeconds || s.panel.upgrades
	return hint{key: "tutorial.farewell", step: lessonSteps, at: upgradesID}
}

// mergeHint shows a drag of a tower onto a placed one of its level, or asks for another tower.
func (s *Screen) mergeHint() hint {
	g := s.game
	for _, from := range [...][]defense.Tower{g.Bench, g.Field} {
		for i := range from {
			for j := range g.Field {
				dragged, target := &from[i], &g.Field[j]
				if _, onShow := s.find(towerID(dragged.ID)); onShow && dragged != target && dragged.Level == target.Level {
					return hint{key: "tutorial.merge", step: 3, at: towerID(dragged.ID), to: s.layout.field.TowerBounds(target.Pos).Center()}
				}
			}
		}
	}
	return hint{key: "tutorial.summon_again", step: 3, at: summonID}
}

// chestHint points at the first chest that a player ever gets.
func (s *Screen) chestHint() hint {
	if s.Profile.Opened > 0 || len(s.game.Chests) == 0 || s.panel.open() {
		return hint{}
	}
	return hint{key: "tutorial.chest", at: session.RewardsID}
}
