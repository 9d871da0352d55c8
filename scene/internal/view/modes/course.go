package modes

import (
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/lore"
	"mergekeep/sim/mode"
	"mergekeep/sim/quarry"
)

// Place is what sets a course apart from its family's others: its map, its variant, or else its season. It is ""
// for a mode that has only one course.
func Place(c *paint.Canvas, course mode.Course) string {
	switch m, _ := mode.Named(course.Mode); {
	case course.Map != "":
		return lore.MapName(c, course.Map)
	case m.VariantOf != "":
		return c.T(paint.Format("menu.%s", m.Name))
	case m.Name == quarry.Mode && course.SeasonNumber() == m.Season:
		return c.T("quarry.endless")
	case m.Season > 1:
		return c.T("course.season", course.SeasonNumber())
	}
	return ""
}

// Title names a course, as in "Siege · Desert".
func Title(c *paint.Canvas, course mode.Course) string {
	name := c.T(paint.Format("menu.%s", mode.Family(course.Mode)))
	if place := Place(c, course); place != "" {
		return paint.Format("%s · %s", name, place)
	}
	return name
}

// RankedTitle is Title with the course's rank, if it has one.
func RankedTitle(c *paint.Canvas, course mode.Course) string {
	if course.Rank == 0 {
		return Title(c, course)
	}
	return paint.Format("%s · %s", Title(c, course), c.T("setup.rank_number", course.Rank))
}
