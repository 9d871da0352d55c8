package monster

import "mergekeep/assets/model/internal/kit"

// The outlines here run counter-clockwise.

func mapped(outline []xy, move func(xy) xy) []xy {
	moved := make([]xy, len(outline))
	for i, p := range outline {
		moved[i] = move(p)
	}
	return moved
}

// oval takes its centre and its two radii.
func oval(x, y, width, height float32) []xy {
	const corners = 20
	return mapped(kit.Arc(xy{}, 1, 0, 360, corners)[:corners], func(p xy) xy { return xy{x + p[0]*width, y + p[1]*height} })
}

// rightOf is the unit vector to the right of the way from a to b.
func rightOf(a, b xy) xy { return xy{b[1] - a[1], a[0] - b[0]}.Normalize() }

// grown moves each edge outwards.
func grown(outline []xy, by float32) []xy {
	out := make([]xy, len(outline))
	for i, p := range outline {
		in, on := rightOf(outline[(i+len(outline)-1)%len(outline)], p), rightOf(p, outline[(i+1)%len(outline)])
		out[i] = p.Add(in.Add(on).Mul(by / max(1+in.Dot(on), 0.5)))
	}
	return out
}

// stroke outlines a path with round ends, its width going from start to end.
func stroke(start, end float32, path ...xy) []xy {
	last := len(path) - 1
	var right, left []xy
	for i, p := range path {
		in, on := rightOf(path[max(i-1, 0)], path[max(i, 1)]), rightOf(path[min(i, last-1)], path[min(i+1, last)])
		side := in.Add(on).Mul((start + (end-start)*float32(i)/float32(last)) / 2 / max(1+in.Dot(on), 0.5))
		ahead := xy{-side[1], side[0]}
		turned := func(degrees float32) xy { return p.Add(side.Mul(kit.Cos(degrees))).Add(ahead.Mul(kit.Sin(degrees))) }
		if i == 0 {
			right = append(right, turned(-135), turned(-90), turned(-45))
		}
		right, left = append(right, p.Add(side)), append([]xy{p.Sub(side)}, left...)
		if i == last {
			right = append(right, turned(45), turned(90), turned(135))
		}
	}
	return append(right, left...)
}

// leftOf keeps the part of an outline to the left of the line from a to b.
func leftOf(outline []xy, a, b xy) []xy {
	const apart = 1e-3 // a cut this near a corner would repeat it
	outwards := rightOf(a, b)
	var kept []xy
	for i, p := range outline {
		next := outline[(i+1)%len(outline)]
		here, there := p.Sub(a).Dot(outwards), next.Sub(a).Dot(outwards)
		if here <= apart {
			kept = append(kept, p)
		}
		if min(here, there) < -apart && max(here, there) > apart {
			kept = append(kept, p.Add(next.Sub(p).Mul(here/(here-there))))
		}
	}
	return kept
}

// within keeps the part of an outline that lies in a convex window.
func within(outline, window []xy) []xy {
	for i, corner := range window {
		outline = leftOf(outline, corner, window[(i+1)%len(window)])
	}
	return outline
}
