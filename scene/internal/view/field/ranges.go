package field

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/defense"
	"mergekeep/sim/profile"
)

// chalk is the colour of ranges and other marks on the ground.
func (s *stage) chalk(refused bool) gfx.Color {
	switch {
	case refused:
		return paint.Loss
	case s.Theme == profile.Snow:
		return bannerBlue
	}
	return gfx.White
}

func (s *stage) drawRanges() {
	for i := range s.Game.Field {
		if t := &s.Game.Field[i]; t.ID != s.Lifted && (t.ID == s.Selected || t.ID == s.Hovered) {
			s.drawRange(t.Pos, s.Game.Stats(t).Range, s.chalk(false))
		}
	}
	if p := s.Preview; p.Range > 0 {
		s.drawRange(p.At, p.Range, s.chalk(p.Refused))
	}
}

func (s *stage) drawRange(centre defense.Point, pixels int, color gfx.Color) {
	const beyondTheField = 2400
	radii := s.radii(min(pixels, beyondTheField))
	s.c.Push(gfx.Place(s.ToScreen(centre), 0, 1, radii.Y/radii.X), 1)
	s.c.Ring(gfx.Vec2{}, radii.X, paint.RingStyle{Color: color.Fade(0.9), Inside: color.Fade(0.13), Width: 0.08 * s.Unit})
	s.c.Pop()
}
