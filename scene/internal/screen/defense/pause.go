package defense

import "mergekeep/scene/internal/gfx"

// menuShows reports whether the pause menu is up. Commands are still taken, so it makes way for a drag or a panel.
func (s *Screen) menuShows() bool {
	return s.Paused && !s.Ended() && !s.panel.open() && !s.dragging()
}

func (s *Screen) dimPause() {
	if c := s.ctx; s.menuShows() {
		c.Rect(gfx.R(0, 0, c.Size.X, s.layout.dock.Y), c.Ink().Fade(0.4))
	}
}
