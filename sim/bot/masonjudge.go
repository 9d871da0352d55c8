package bot

import "mergekeep/sim/quarry"

// What a mason counts for and against a place.
const (
	perHalfRowUp  = -22 // of the stone's middle
	perRowCleared = 34
	perEdgeAcross = -32 // between a stone and a gap, along a row
	perEdgeDown   = -93 // the same, down a column
	perHole       = -79
	perShaftDepth = -34

	// These two apply while it saves the right column.
	perFourRows    = 2000
	perCellInShaft = -110
)

// A mason saves the right column only over a low stack, and while a stone falls slowly enough to get there.
const (
	savingStack          = 11
	savingIntervalMillis = 70
)

func safeToSave(g *quarry.Game) bool {
	return g.Well.Stack() <= savingStack && g.IntervalMillis() >= savingIntervalMillis && holes(&g.Well) == 0
}

// judge gives the worth of the well that a stone leaves, after the rows that it cleared have gone.
func judge(w *quarry.Well, landed quarry.Piece, rows int, saving bool) int {
	top, bottom, inShaft := quarry.Height, 0, 0
	for _, c := range landed.Cells() {
		top, bottom = min(top, c.Y), max(bottom, c.Y)
		if c.X == quarry.Width-1 {
			inShaft++
		}
	}
	worth := perHalfRowUp*(2*quarry.Height-top-bottom) + perHole*holes(w)
	switch {
	case !saving:
		return worth + roughness(w, quarry.Width) + perRowCleared*rows
	case rows == quarry.StoneCells:
		return worth + roughness(w, quarry.Width-1) + perFourRows
	}
	return worth + roughness(w, quarry.Width-1) + perCellInShaft*inShaft + perEdgeDown*holes(w)
}

// holes counts the gaps that have a stone somewhere above them.
func holes(w *quarry.Well) (count int) {
	var roofed [quarry.Width]bool
	for y := quarry.Height - w.Stack(); y < quarry.Height; y++ {
		for x, stone := range &w[y] {
			if stone != quarry.None {
				roofed[x] = true
			} else if roofed[x] {
				count++
			}
		}
	}
	return count
}

// roughness is the cost of the edges and shafts in the leftmost columns, taking the rest for wall.
func roughness(w *quarry.Well, columns int) (worth int) {
	solid := func(x, y int) bool {
		return x < 0 || x >= columns || y >= quarry.Height || w[y][x] != quarry.None
	}
	first := max(0, quarry.Height-w.Stack()-1)
	worth = 2 * perEdgeAcross * first // an empty row has an edge at each wall
	var depth [quarry.Width + 1]int
	for y := first; y < quarry.Height; y++ {
		for x := range columns + 1 {
			here, left := solid(x, y), solid(x-1, y)
			if here != left {
				worth += perEdgeAcross
			}
			if here != solid(x, y+1) {
				worth += perEdgeDown
			}
			if !here && left && solid(x+1, y) {
				depth[x]++
				worth += perShaftDepth * depth[x]
			} else {
				depth[x] = 0
			}
		}
	}
	return worth
}
