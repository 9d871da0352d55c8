package monster

import (
	"github.com/go-gl/mathgl/mgl32"

	"mergekeep/assets/model/internal/kit"
)

func put(part kit.Part, at xyz) kit.Part { return part.At(at[0], at[1], at[2]) }

// both groups what build makes for the +X side, 1, and the -X side, -1. Each is built as the +X
// one, and the second is then mirrored.
func both(build func(side float32) kit.Part) kit.Part {
	return kit.Group(build(1), build(-1).Stretch(-1, 1, 1))
}

// leg describes the +X leg of a pair.
type leg struct {
	hip        xyz
	thickness  float32
	paint      kit.Paint
	foot       kit.Part // standing on the origin
	step, lift float32
	// lag delays the pair in the cycle, and apart is the delay between its two legs, in degrees.
	lag, apart float32
}

func (l leg) pair(p Pose) kit.Part {
	return both(func(side float32) kit.Part {
		lag := l.lag + l.apart*(1-side)/2
		ahead := p.wave(lag) + p.by(0, 0.4*side, -0.8*side, 0.5, 0.9)
		raised := max(p.wave(lag-90), 0) + p.by(0, 0, 0, 0.5+0.5*side, 0.6)
		sole := xyz{l.hip[0] * 1.1, l.lift * raised, l.hip[2] + l.step*ahead}
		return kit.Group(
			kit.Tube(l.thickness, l.thickness*0.85, l.hip, sole.Add(xyz{0, l.thickness + 0.03, 0})).Paint(l.paint),
			put(l.foot.TurnX(-24*ahead).TurnY(12), sole),
		)
	})
}

// paw is a rounded foot that stands on the origin and points to +Z.
func paw(size float32, paint kit.Paint) kit.Part {
	return kit.Ellipsoid(size, size*0.66, size*1.35).Paint(paint).At(0, size*0.62, size*0.35)
}

// clawed is a paw with three toes.
func clawed(size float32, paint kit.Paint) kit.Part {
	return kit.Group(paw(size, paint), kit.Repeat(3, func(i int) kit.Part {
		return spike(size*0.27, size*0.62, ivory).TurnX(95).At(0, size*0.45, size*1.12).TurnY(float32(i-1)*30).At(0, 0, size*0.3)
	}))
}

// arm runs from a shoulder to a round hand, bowed outwards at the elbow.
func arm(shoulder, hand xyz, thickness, palm float32, paint kit.Paint) kit.Part {
	elbow := shoulder.Add(hand).Mul(0.5).Add(xyz{shoulder[0] * 0.14, -0.02, -0.02})
	return kit.Fuse(kit.Tube(thickness, thickness*0.9, shoulder, elbow, hand), put(kit.Ball(palm), hand)).Paint(paint)
}

// spike stands on the origin.
func spike(radius, length float32, paint kit.Paint) kit.Part {
	return kit.Tube(radius, radius*0.14, xyz{}, xyz{0, length, 0}).Paint(paint)
}

// horn curves through its points to a tip.
func horn(radius float32, paint kit.Paint, through ...xyz) kit.Part {
	return kit.Tube(radius, radius*0.14, through...).Paint(paint)
}

// blade is a flat, round-cornered shape in the XY plane: an ear, a fin, a wing, a leaf.
func blade(depth float32, paint kit.Paint, corners ...xy) kit.Part {
	return kit.Extrude(kit.RoundedLoop(0.04, corners...), depth, 0.012).Paint(paint)
}

// ear is a blade with a lining on its front.
func ear(skin, lining kit.Paint, corners ...xy) kit.Part {
	var middle xy
	for _, c := range corners {
		middle = middle.Add(c.Mul(1 / float32(len(corners))))
	}
	inner := mapped(corners, func(c xy) xy { return middle.Add(c.Sub(middle).Mul(0.58)) })
	return kit.Group(blade(0.07, skin, corners...), blade(0.02, lining, inner...).At(0, 0, 0.03).Decal())
}

// wing spreads to +X from the origin, about one unit long: a bony arm and a scalloped web.
func wing(bone, web kit.Paint) kit.Part {
	wrist := xyz{0.42, 0.42, 0}
	tips := []xyz{{1, 0.26, 0}, {0.74, -0.14, 0}, {0.36, -0.26, 0}}
	return kit.Group(
		kit.Extrude([]xy{
			{0, -0.16}, {0.12, -0.1}, {0.25, -0.13}, {0.36, -0.26}, {0.45, -0.1}, {0.58, -0.06}, {0.74, -0.14},
			{0.75, 0.06}, {0.84, 0.2}, {1, 0.26}, {0.72, 0.41}, {0.42, 0.42}, {0, 0.05},
		}, 0.04, 0.008).Paint(web),
		kit.Repeat(2, func(i int) kit.Part { return kit.Tube(0.036, 0.026, wrist, tips[i+1]).Paint(bone).Decal() }),
		kit.Fuse(kit.Tube(0.07, 0.06, xyz{0, 0.03, 0}, wrist), kit.Tube(0.06, 0.025, wrist, xyz{0.72, 0.42, 0}, tips[0])).Paint(bone),
		put(spike(0.045, 0.14, ivory).TurnZ(15), wrist),
	)
}

const (
	flameCore = kit.RGB(0xFFF06A)
	flameTip  = kit.RGB(0xFF4A1F)
)

// flame burns upwards from the origin, one unit high. Flicker, from -1 to 1, bends its tongues.
func flame(flicker float32) kit.Part {
	lick := func(radius, x, height, sway float32) kit.Part {
		return kit.Tube(radius, 0.012, xyz{0, radius, 0}, xyz{x - sway/2, height * 0.55, 0}, xyz{x*0.9 + sway, height, 0})
	}
	return kit.Group(
		kit.Fuse(lick(0.3, 0, 1, 0.12*flicker), lick(0.24, 0.24, 0.72+0.1*flicker, 0.04), lick(0.24, -0.24, 0.68-0.1*flicker, -0.04)).
			Paint(kit.Flat(0xFFA81F)).Fade(flameTip, 0.2, 0.8),
		lick(0.19, 0, 0.62, 0.08*flicker).At(0, 0.04, 0.2).Paint(kit.Flat(flameCore)).Decal(),
	).Stretch(1, 1, 0.6).Decal()
}

// breath is a jet of fire from the origin towards +Z, about one unit long.
func breath() kit.Part {
	jet := kit.Symmetric(xy{0.04, 0}, xy{0.15, 0.3}, xy{0.3, 0.52}, xy{0.38, 0.82}, xy{0.24, 0.74}, xy{0.22, 1.04}, xy{0.09, 0.92}, xy{0, 1.2})
	layer := func(size, depth float32) kit.Part { return kit.Extrude(jet, depth, 0.005).Stretch(size, size, 1) }
	return kit.Group(
		layer(1, 0.02).Paint(kit.Flat(0xFFA81F)).Fade(flameTip, 0.3, 1),
		layer(0.66, 0.05).Paint(kit.Flat(flameCore)),
	).TurnY(-55).TurnX(90).Decal()
}

// fist is a large hand around the origin, with fingers curled towards +Z and its wrist up.
func fist(size float32, paint kit.Paint) kit.Part {
	fingers := kit.Repeat(3, func(i int) kit.Part {
		return kit.Tube(0.3, 0.28, xyz{0, -0.05, 0.72}, xyz{0, -0.62, 0.55}).At(0.52*float32(i-1), 0, 0)
	})
	return kit.Group(kit.Box(1.8, 1.7, 1.6, 0.7), fingers).Paint(paint).Scale(size)
}

// along stands a part that points up at from, and turns it to point at to.
func along(part kit.Part, from, to xyz) kit.Part {
	turn := mgl32.QuatBetweenVectors(xyz{0, 1, 0}, to.Sub(from))
	return part.Warp(func(v xyz) xyz { return turn.Rotate(v).Add(from) })
}
