package field

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
)

// drawBadges hangs a dark pill under each tower with its level and, from the second on, its stars in gold.
func (ts *towers) drawBadges() {
	size := max(0.37*ts.Unit*ts.towerScale*ts.towerScale, ts.c.LeastText())
	margin := size * 0.36
	pill := func(t *towerActor) gfx.Rect {
		width := ts.c.TextWidth(paint.Whole(t.Level), size) + ts.c.TextWidth(starSuffix(t.Star), size) + 2*margin
		return gfx.Centered(ts.moved(t.feet, gfx.V(0, 0.3*ts.towerScale)), width*t.badge, size*1.25*t.badge)
	}
	for i := range ts.actors {
		if t := &ts.actors[i]; t.badge > 0 {
			ts.c.Box(pill(t), paint.BoxStyle{Top: paint.PanelDeep, Bottom: ts.c.Ink(), Radius: size, Line: size * 0.09})
		}
	}
	for i := range ts.actors {
		if t := &ts.actors[i]; t.badge > 0 {
			at, style := pill(t).At(0, 0.5).Add(gfx.V(margin*t.badge, 0)), paint.TextStyle{Size: size * t.badge, Bare: true}
			at.X += ts.c.Text(paint.Whole(t.Level), at, style)
			style.Color = paint.Gold
			ts.c.Text(starSuffix(t.Star), at, style)
		}
	}
}

// starSuffix is the text after the level on a badge.
func starSuffix(stars int) string {
	if stars < 2 {
		return ""
	}
	return paint.Format(" "+glyph.Star+"%d", stars)
}
