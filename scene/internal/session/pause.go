package session

import (
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
)

var pauseMenuSize = gfx.V(480, 540)

// DrawPause draws the pause menu in the middle of a room, if it shows. Call it in every frame.
func (s *Session) DrawPause(room gfx.Rect, shows bool) {
	c := s.ctx
	if !shows {
		s.pausedAt = c.Now
		return
	}
	c.Sheet(room, pauseMenuSize, gfx.V(0.5, 0.5), s.pausedAt, func(area gfx.Rect) {
		c.Nameplate(ui.CutTop(&area, 76, 18), c.T("defense.paused"), paint.Gold)
		s.drawPauseButtons(area.Inset(8), 1, 38)
	})
}

// DrawPauseBar is DrawPause as one or two slim rows, for a game that the player goes on managing while it is paused.
func (s *Session) DrawPauseBar(bar gfx.Rect, shows bool) {
	const entrance, leastForTwoRows = 0.2, 120
	c := s.ctx
	if !shows {
		s.pausedAt = c.Now
		return
	}
	arrived := fx.Span(c.Since(s.pausedAt), -entrance/4, entrance)
	c.Push(gfx.Place(gfx.V(0, -30*c.Motion()*(1-fx.Back(arrived))), 0, 1, 1), fx.Out(arrived))
	c.Readout(bar)
	c.Region(ui.Named("pause-bar"), bar)
	columns := pauseButtons
	if bar.H > leastForTwoRows {
		columns /= 2
	}
	s.drawPauseButtons(bar.Inset(9), columns, 27)
	c.Pop()
}

// Finish ends the run at the player's wish.
func (s *Session) Finish() { s.end() }

const pauseButtons = 4

func (s *Session) drawPauseButtons(area gfx.Rect, columns int, size float32) {
	c := s.ctx
	cell := func(i int) gfx.Rect { return ui.Cell(area, columns, pauseButtons/columns, size*14/38, i) }
	if c.Button(ui.Named("resume"), cell(0), ui.Button{Label: glyph.Play + " " + c.T("defense.resume"), Size: size, Color: ui.Green, Key: gfx.KeyEnter}) {
		s.Paused = false
	}
	if c.Button(ui.Named("settings"), cell(1), ui.Button{Label: glyph.Gear + " " + c.T("defense.settings"), Size: size, Color: ui.Blue}) {
		c.Open(screen.Settings{})
	}
	leave := "archive.save_and_quit"
	if s.about.Bot != "" {
		leave = "menu.quit"
	}
	if c.Button(ui.Named("leave"), cell(2), ui.Button{Label: glyph.Back + " " + c.T(leave), Size: size}) {
		c.Restart(screen.Title{Mode: s.about.Mode})
	}
	end := paint.Format("%s %s", glyph.Skull, c.T("defense.give_up"))
	if s.mode.Facts().Victory {
		end = c.T("siege.end_run")
	}
	if s.Confirm(ui.Named("give-up"), cell(3), ui.Button{Label: end, Size: size, Tip: c.T("defense.give_up_tip")}) {
		s.end()
	}
}

// armed is the destructive button that has had the first of its two presses.
type armed struct {
	id ui.ID
	at float64
}

// Confirm draws a red button that asks once more before it reports a press.
func (s *Session) Confirm(id ui.ID, area gfx.Rect, button ui.Button) bool {
	const patience = 3 // seconds
	c := s.ctx
	asked := s.armed.id == id && c.Since(s.armed.at) < patience
	if button.Color = ui.Red; asked {
		button.Label, button.Color = c.T("defense.sure"), ui.Amber
	}
	if !c.Button(id, area, button) {
		return false
	}
	if s.armed = (armed{}); !asked {
		s.armed = armed{id, c.Now}
	}
	return asked
}
