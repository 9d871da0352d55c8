package kit

import "mergekeep/assets/model"

// Chalk is Matte with paler shadows, for stone that should stay bright on its shaded side.
func Chalk(c RGB) Paint { return Paint{c, model.Surface{Glow: 70}} }

// Hoop is a band around the Y axis: a Torus without its hidden inner side.
func Hoop(radius, thickness float32) Part {
	return Lathe(Arc(Vec2{radius, 0}, thickness, -135, 135, 7)...)
}

// Spike is a plump point that stands on the origin, open underneath: a tooth, a claw, a spire.
func Spike(radius, height float32) Part {
	return Lathe(Vec2{radius, 0}, Vec2{radius * 0.7, height * 0.45}, Vec2{radius * 0.15, height * 0.95}, Vec2{0, height})
}

// Drop is a teardrop of unit height with its round end on the origin, and its tip bent towards +X.
func Drop(radius, bend float32) Part {
	profile := []Vec2{{0, 0}, {0.42, 0.025}, {0.74, 0.09}, {0.94, 0.19}, {1, 0.31}, {0.92, 0.45}, {0.68, 0.61}, {0.38, 0.77}, {0.14, 0.92}, {0, 1}}
	for i := range profile {
		profile[i][0] *= radius
	}
	return LatheSides(16, profile...).Warp(func(p Vec3) Vec3 { return Vec3{p[0] + bend*p[1]*p[1]*p[1], p[1], p[2]} })
}

// Flame is three painted tongues of fire of unit height, whose tips lean towards +X by sway.
func Flame(sway float32) Part {
	lick := func(side float32) Part {
		return Drop(0.27, sway-0.16*side).Scale(0.64+sway*side*0.5).TurnZ(-32*side).At(0.09*side, 0.05, 0)
	}
	fire := Fuse(Drop(0.3, sway), lick(-1), lick(1))
	heart := RoundedLoop(0.14, Vec2{0, 0}, Vec2{0.2, 0.22}, Vec2{sway * 0.3, 0.68}, Vec2{-0.2, 0.22})
	return Group(fire.Paint(Glow(0xFFC526)).Fade(0xFF3D1E, 0.2, 0.95), fire.Stamp(heart, 3).Paint(Flat(0xFFF4A8)))
}

// Wrap bends a part that lies along X around the Y axis, with its middle at radius along +Z.
func (p Part) Wrap(radius float32) Part {
	const degreesPerRadian = 57.29578
	return p.Warp(func(v Vec3) Vec3 {
		angle := v[0] / radius * degreesPerRadian
		return Vec3{Sin(angle) * (radius + v[2]), v[1], Cos(angle) * (radius + v[2])}
	})
}
