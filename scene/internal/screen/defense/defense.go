// Package defense is the screen of a run of Siege or Classic: the HUD, the bench and the panels
// around the field. It changes the run only by commands.
package defense

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/session"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

// Screen is one run, from its first summon to "Try again".
type Screen struct {
	ctx *screen.Context
	*session.Session
	run
	layout layout

	speed  int // an index into speeds
	panel  panel
	amount int // an index into amounts
	bench  bench
	grip   grip
	lesson lesson

	gold, health counter
	repeat       repeater
	released     gfx.Vec2 // where the button last came up, until the cursor leaves
}

// Game is the run, for reading.
func (s *Screen) Game() *defense.Game { return s.game }

// Frame runs the ticks that are due, draws from the field upwards, and acts on the input.
func (s *Screen) Frame(*screen.Context) {
	c := s.ctx
	defer c.FitHUD().Undo()
	s.layout = newLayout(c.Frame(), c.Portrait())
	s.takeKeys()
	s.advance()
	s.handleThings()

	frame := s.fieldFrame()
	s.drawField(frame)
	s.touchField()
	s.drawIdleTime()
	s.dimPause()
	if gone := s.SummaryArrived(); gone < 1 {
		c.Push(gfx.Identity(), 1-gone)
		c.Cached(func() {
			s.drawHUD()
			s.drawDock()
		})
		s.view.DrawOverlay(c.Canvas, frame)
		c.Pop()
	}
	if s.Ended() {
		s.DrawEnding(s.summary())
	} else {
		s.DrawPause(s.layout.stage.Inset(12), s.menuShows())
		c.Cached(s.drawPanel)
		s.hushTooltips()
		s.teach()
		s.drawDrag()
		s.DrawToast(s.layout.stage)
	}
	s.playSound()
}

// takeKeys handles the input that belongs to no button.
func (s *Screen) takeKeys() {
	c := s.ctx
	switch {
	case s.Ended():
	case c.Input.LostFocus && c.Settings.PauseOnFocusLoss && s.bot == nil:
		s.Paused = true
	case s.panel.tower == 0 && c.KeyPressed(s.key(screen.KeyAutoSpend)):
		s.autoSpendAll()
	case c.KeyPressed(c.Key(screen.KeyClip)):
		s.ClipThat()
	case !c.KeyPressed(gfx.KeyEscape):
	case s.grip.id != 0:
		s.grip = grip{}
	case s.bench.discarding:
		s.bench.discarding = false
	case s.panel.open():
		s.panel = panel{}
	default:
		s.Paused = !s.Paused
	}
}

// hushTooltips keeps a tooltip from covering what a click or a drop has just done. A panel's
// tooltips stay, since they tell what the next click would do.
func (s *Screen) hushTooltips() {
	const near = 24
	c := s.ctx
	switch {
	case c.Input.Left.Released:
		s.released = c.Cursor
	case c.Cursor.Sub(s.released).Len() > near:
		s.released = gfx.Vec2{}
	}
	panel, _ := s.find(screen.SheetID)
	if (c.Input.Left.Down || s.released != gfx.Vec2{}) && !panel.Contains(c.Cursor) {
		c.HideTooltip()
	}
}

// playing reports whether the player gives the commands.
func (s *Screen) playing() bool { return s.bot == nil && !s.Ended() }

// frozen reports whether ticks have stopped. Commands are still taken.
func (s *Screen) frozen() bool {
	selected := s.selected()
	return s.Paused || s.Ended() || selected != nil && selected.OnField
}

// key is the hotkey of a command's action, or no key while the player only watches.
func (s *Screen) key(action screen.Action) gfx.Key {
	if !s.playing() {
		return 0
	}
	return s.ctx.Key(action)
}

// order draws a button that sends a command, and says why if the command is refused.
func (s *Screen) order(id ui.ID, area gfx.Rect, button ui.Button, command defense.Command) bool {
	return s.offer(id, area, button, s.game.Check(command)) && s.send(command)
}

// offer draws a button that is greyed by a refusal, and gives the reason when it is pressed anyway.
func (s *Screen) offer(id ui.ID, area gfx.Rect, button ui.Button, refusal defense.Refusal) bool {
	c := s.ctx
	button.Disabled = refusal != defense.Allowed
	pressed := c.Button(id, area, button)
	if button.Disabled && (c.Region(id, area).Clicked || c.KeyPressed(button.Key)) {
		s.Warn(s.reason(refusal))
	}
	return pressed
}

// send applies the player's commands in turn, and stops with the reason at one that is refused.
func (s *Screen) send(commands ...defense.Command) bool {
	for _, command := range commands {
		if refusal := s.game.Check(command); refusal != defense.Allowed {
			s.Refuse(s.reason(refusal))
			return false
		}
		if !s.apply(command) {
			s.Refuse(s.ctx.T("archive.full"))
			return false
		}
	}
	return true
}

func (s *Screen) reason(refusal defense.Refusal) string { return s.ctx.T("refusal." + refusal.Key()) }
