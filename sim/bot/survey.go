package bot

import (
	"mergekeep/sim"
	"mergekeep/sim/defense"
)

// The survey looks at a place every spotStep pixels, and at a way every sampleStep.
const spotStep, sampleStep = 24, 40

// survey is what the expert reads off the map at the start of a run.
type survey struct {
	ways  []way
	spots []spot
}

// way is a road, or the line that fliers take from its entrance.
type way struct {
	points []defense.Point
	// share is how much the way matters beside the others.
	share int64
}

// spot is a place where a tower can stand, and how many of each way's points a usual tower covers there.
type spot struct {
	x, y   int
	covers []int64
	// appeal is in percent: more on a spring and far out, and less where a burst on the road would stun.
	appeal int64
}

func surveyMap(g *defense.Game) *survey {
	const roadShare, airShare = 6, 1
	s, gate := &survey{}, defense.At(defense.GateX, defense.GateY)
	for i := range g.Rules.Map().Roads {
		road, air := way{share: roadShare}, way{share: airShare}
		for fromGate := 2 * sampleStep; fromGate < g.RoadLength(i); fromGate += sampleStep {
			road.points = append(road.points, g.RoadPoint(i, fromGate))
		}
		entrance := g.RoadPoint(i, g.RoadLength(i))
		const airPoints = defense.FieldWidth / sampleStep
		for n := range int32(airPoints) {
			air.points = append(air.points, defense.Point{X: gate.X + (entrance.X-gate.X)/airPoints*n, Y: gate.Y + (entrance.Y-gate.Y)/airPoints*n})
		}
		s.ways = append(s.ways, road, air)
	}
	bare := g.Clone()
	bare.Field = nil
	for y := 0; y <= defense.FieldHeight; y += spotStep {
		for x := 0; x <= defense.FieldWidth; x += spotStep {
			if bare.CanStand(0, x, y) {
				s.spots = append(s.spots, s.spotAt(g, x, y))
			}
		}
	}
	return s
}

func (s *survey) spotAt(g *defense.Game, x, y int) spot {
	const grownRange, springAppeal, burstAppeal = 115, 112, 94 // percent
	pos := defense.At(x, y)
	reach := g.Rules.Towers.Range * grownRange / 100 * (100 + g.PatchBonus(defense.Hill, pos)) / 100
	here := spot{x: x, y: y, covers: make([]int64, len(s.ways)), appeal: 100}
	if g.PatchBonus(defense.Spring, pos) > 0 {
		here.appeal = springAppeal
	}
	// A third of the extra bounty counts, since only some of the gold becomes strength in time.
	here.appeal += int64(g.Rules.BountyBonus(pos)) / 3
	exposed := false
	for i, w := range s.ways {
		here.covers[i] = w.within(reach, pos)
		exposed = exposed || i%2 == 0 && w.within(g.Rules.Monsters.Gourdling.Burst.Radius, pos) > 0
	}
	if exposed {
		here.appeal = here.appeal * burstAppeal / 100
	}
	return here
}

func (w *way) within(reach int, pos defense.Point) (points int64) {
	for _, p := range w.points {
		if p.Within(reach, pos) {
			points++
		}
	}
	return points
}

// needs weighs each way by how little fire the other towers lay on it, so that none is left open.
func (s *survey) needs(g *defense.Game, t *defense.Tower) []int64 {
	const ownPoints, precision = 10, 1 << 40
	needs := make([]int64, len(s.ways))
	for i := range s.ways {
		fire := sim.Mul(max(1, strength(g, t)), ownPoints)
		for j := range g.Field {
			if other := &g.Field[j]; other.ID != t.ID {
				fire = sim.Add(fire, sim.Mul(strength(g, other), s.ways[i].within(g.Stats(other).Range, other.Pos)))
			}
		}
		needs[i] = s.ways[i].share * precision / fire
	}
	return needs
}

func (p *spot) worth(needs []int64) (worth int64) {
	for i, points := range p.covers {
		worth += points * needs[i]
	}
	return worth * p.appeal
}

// best finds the free spot of most worth among those that suit, or gives nil.
func (s *survey) best(g *defense.Game, tower defense.ID, needs []int64, suits func(defense.Point) bool) *spot {
	var top *spot
	var topWorth int64
	for i := range s.spots {
		p := &s.spots[i]
		if worth := p.worth(needs); (top == nil || worth > topWorth) && suits(defense.At(p.x, p.y)) && g.CanStand(tower, p.x, p.y) {
			top, topWorth = p, worth
		}
	}
	return top
}

func anywhere(defense.Point) bool { return true }

func strength(g *defense.Game, t *defense.Tower) int64 { return g.Stats(t).DamagePerSecond() }
