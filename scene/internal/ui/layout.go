package ui

import "mergekeep/scene/internal/gfx"

// CutTop takes a strip off the top of an area, and then a gap.
func CutTop(area *gfx.Rect, size, gap float32) gfx.Rect {
	strip := gfx.R(area.X, area.Y, area.W, size)
	area.Y, area.H = area.Y+size+gap, area.H-size-gap
	return strip
}

// CutBottom takes a strip off the bottom of an area, and then a gap.
func CutBottom(area *gfx.Rect, size, gap float32) gfx.Rect {
	area.H -= size + gap
	return gfx.R(area.X, area.Y+area.H+gap, area.W, size)
}

// CutLeft takes a strip off the left of an area, and then a gap.
func CutLeft(area *gfx.Rect, size, gap float32) gfx.Rect {
	strip := gfx.R(area.X, area.Y, size, area.H)
	area.X, area.W = area.X+size+gap, area.W-size-gap
	return strip
}

// CutRight takes a strip off the right of an area, and then a gap.
func CutRight(area *gfx.Rect, size, gap float32) gfx.Rect {
	area.W -= size + gap
	return gfx.R(area.X+area.W+gap, area.Y, size, area.H)
}

// Cell is the i-th cell, row by row, of an even grid over an area.
func Cell(area gfx.Rect, columns, rows int, gap float32, i int) gfx.Rect {
	w, h := (area.W+gap)/float32(columns), (area.H+gap)/float32(rows)
	return gfx.R(area.X+w*float32(i%columns), area.Y+h*float32(i/columns), w-gap, h-gap)
}
