package field

import (
	"strconv"

	"mergekeep/assets/model/shot"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
)

// drawBadges gives each tower its level on a plate of its star's colour, with its stars beside it.
func (s *stage) drawBadges() {
	size := max(0.37*s.Unit, s.leastText())
	plate := func(t *towerActor) gfx.Rect {
		width := max(size*1.4, s.c.TextWidth(s.numeral(t.Level), size)+size*0.6)
		return gfx.Centered(s.moved(t.feet, gfx.V(0, 0.2)), width*t.badge, size*1.3*t.badge)
	}
	for i := range s.towers {
		t := &s.towers[i]
		color := paint.StarColor(t.Star)
		s.c.Box(plate(t), paint.BoxStyle{Top: color, Bottom: color.Mix(s.c.Ink(), 0.35), Radius: size * 0.45, Line: size * 0.11, Bevel: size * 0.1})
	}
	s.pieces = s.pieces[:0]
	for i := range s.towers {
		if t := &s.towers[i]; t.Star > 1 && t.badge > 0 {
			for star := range t.Star {
				along := float32(star) - float32(t.Star-1)/2
				at := plate(t).At(0.5, 1).Add(gfx.V(along*0.62, 0.2-0.06*along*along).Mul(size))
				s.piece(piece{model: shot.Star, at: at, size: 1.3 * size / s.Unit, tint: paint.StarColor(t.Star)})
			}
		}
	}
	s.drawPieces(s.pieces)
	for i := range s.towers {
		if t := &s.towers[i]; t.badge > 0 {
			s.c.Text(s.numeral(t.Level), plate(t).At(0.5, 0.47), paint.TextStyle{Size: size * t.badge, Align: paint.Center})
		}
	}
}

func (s *stage) numeral(n int) string {
	if s.numerals == nil {
		s.numerals = map[int]string{}
	}
	if _, known := s.numerals[n]; !known {
		s.numerals[n] = strconv.Itoa(n)
	}
	return s.numerals[n]
}
