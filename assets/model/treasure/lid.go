package treasure

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"mergekeep/assets/model/internal/kit"
)

// roofBase is where a lid's planks start, inside its rim.
const roofBase = MouthHeight + lidGap + rimHeight - 0.04

// roof is a lid's cross-section.
type roof struct {
	// at gives the point (z, height) at t, from 0 at the front eave to 1 at the back one.
	at func(t float32) v2
	// planks is how many boards cover it, and steps how many pieces its bands are bent from.
	planks, steps int
	// bands lists where bands cross it, for x of 0 and more.
	bands []float32
}

// barrel is a half ellipse, which bulges towards a square as fullness falls below 1.
func barrel(height, fullness float32) func(float32) v2 {
	fill := func(x float32) float32 {
		return float32(math.Copysign(math.Pow(math.Abs(float64(x)), float64(fullness)), float64(x)))
	}
	return func(t float32) v2 { return v2{MouthDepth / 2 * fill(kit.Cos(180*t)), height * fill(kit.Sin(180*t))} }
}

// gabled runs straight between points, given from the front eave to the back one.
func gabled(points ...v2) func(float32) v2 {
	return func(t float32) v2 {
		along := t * float32(len(points)-1)
		i := min(int(along), len(points)-2)
		return points[i].Add(points[i+1].Sub(points[i]).Mul(along - float32(i)))
	}
}

// outline samples the roof, grown outwards by a distance.
func (r roof) outline(steps int, grow float32) []v2 {
	points := make([]v2, steps+1)
	for i := range points {
		p := r.at(float32(i) / float32(steps))
		points[i] = p.Add(p.Normalize().Mul(grow))
	}
	return points
}

// on lays a part that faces +Z flat against the roof between two points of it, in the lid's own place.
func (r roof) on(p kit.Part, from, to, lift float32) kit.Part {
	a, b := r.at(from), r.at(to)
	middle, slope := a.Add(b).Mul(0.5), b.Sub(a)
	lean := mgl32.RadToDeg(float32(math.Atan2(float64(slope[0]), float64(slope[1]))))
	return p.At(0, 0, lift).TurnX(lean).At(0, roofBase+middle[1], middle[0])
}

// arch is a strip that follows the roof between two distances from it, centred on x.
func (r roof) arch(steps int, x, width, inner, outer, bevel float32) kit.Part {
	under := r.outline(steps, inner)
	slices.Reverse(under)
	return kit.Extrude(append(r.outline(steps, outer), under...), width, bevel).TurnY(-90).At(x, roofBase, 0)
}

// gable closes the right end of the roof, a distance in from its outline.
func (r roof) gable(x, thick, grow float32) kit.Part {
	return kit.Extrude(r.outline(r.planks, grow), thick, 0.01).TurnY(-90).At(x, roofBase, 0)
}

func (d design) wholeLid() kit.Part {
	r := d.roof
	boards := kit.Repeat(r.planks, func(i int) kit.Part {
		from, to := float32(i)/float32(r.planks), float32(i+1)/float32(r.planks)
		return r.on(d.plank(MouthWidth-0.12, r.at(to).Sub(r.at(from)).Len(), d.lidWood, i+12), from, to, -plankThick/2+0.015)
	})
	// The gable stands well inside the end band, which hides its edge and the boards' ends.
	gable := r.gable(MouthWidth/2-0.07, plankThick, -0.04).Paint(d.board(d.lidWood))
	bands := []kit.Part{d.band(MouthWidth/2-0.08, 0.3).Pair()}
	for _, x := range r.bands {
		if x == 0 {
			bands = append(bands, d.band(0, 0.36))
		} else {
			bands = append(bands, d.band(x, 0.2).Pair())
		}
	}
	knuckles := kit.Group(d.knuckle(), kit.Box(0.13, 0.2, 0.09, 0.03).Paint(d.trim).At(0, 0.1, 0.03)).At(hingeX, hingeY, hingeZ).Pair()
	return kit.Group(boards, gable.Pair(), kit.Group(bands...), d.rim(MouthHeight+lidGap), knuckles, d.lid)
}

// band is a riveted hoop over the roof.
func (d design) band(x, width float32) kit.Part {
	const proud, near = 0.075, 0.004
	r := d.roof
	studs := kit.Repeat(r.planks, func(i int) kit.Part {
		t := (float32(i) + 0.5) / float32(r.planks)
		return r.on(rivet(0.054, d.studs).At(x, 0, 0), t-near, t+near, proud-0.012)
	})
	return kit.Group(r.arch(r.steps, x, width, -0.15, proud, 0.04).Paint(d.trim), studs)
}

func (d design) lidLining() kit.Part {
	r := d.roof
	// A slim strip behind each gap, so that the open lid still shows its boards from inside.
	return kit.Repeat(r.planks-1, func(i int) kit.Part {
		const near = 0.004
		t := float32(i+1) / float32(r.planks)
		return r.on(kit.Box(MouthWidth-0.3, 0.075, 0.03, 0.01), t-near, t+near, -0.04)
	})
}
