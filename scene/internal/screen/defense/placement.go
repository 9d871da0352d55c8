package defense

import (
	"slices"

	"mergekeep/sim/defense"
)

// afterPlacing is a tower as it would stand after commands that end in its Place.
func afterPlacing(g *defense.Game, commands []defense.Command) defense.Tower {
	place := commands[len(commands)-1]
	t := *g.Tower(place.ID)
	// In a swap, the tower that makes room is no obstacle.
	ignored := commands[0].ID
	t.Pos, _ = g.StandingPlace(ignored, place.X, place.Y)
	t.OnField = true
	return t
}

// roadInRange is the percent of the way from the entrances to the gate that lies within a range of a place.
func roadInRange(g *defense.Game, at defense.Point, pixels int) int {
	const stride = 20 // pixels
	var within, all int
	for road := range g.Rules.Map().Roads {
		for along := stride / 2; along < g.RoadLength(road); along += stride {
			if all++; g.RoadPoint(road, along).Within(pixels, at) {
				within++
			}
		}
	}
	return (100*within + all/2) / max(all, 1)
}

// bestGround searches the field for the place from which a tower would reach most road, near enough to the
// first placed tower for their ranges to overlap. It is too slow for every frame.
func bestGround(g *defense.Game, t defense.Tower) defense.Point {
	const stride, elbowRoom = 40, 130 // pixels
	best, most := defense.At(defense.FieldWidth/2, defense.FieldHeight/2), -1
	t.OnField = true
	for x := 0; x < defense.FieldWidth; x += stride {
		for y := 0; y < defense.FieldHeight; y += stride {
			// A place right beside another tower is passed over, since a drop there would merge with that tower.
			crowded := slices.ContainsFunc(g.Field, func(other defense.Tower) bool { return other.Pos.Within(elbowRoom, defense.At(x, y)) })
			alone := len(g.Field) > 0 && !g.Field[0].Pos.Within(g.Stats(&t).Range, defense.At(x, y))
			if crowded || alone || !g.CanStand(t.ID, x, y) {
				continue
			}
			t.Pos = defense.At(x, y)
			if covered := roadInRange(g, t.Pos, g.Stats(&t).Range); covered > most {
				best, most = t.Pos, covered
			}
		}
	}
	return best
}
