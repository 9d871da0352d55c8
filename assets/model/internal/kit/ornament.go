package kit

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
	return LatheSides(16, Vec2{0, 0}, Vec2{0.42, 0.02}, Vec2{0.72, 0.08}, Vec2{0.93, 0.18}, Vec2{1, 0.3}, Vec2{0.92, 0.45},
		Vec2{0.68, 0.61}, Vec2{0.38, 0.77}, Vec2{0.14, 0.92}, Vec2{0, 1}).Warp(func(p Vec3) Vec3 {
		return Vec3{p[0]*radius + bend*p[1]*p[1]*p[1], p[1], p[2] * radius}
	})
}

// Flame is three painted tongues of fire of unit height, whose tips lean towards +X by sway.
func Flame(sway float32) Part {
	lick := func(side float32) Part {
		return Drop(0.27, sway-0.1*side).Scale(0.64+sway*side*0.4).TurnZ(-24*side).At(0.1*side, 0.04, 0)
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
