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
	s := search{from: t.Pos, reach: reachSquared(g.reach(t, &g.Upgrades)), priority: t.Priority, best: -1, bestRank: math.MaxInt64}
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
	if gap := e.Pos.distanceSquared(s.from); gap <= s.reach && !e.Faded && e.HP > 0 {
		if rank := s.priority.rank(e, index, gap); rank < s.bestRank || rank == s.bestRank && index < s.best {
			s.best, s.bestRank = index, rank
		}
	}
}

// shortlist is a few places in State.Enemies, nearest first.
type shortlist struct {
	indices [MaxVictims]int
	gaps    [MaxVictims]int64
	count   int
}

// nearest finds up to so many enemies within a radius that can be reached and that suit. The older wins a tie.
func (g *Game) nearest(from Point, radius, most int, suits func(*Enemy) bool) (list shortlist) {
	bound, enemies := reachSquared(radius)+1, g.Enemies
	for i := range enemies {
		e := &enemies[i]
		gap := e.Pos.distanceSquared(from)
		if gap >= bound || e.HP == 0 || e.Faded || !suits(e) {
			continue
		}
		list.count = min(list.count+1, most)
		at := list.count - 1
		for ; at > 0 && list.gaps[at-1] > gap; at-- {
			list.indices[at], list.gaps[at] = list.indices[at-1], list.gaps[at-1]
		}
		if list.indices[at], list.gaps[at] = i, gap; list.count == most {
			bound = list.gaps[most-1]
		}
	}
	return list
}
