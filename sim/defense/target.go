package defense

import "math"

// search is one tower's look for the enemy in range that ranks lowest. The oldest wins a tie.
type search struct {
	from     Point
	reach    int64 // squared
	priority Priority
	best     int // an index of State.Enemies, or -1
	bestRank int64
}

// rank orders enemies by a priority, given their squared distance from the tower.
func (p Priority) rank(e *Enemy, index int, gap int64) int64 {
	switch p {
	case Oldest:
		return int64(index)
	case Strongest:
		return -e.HP
	case ClosestToCastle:
		return int64(e.Distance)
	}
	return gap
}

// chooseTarget gives an index of Enemies, or -1.
func (g *Game) chooseTarget(t *Tower) int {
	// Sorting enemies into the grid costs about as much as this many plain searches.
	const gridCost, fewEnemies = 4, 2 * gridCells
	s := search{from: t.Pos, reach: reachSquared(g.Rules.Towers.reach(t, &g.Upgrades)), priority: t.Priority, best: -1, bestRank: math.MaxInt64}
	if g.searched++; g.searched <= gridCost || len(g.Enemies) <= fewEnemies {
		s.throughAll(g.Enemies)
		return s.best
	}
	if g.searched == gridCost+1 {
		if g.grid == nil { // a clone has none until it needs one
			g.grid = newGrid()
		}
		g.grid.fill(g.Enemies)
	}
	s.throughGrid(g.Enemies, g.grid)
	return s.best
}

func (s *search) throughAll(enemies []Enemy) {
	for i := range enemies {
		s.consider(&enemies[i], i)
	}
}

func (s *search) consider(e *Enemy, index int) {
	if gap := e.Pos.distanceSquared(s.from); gap <= s.reach {
		if rank := s.priority.rank(e, index, gap); rank < s.bestRank || rank == s.bestRank && index < s.best {
			s.best, s.bestRank = index, rank
		}
	}
}
