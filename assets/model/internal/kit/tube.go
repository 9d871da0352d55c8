package kit

import "github.com/go-gl/mathgl/mgl32"

// Tube sweeps a circle along a smooth curve through two or more points, its radius going from
// start to end, with round caps: a limb, a horn, a handle, a brow, a smile.
func Tube(start, end float32, through ...Vec3) Part {
	const capRings = 3
	path := spline(through)
	type ring struct {
		centre, along Vec3
		radius, slope float32 // slope tips the normal along the tube, in degrees, on the caps
	}
	var rings []ring
	for i, p := range path {
		along := unit(path[min(i+1, len(path)-1)].Sub(path[max(i-1, 0)]))
		radius := start + (end-start)*float32(i)/float32(len(path)-1)
		first, last := 0, 0
		if i == 0 {
			first = -capRings
		} else if i == len(path)-1 {
			last = capRings
		}
		for step := first; step <= last; step++ {
			rings = append(rings, ring{p, along, radius, 90 * float32(step) / capRings})
		}
	}

	// Carrying one side vector along the curve keeps the tube from twisting.
	side := mgl32.QuatBetweenVectors(Vec3{0, 1, 0}, rings[0].along).Rotate(Vec3{1, 0, 0})
	sides := sidesFor(max(start, end))
	var pc piece
	pc.sheet(len(rings), sides+1, func(row, column int) (Vec3, Vec3) {
		r := rings[row]
		if column == 0 {
			side = unit(side.Sub(r.along.Mul(side.Dot(r.along))))
		}
		angle := 360 * float32(column%sides) / float32(sides)
		out := side.Mul(Cos(angle)).Add(r.along.Cross(side).Mul(Sin(angle)))
		normal := out.Mul(Cos(r.slope)).Add(r.along.Mul(Sin(r.slope)))
		return r.centre.Add(normal.Mul(r.radius)), normal
	})
	return pc.part()
}

// spline samples the Catmull-Rom curve through the points.
func spline(points []Vec3) []Vec3 {
	if len(points) == 2 {
		return points
	}
	const steps = 5
	at := func(i int) Vec3 { return points[min(max(i, 0), len(points)-1)] }
	var path []Vec3
	for i := range len(points) - 1 {
		leave := at(i).Add(at(i + 1).Sub(at(i - 1)).Mul(1.0 / 6))
		arrive := at(i + 1).Sub(at(i + 2).Sub(at(i)).Mul(1.0 / 6))
		for step := range steps {
			path = append(path, mgl32.CubicBezierCurve3D(float32(step)/steps, at(i), leave, arrive, at(i+1)))
		}
	}
	return append(path, points[len(points)-1])
}
