package defense

import (
	"slices"

	"mergekeep/assets/synth"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

var closeID = ui.Named("close")

// selection is which panel is open over the field: a tower's, the upgrades, or none.
type selection struct {
	shared
	towerID  defense.ID
	upgrades bool
	openedAt float64
}

func (s *selection) open() bool { return s.towerID != 0 || s.upgrades }

func (s *selection) close() { s.towerID, s.upgrades = 0, false }

func (s *selection) toggleUpgrades() { s.towerID, s.upgrades, s.openedAt = 0, !s.upgrades, s.ctx.Now }

// tower is the tower whose panel is open, or nil.
func (s *selection) tower() *defense.Tower {
	if s.towerID == 0 {
		return nil
	}
	return s.game.Tower(s.towerID)
}

func (s *selection) toggleTower(tower defense.ID) {
	s.ctx.Sound(synth.Click)
	if s.towerID == tower {
		tower = 0
	}
	if s.towerID == 0 {
		s.openedAt = s.ctx.Now
	}
	s.towerID, s.upgrades = tower, false
}

// nextTower steps through the placed towers, and then closes the panel.
func (s *selection) nextTower() {
	placed := s.game.Field
	if next := slices.IndexFunc(placed, func(t defense.Tower) bool { return t.ID == s.towerID }) + 1; next < len(placed) {
		s.toggleTower(placed[next].ID)
	} else {
		s.close()
	}
}

func (s *selection) drawCloseButton(area gfx.Rect) {
	if s.ctx.Button(closeID, area, ui.Button{Label: glyph.Close, Color: ui.Red}) {
		s.close()
	}
}

// battleStopped reports whether ticks have stopped. Commands are still taken.
func (s *selection) battleStopped() bool {
	selected := s.tower()
	return s.run.Paused || s.run.Ended() || selected != nil && selected.OnField
}
