package studio

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/ui"
)

const margin, gap, rowHeight = 18, 10, 64

// layout is where the studio's parts stand, in layout units.
type layout struct {
	title, subjects, tiers, seed gfx.Rect
	viewport, layers, tools      gfx.Rect
	transport, track, panel      gfx.Rect
}

func newLayout(frame gfx.Rect, portrait bool) (l layout) {
	const panelWidth, seedWidth = 500, 220
	area := frame.Inset(margin)
	row := func() gfx.Rect { return ui.CutTop(&area, rowHeight, gap) }
	if portrait {
		l.title = row()
		l.seed = ui.CutRight(&l.title, seedWidth, gap)
		l.subjects, l.tiers = row(), row()
		l.viewport = ui.CutTop(&area, min(area.W*9/16, area.H*0.35), gap)
		l.track, l.transport, l.layers, l.tools = row(), row(), row(), row()
		l.panel = area
		return l
	}
	l.panel = ui.CutRight(&area, panelWidth, margin)
	l.title = ui.CutTop(&l.panel, rowHeight, gap)
	l.tiers = row()
	l.subjects, l.seed = ui.CutLeft(&l.tiers, l.tiers.W*0.42, gap), ui.CutRight(&l.tiers, seedWidth, gap)
	l.tools = ui.CutBottom(&area, rowHeight, gap)
	l.layers = ui.CutLeft(&l.tools, l.tools.W*0.47, gap)
	l.track = ui.CutBottom(&area, rowHeight+gap, gap)
	l.transport = ui.CutLeft(&l.track, 400, gap)
	l.viewport = area
	return l
}
