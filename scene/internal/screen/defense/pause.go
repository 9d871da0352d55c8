package defense

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
)

var pauseMenuSize = gfx.V(480, 540)

// menuShows reports whether the pause menu is up. Commands are still taken, so it makes way for a drag or a panel.
func (s *Screen) menuShows() bool {
	return s.paused && s.ending == nil && !s.panel.open() && !s.dragging()
}

func (s *Screen) dimPause() {
	if c := s.ctx; s.menuShows() {
		c.Rect(gfx.R(0, 0, c.Size.X, s.layout.dock.Y), c.Ink().Fade(0.4))
	}
}

func (s *Screen) drawPause() {
	c := s.ctx
	if !s.menuShows() {
		s.pausedAt = c.Now
		return
	}
	s.sheet(pauseMenuSize, gfx.V(0.5, 0.5), s.pausedAt, func(area gfx.Rect) {
		const size = 38
		c.Nameplate(ui.CutTop(&area, 76, 18), c.T("defense.paused"), paint.Gold)
		row := func(i int) gfx.Rect { return ui.Cell(area.Inset(8), 1, 4, 14, i) }
		if c.Button(ui.Named("resume"), row(0), ui.Button{Label: glyph.Play + " " + c.T("defense.resume"), Size: size, Color: ui.Green, Key: gfx.KeyEnter}) {
			s.paused = false
		}
		if c.Button(ui.Named("settings"), row(1), ui.Button{Label: glyph.Gear + " " + c.T("defense.settings"), Size: size, Color: ui.Blue}) {
			c.Open(screen.Settings{})
		}
		leave := "archive.save_and_quit"
		if s.bot != nil {
			leave = "menu.quit"
		}
		if c.Button(ui.Named("leave"), row(2), ui.Button{Label: glyph.Back + " " + c.T(leave), Size: size}) {
			c.Restart(screen.Title{Mode: s.game.Rules.Mode})
		}
		if s.confirm(ui.Named("give-up"), row(3), ui.Button{Label: glyph.Skull + " " + c.T("defense.give_up"), Size: size, Tip: c.T("defense.give_up_tip")}) {
			s.end()
		}
	})
}
