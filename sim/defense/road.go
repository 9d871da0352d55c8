package defense

import "mergekeep/sim"

// leg is one straight stretch of a road. Lengths are in Point units.
type leg struct {
	end Point
	// bearing is the unit vector from the end back to the start, as in Enemy.
	bearing Point
	length  int32
	// beyond is how much road lies between the end and the gate.
	beyond int32
}

// road is the legs from an entrance to the gate.
type road []leg

func layRoads(m *Map) []road {
	if m == nil {
		return nil
	}
	roads := make([]road, len(m.Roads))
	for i, points := range m.Roads {
		legs, beyond := make(road, len(points)-1), int32(0)
		for j := len(legs) - 1; j >= 0; j-- {
			end := At(points[j+1][0], points[j+1][1])
			bearing, length := bearingOf(At(points[j][0], points[j][1]), end)
			legs[j] = leg{end: end, bearing: bearing, length: length, beyond: beyond}
			beyond += length
		}
		roads[i] = legs
	}
	return roads
}

const bearingBits = 30

// bearingOf gives the unit vector from origin to p, in 1/2³⁰, and the distance between them.
func bearingOf(p, origin Point) (bearing Point, distance int32) {
	length := max(1, sim.Sqrt(p.distanceSquared(origin)))
	return Point{
		X: int32(int64(p.X-origin.X) << bearingBits / length),
		Y: int32(int64(p.Y-origin.Y) << bearingBits / length),
	}, int32(length)
}

// along is the point at a distance from p in the direction of a bearing.
func (p Point) along(bearing Point, distance int32) Point {
	return Point{
		X: p.X + int32(int64(bearing.X)*int64(distance)>>bearingBits),
		Y: p.Y + int32(int64(bearing.Y)*int64(distance)>>bearingBits),
	}
}

func (p Point) plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

func (r road) length() int32 { return r[0].beyond + r[0].length }

// legAt finds the leg that is so far from the gate.
func (r road) legAt(distance int32) int {
	i := 0
	for distance < r[i].beyond {
		i++
	}
	return i
}

func (l *leg) pointAt(distance int32) Point { return l.end.along(l.bearing, distance-l.beyond) }

// gapSquared is the squared distance from p to the nearest point of the leg's middle line.
func (l *leg) gapSquared(p Point) int64 {
	along := (int64(p.X-l.end.X)*int64(l.bearing.X) + int64(p.Y-l.end.Y)*int64(l.bearing.Y)) >> bearingBits
	return p.distanceSquared(l.end.along(l.bearing, int32(min(max(along, 0), int64(l.length)))))
}

// RoadLength is the length in pixels of one of the map's roads.
func (g *Game) RoadLength(road int) int { return int(g.roads[road].length() / Px) }

// RoadPoint is the middle of a road, so many pixels along it from the gate.
func (g *Game) RoadPoint(road, fromGate int) Point {
	r := g.roads[road]
	distance := int32(min(max(fromGate, 0), g.RoadLength(road)) * Px)
	return r[r.legAt(distance)].pointAt(distance)
}

// putOnRoad sets an enemy's place from its Distance, after it has jumped or passed a corner.
func (g *Game) putOnRoad(e *Enemy) {
	r := g.roads[e.Road]
	l := &r[r.legAt(e.Distance)]
	e.Bearing, e.Beyond, e.Corner = l.bearing, l.beyond, l.end.plus(e.Lane).plus(At(-GateX, -GateY))
	e.Pos = l.pointAt(e.Distance).plus(e.Lane)
}
