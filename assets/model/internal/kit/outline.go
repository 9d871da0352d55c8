package kit

// Arc lists the points of a circular arc in the given number of steps. 0° is +X and 90° is +Y.
func Arc(centre Vec2, radius, from, to float32, steps int) []Vec2 {
	points := make([]Vec2, steps+1)
	for i := range points {
		angle := from + (to-from)*float32(i)/float32(steps)
		points[i] = centre.Add(Vec2{Cos(angle), Sin(angle)}.Mul(radius))
	}
	return points
}

// Star is the outline of a star with a point upwards.
func Star(points int, outer, inner float32) []Vec2 {
	outline := make([]Vec2, 2*points)
	for i := range outline {
		angle := 90 + 180*float32(i)/float32(points)
		outline[i] = Vec2{Cos(angle), Sin(angle)}.Mul([2]float32{outer, inner}[i%2])
	}
	return outline
}

// Symmetric closes an outline by mirroring its right half, listed from the bottom to the top.
func Symmetric(right ...Vec2) []Vec2 {
	outline := append([]Vec2(nil), right...)
	for i := len(right) - 1; i >= 0; i-- {
		if right[i][0] != 0 {
			outline = append(outline, Vec2{-right[i][0], right[i][1]})
		}
	}
	return outline
}

// Rounded replaces each inner corner of a path with a curve that starts radius before it.
func Rounded(radius float32, path ...Vec2) []Vec2 {
	out := []Vec2{path[0]}
	for i := 1; i < len(path)-1; i++ {
		out = appendCorner(out, path[i-1], path[i], path[i+1], radius)
	}
	return append(out, path[len(path)-1])
}

// RoundedLoop is Rounded for a closed outline.
func RoundedLoop(radius float32, outline ...Vec2) []Vec2 {
	var out []Vec2
	for i, corner := range outline {
		out = appendCorner(out, outline[(i+len(outline)-1)%len(outline)], corner, outline[(i+1)%len(outline)], radius)
	}
	return out
}

func appendCorner(out []Vec2, before, corner, after Vec2, radius float32) []Vec2 {
	if radius <= 0 {
		return append(out, corner)
	}
	const reach = 0.45 // of an edge, so that neighbouring curves never meet
	towards := func(p Vec2) Vec2 {
		edge := p.Sub(corner)
		return corner.Add(edge.Mul(min(radius/edge.Len(), reach)))
	}
	from, to := towards(before), towards(after)
	steps := 3
	if before.Sub(corner).Dot(after.Sub(corner)) > 1e-6 { // an acute corner turns further
		steps = 5
	}
	for i := range steps + 1 {
		t := float32(i) / float32(steps)
		out = append(out, from.Mul((1-t)*(1-t)).Add(corner.Mul(2*t*(1-t))).Add(to.Mul(t*t)))
	}
	return out
}
