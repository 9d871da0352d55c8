package kit

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"mergekeep/assets/model"
)

// At moves the part.
func (p Part) At(x, y, z float32) Part { return p.transform(mgl32.Translate3D(x, y, z)) }

// TurnX tips the part's top towards +Z.
func (p Part) TurnX(degrees float32) Part {
	return p.transform(mgl32.HomogRotate3DX(mgl32.DegToRad(degrees)))
}

// TurnY swings the part's front towards +X.
func (p Part) TurnY(degrees float32) Part {
	return p.transform(mgl32.HomogRotate3DY(mgl32.DegToRad(degrees)))
}

// TurnZ tips the part's top towards -X.
func (p Part) TurnZ(degrees float32) Part {
	return p.transform(mgl32.HomogRotate3DZ(mgl32.DegToRad(degrees)))
}

// Scale resizes the part about the origin.
func (p Part) Scale(factor float32) Part { return p.Stretch(factor, factor, factor) }

// Stretch resizes the part along each axis. A negative factor flips it.
func (p Part) Stretch(x, y, z float32) Part { return p.transform(mgl32.Scale3D(x, y, z)) }

// Pair gives the part and its mirror image across X = 0.
func (p Part) Pair() Part { return Group(p, p.Stretch(-1, 1, 1)) }

// Ring gives n copies of the part, evenly around the Y axis.
func (p Part) Ring(n int) Part {
	return Repeat(n, func(i int) Part { return p.TurnY(360 * float32(i) / float32(n)) })
}

// Warp moves each vertex through a smooth function that does not mirror, and the normals follow.
// It tapers, bends and bulges; only vertices move, so bend a Plank rather than a Box.
func (p Part) Warp(move func(Vec3) Vec3) Part {
	const step = 1e-3
	return p.edit(func(v *model.Vertex) {
		moved := move(v.Position)
		var slope [3]Vec3
		for axis := range slope {
			near := v.Position
			near[axis] += step
			slope[axis] = move(near).Sub(moved).Mul(1 / step)
		}
		n := v.Normal
		v.Position = moved
		v.Normal = unit(slope[1].Cross(slope[2]).Mul(n[0]).
			Add(slope[2].Cross(slope[0]).Mul(n[1])).
			Add(slope[0].Cross(slope[1]).Mul(n[2])))
	})
}

// Taper widens the part in X and Z by rate for each unit of height; a negative rate narrows it.
func (p Part) Taper(rate float32) Part {
	return p.Warp(func(v Vec3) Vec3 {
		width := 1 + rate*v[1]
		return Vec3{v[0] * width, v[1], v[2] * width}
	})
}

// Faceted gives each triangle one flat normal, for gems and rocks.
func (p Part) Faceted() Part {
	pieces := p.settled()
	for i, smooth := range pieces {
		flat := piece{decal: smooth.decal}
		for corners := range slices.Chunk(smooth.indices, 3) {
			a, b, c := smooth.vertices[corners[0]], smooth.vertices[corners[1]], smooth.vertices[corners[2]]
			normal := unit(b.Position.Sub(a.Position).Cross(c.Position.Sub(a.Position)))
			for _, v := range []model.Vertex{a, b, c} {
				v.Normal = normal
				flat.indices = append(flat.indices, uint32(len(flat.vertices)))
				flat.vertices = append(flat.vertices, v)
			}
		}
		pieces[i] = flat
	}
	return Part{pieces}
}

func (p Part) transform(m mgl32.Mat4) Part {
	pieces, places := slices.Clone(p.pieces), make([]mgl32.Mat4, len(p.pieces))
	for i := range pieces {
		if places[i] = m; pieces[i].place != nil {
			places[i] = m.Mul4(*pieces[i].place)
		}
		pieces[i].place = &places[i]
	}
	return Part{pieces}
}

// Sin is the sine of an angle in degrees.
func Sin(degrees float32) float32 { return float32(math.Sin(float64(degrees) * math.Pi / 180)) }

// Cos is the cosine of an angle in degrees.
func Cos(degrees float32) float32 { return Sin(degrees + 90) }
