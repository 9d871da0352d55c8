package defense

import "math"

const (
	gridColumns, gridRows = 16, 8
	gridCells             = gridColumns * gridRows
)

// grid sorts a large crowd by place, so that many towers can search it in one tick. It finds just
// what a plain search would. It is no part of the State, and holds nothing from tick to tick.
type grid struct {
	cells []cell // those that hold an enemy
	// next chains the enemies of a cell, oldest first; -1 ends it.
	next []int32
}

type cell struct {
	first     int32
	low, high Point // around its enemies
	// least is its lowest rank by each priority that does not depend on the tower.
	least [PriorityCount]int64
}

func newGrid() *grid { return &grid{make([]cell, 0, gridCells), make([]int32, MaxEnemies)} }

func (g *grid) fill(enemies []Enemy) {
	var places [gridCells]uint8 // in cells, plus 1
	g.cells = g.cells[:0]
	for i := len(enemies) - 1; i >= 0; i-- {
		e := &enemies[i]
		column := min(max(e.Pos.X/(FieldWidth*Px/gridColumns), 0), gridColumns-1)
		row := min(max(e.Pos.Y/(FieldHeight*Px/gridRows), 0), gridRows-1)
		place := &places[row*gridColumns+column]
		if *place == 0 {
			g.cells = append(g.cells, cell{first: -1, low: e.Pos, high: e.Pos})
			*place = uint8(len(g.cells))
		}
		c := &g.cells[*place-1]
		for p := range Priority(PriorityCount) {
			if rank := p.rank(e, i, 0); c.first < 0 || rank < c.least[p] {
				c.least[p] = rank
			}
		}
		c.low, c.high = Point{min(c.low.X, e.Pos.X), min(c.low.Y, e.Pos.Y)}, Point{max(c.high.X, e.Pos.X), max(c.high.Y, e.Pos.Y)}
		g.next[i], c.first = c.first, int32(i)
	}
}

// bound is a rank that no enemy of a cell can beat, or MaxInt64 if none is in range.
func (s *search) bound(c *cell) int64 {
	gap := s.from.distanceSquared(Point{min(max(s.from.X, c.low.X), c.high.X), min(max(s.from.Y, c.low.Y), c.high.Y)})
	switch {
	case gap > s.reach:
		return math.MaxInt64
	case s.priority == Nearest:
		return gap
	}
	return c.least[s.priority]
}

// throughGrid starts with the most promising cell, which then rules out most of the others.
func (s *search) throughGrid(enemies []Enemy, g *grid) {
	var bounds [gridCells]int64
	promising := 0
	for i := range g.cells {
		if bounds[i] = s.bound(&g.cells[i]); bounds[i] < bounds[promising] {
			promising = i
		}
	}
	through := func(c int) {
		if bounds[c] == math.MaxInt64 || bounds[c] > s.bestRank || bounds[c] == s.bestRank && int(g.cells[c].first) > s.best {
			return
		}
		for i := g.cells[c].first; i >= 0; i = g.next[i] {
			s.consider(&enemies[i], int(i))
		}
	}
	through(promising)
	for c := range g.cells {
		if c != promising {
			through(c)
		}
	}
}
