package glyph

import (
	"image"
	"math"

	"mergekeep/scene/internal/gfx"
)

// shape gives the distance from a point to its edge, negative inside. An icon is drawn between
// -1 and 1 each way, with Y down.
type shape func(p gfx.Vec2) float32

const (
	iconRadius  = 0.44 // ems
	iconAdvance = 2*iconRadius + 0.06
)

func iconField(s shape) *image.Gray {
	const unit, centre = iconRadius * emPixels, iconAdvance / 2 * emPixels
	half := int(math.Ceil(unit*1.1 + Spread*emPixels))
	field := image.NewGray(image.Rect(-half, -half, half, half).Add(image.Pt(int(math.Round(centre)), 0)))
	for y := field.Rect.Min.Y; y < field.Rect.Max.Y; y++ {
		for x := field.Rect.Min.X; x < field.Rect.Max.X; x++ {
			field.Pix[field.PixOffset(x, y)] = level(s(gfx.V(float32(x)+0.5-centre, float32(y)+0.5).Mul(1/unit)) * unit)
		}
	}
	return field
}

func disc(x, y, radius float32) shape {
	return func(p gfx.Vec2) float32 { return p.Sub(gfx.V(x, y)).Len() - radius }
}

// stroke is a round-ended line through x, y pairs.
func stroke(radius float32, xy ...float32) shape {
	return func(p gfx.Vec2) float32 {
		distance := float32(math.MaxFloat32)
		for i := 2; i < len(xy); i += 2 {
			distance = min(distance, toSegment(p, gfx.V(xy[i-2], xy[i-1]), gfx.V(xy[i], xy[i+1])))
		}
		return distance - radius
	}
}

// polygon is filled, and grown by radius to round its corners.
func polygon(radius float32, xy ...float32) shape {
	xy = append(xy, xy[0], xy[1])
	edge := stroke(0, xy...)
	return func(p gfx.Vec2) float32 {
		side := float32(1)
		for i := 2; i < len(xy); i += 2 {
			a, b := gfx.V(xy[i-2], xy[i-1]), gfx.V(xy[i], xy[i+1])
			if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.Lerp(b, (p.Y-a.Y)/(b.Y-a.Y)).X {
				side = -side
			}
		}
		return side*edge(p) - radius
	}
}

func box(radius, left, top, right, bottom float32) shape {
	return polygon(radius, left, top, right, top, right, bottom, left, bottom)
}

// around lists points at steps between two angles, in degrees clockwise from +X, taking the radii in turn.
func around(x, y, from, to float32, steps int, radii ...float32) []float32 {
	var xy []float32
	for i := range steps + 1 {
		p := gfx.Polar((from+(to-from)*float32(i)/float32(steps))*math.Pi/180, radii[i%len(radii)])
		xy = append(xy, x+p.X, y+p.Y)
	}
	return xy
}

func arc(thickness, x, y, radius, from, to float32) shape {
	return stroke(thickness, around(x, y, from, to, 20, radius)...)
}

func union(shapes ...shape) shape {
	return func(p gfx.Vec2) float32 {
		distance := float32(math.MaxFloat32)
		for _, s := range shapes {
			distance = min(distance, s(p))
		}
		return distance
	}
}

func (s shape) without(hole shape) shape {
	return func(p gfx.Vec2) float32 { return max(s(p), -hole(p)) }
}

func (s shape) turned(degrees float32) shape {
	back := gfx.Place(gfx.Vec2{}, -degrees*math.Pi/180, 1, 1)
	return func(p gfx.Vec2) float32 { return s(back.Apply(p)) }
}

func toSegment(p, a, b gfx.Vec2) float32 {
	along := b.Sub(a)
	t := min(max(p.Sub(a).Dot(along)/max(along.Dot(along), 1e-9), 0), 1)
	return p.Sub(a.Lerp(b, t)).Len()
}
