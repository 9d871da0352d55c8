package field

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
)

// drawBadges hangs a dark pill under each tower with its level and, from the second on, its stars in gold.
func (s *stage) drawBadges() {
	size := max(0.37*s.Unit, s.c.LeastText())
	margin := size * 0.36
	pill := func(t *towerActor) gfx.Rect {
		width := s.c.TextWidth(paint.Whole(t.Level), size) + s.c.TextWidth(rank(t.Star), size) + 2*margin
		return gfx.Centered(s.moved(t.feet, gfx.V(0, 0.3)), width*t.badge, size*1.25*t.badge)
	}
	for i := range s.towers {
		if t := &s.towers[i]; t.badge > 0 {
			s.c.Box(pill(t), paint.BoxStyle{Top: paint.PanelDeep, Bottom: s.c.Ink(), Radius: size, Line: size * 0.09})
		}
	}
	for i := range s.towers {
		if t := &s.towers[i]; t.badge > 0 {
			at, style := pill(t).At(0, 0.5).Add(gfx.V(margin*t.badge, 0)), paint.TextStyle{Size: size * t.badge, Bare: true}
			at.X += s.c.Text(paint.Whole(t.Level), at, style)
			style.Color = paint.Gold
			s.c.Text(rank(t.Star), at, style)
		}
	}
}

// rank follows a level on a badge.
func rank(stars int) string {
	if stars < 2 {
		return ""
	}
	return paint.Format(" "+glyph.Star+"%d", stars)
}
