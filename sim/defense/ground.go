package defense

import "mergekeep/sim"

// Patch is special ground, where this run's seed has put it.
type Patch struct {
	Kind   PatchKind
	Pos    Point
	Radius int // pixels
	Bonus  int // percent
}

// GroundFire is ground that a boss has set alight. Towers in it fire at half their rate.
type GroundFire struct {
	Pos        Point
	Radius     int // pixels
	Lit, Until sim.Tick
}

// castleEdge is the column left of which the castle leaves no room for a tower.
const castleEdge = 270

func (g *Game) layPatches(m *Map) {
	luck := sim.NewStream(g.Seed, "patches")
	for _, rules := range m.Patches {
		place := rules.Places[luck.Below(len(rules.Places))]
		g.Patches = append(g.Patches, Patch{Kind: rules.Kind, Pos: At(place[0], place[1]), Radius: rules.Radius, Bonus: rules.Bonus})
	}
}

// PatchBonus is the percent that patches of a kind give a tower at a place.
func (g *Game) PatchBonus(k PatchKind, pos Point) int {
	bonus := 0
	for i := range g.Patches {
		if p := &g.Patches[i]; p.Kind == k && p.Pos.Within(p.Radius, pos) {
			bonus = max(bonus, p.Bonus)
		}
	}
	return bonus
}

// Scorched reports whether a tower stands in a GroundFire.
func (g *Game) Scorched(t *Tower) bool {
	for i := range g.Fires {
		if f := &g.Fires[i]; t.OnField && f.Pos.Within(f.Radius, t.Pos) {
			return true
		}
	}
	return false
}

// CanStand reports whether a tower could stand exactly at a pixel: inside the field, off the roads
// and the castle, and clear of every other tower. On the open field it can stand anywhere.
func (g *Game) CanStand(tower ID, x, y int) bool {
	if g.roads == nil {
		return onField(x, y)
	}
	radius := g.Rules.Towers.Radius
	if x < castleEdge || x > FieldWidth-radius || y < radius || y > FieldHeight-radius {
		return false
	}
	pos := At(x, y)
	for i := range g.Field {
		if other := &g.Field[i]; other.ID != tower && other.Pos.distanceSquared(pos) < reachSquared(2*radius) {
			return false
		}
	}
	verge := reachSquared(g.battlefield.RoadWidth/2 + radius)
	for _, r := range g.roads {
		for i := range r {
			if r[i].gapSquared(pos) < verge {
				return false
			}
		}
	}
	return true
}

func onField(x, y int) bool { return x >= 0 && x <= FieldWidth && y >= 0 && y <= FieldHeight }

// StandingPlace is where Place would put a tower that is dropped at a pixel: there if it can stand,
// and else at the nearest place where it can. It reports false if the field has no such place.
func (g *Game) StandingPlace(tower ID, x, y int) (Point, bool) {
	// The search goes outwards in square rings. A ring's corners are farther off than the sides of
	// the next, so it goes on until no ring can hold anything nearer.
	const step = 6
	var best Point
	bestGap := -1
	try := func(dx, dy int) {
		if gap := dx*dx + dy*dy; (bestGap < 0 || gap < bestGap) && g.CanStand(tower, x+dx, y+dy) {
			best, bestGap = At(x+dx, y+dy), gap
		}
	}
	try(0, 0)
	for ring := step; ring <= FieldWidth && (bestGap < 0 || ring*ring < bestGap); ring += step {
		for side := -ring; side < ring; side += step {
			try(side, -ring)
			try(ring, side)
			try(-side, ring)
			try(-ring, -side)
		}
	}
	return best, bestGap >= 0
}
