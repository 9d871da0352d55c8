package monster

import (
	"slices"

	"mergekeep/assets/model/internal/kit"
)

// sketch is flat artwork, such as a face, that is drawn in a plane and then wrapped onto a body.
// It stays crisp at sizes where modelled eyes and teeth would drown in their own seams.
type sketch []mark

type mark struct {
	outline []xy
	paint   kit.Paint
	layer   int
}

const (
	inkWidth = 0.02
	white    = kit.RGB(0xFFFFFF)
)

// tint lays a shape on top that is lit like the skin under it.
func (s sketch) tint(outline []xy, paint kit.Paint) sketch {
	if len(outline) < 3 {
		return s
	}
	return append(slices.Clip(s), mark{outline, paint, len(s)})
}

// fill lays a shape of flat colour on top.
func (s sketch) fill(outline []xy, color kit.RGB) sketch { return s.tint(outline, kit.Flat(color)) }

// inked is fill with a line around the shape.
func (s sketch) inked(outline []xy, color kit.RGB) sketch {
	return s.fill(grown(outline, inkWidth), kit.Ink).fill(outline, color)
}

// line lays an ink stroke on top.
func (s sketch) line(width float32, through ...xy) sketch {
	return s.fill(stroke(width, width, through...), kit.Ink)
}

func (s sketch) mapped(move func(xy) xy) sketch {
	moved := slices.Clone(s)
	for i := range moved {
		moved[i].outline = mapped(moved[i].outline, move)
	}
	return moved
}

func (s sketch) at(x, y float32) sketch {
	return s.mapped(func(p xy) xy { return p.Add(xy{x, y}) })
}

func (s sketch) mirrored() sketch { return s.mapped(func(p xy) xy { return xy{-p[0], p[1]} }) }

func (s sketch) pair() sketch { return together(s, s.mirrored()) }

// together gathers sketches that lie side by side.
func together(sketches ...sketch) sketch { return slices.Concat(sketches...) }

// on wraps the sketch onto the front of an ellipsoid: X runs around it and Y up it.
func (s sketch) on(radii xyz) kit.Part {
	const (
		lift, perLayer = 0.004, 0.002
		degrees        = 57.29578
	)
	fineness := 0.025 + 0.09*min(radii[0], radii[1]) // a tighter curve needs smaller triangles, or the layers cut through each other
	return kit.Repeat(len(s), func(i int) kit.Part {
		height := lift + perLayer*float32(s[i].layer)
		return kit.Patch(s[i].outline, fineness).Paint(s[i].paint).Warp(func(v xyz) xyz {
			round, up, out := degrees*v[0]/radii[0], degrees*v[1]/radii[1], height+v[2]
			level := kit.Cos(up)
			return xyz{kit.Sin(round) * level * (radii[0] + out), kit.Sin(up) * (radii[1] + out), kit.Cos(round) * level * (radii[2] + out)}
		})
	}).Decal()
}

// egg is an ellipsoid with artwork on it. Each sketch lies over those before it.
func egg(radii xyz, paint kit.Paint, artwork ...sketch) kit.Part {
	var all sketch
	var below int
	for _, s := range artwork {
		top := below
		for _, m := range s {
			m.layer += below
			all, top = append(all, m), max(top, m.layer+1)
		}
		below = top
	}
	return kit.Group(kit.Ellipsoid(radii[0], radii[1], radii[2]).Paint(paint), all.on(radii))
}

// blot is a sketch of one oval marking.
func blot(x, y, width, height float32, paint kit.Paint) sketch {
	return sketch{}.tint(oval(x, y, width, height), paint)
}
