package scenery

import (
	"math"

	"mergekeep/assets/model/internal/kit"
)

func trunk(height float32) kit.Part {
	return kit.Lathe(vec2{0, 0}, vec2{0.36, 0}, vec2{0.24, 0.14}, vec2{0.18, 0.4}, vec2{0.17, height}, vec2{0, height}).Paint(kit.Matte(bark))
}

func broadleaf(shade, sunny kit.RGB) kit.Part {
	bough := func(radius float32) kit.Part { return kit.Ellipsoid(radius, radius*0.86, radius) }
	crown := kit.Fuse(
		bough(0.52).At(0, 1.22, 0.62).Ring(6),
		bough(0.52).At(0, 1.76, 0.42).Ring(4).TurnY(35),
		bough(0.48).At(-0.05, 2.14, 0),
	)
	return kit.Group(trunk(1.2), crown.Paint(kit.Matte(shade)).Fade(sunny, 1, 2.3))
}

// scalloped ruffles a round part's rim into lobes that droop.
func scalloped(p kit.Part, lobes float64, depth float32) kit.Part {
	return p.Warp(func(v vec3) vec3 {
		radius := vec2{v[0], v[2]}.Len()
		wave := float32(math.Cos(lobes*math.Atan2(float64(v[0]), float64(v[2])))) * depth * radius
		return vec3{v[0] * (1 + wave*0.4), v[1] - wave*radius, v[2] * (1 + wave*0.4)}
	})
}

func conifer(green kit.RGB, snowy bool) kit.Part {
	tiers := kit.Repeat(3, func(i int) kit.Part {
		skirt := kit.LatheSides(42, kit.Rounded(0.12, vec2{0, 0.1}, vec2{1, 0}, vec2{0.45, 0.62}, vec2{0, 1.35})...)
		tier := scalloped(skirt, 7, 0.11).Paint(kit.Matte(green)).Fade(green.Mix(0xB4F06A, 0.45), 0.1, 1)
		if snowy {
			drift := kit.LatheSides(42, kit.Rounded(0.1, vec2{0, 0.3}, vec2{0.86, 0.26}, vec2{0.5, 0.7}, vec2{0, 1.42})...)
			tier = kit.Group(tier, scalloped(drift, 7, 0.13).Paint(kit.Matte(snow)))
		}
		n := float32(i)
		return tier.TurnY(26*n).Scale(1-0.2*n).At(0, 0.45+0.68*n, 0)
	})
	return kit.Group(trunk(0.7), tiers)
}

func palm() kit.Part {
	const joints = 6
	lean := func(i int) float32 { return 0.014 * float32(i*i) }
	stem := kit.Repeat(joints, func(i int) kit.Part {
		return kit.Cone(0.14, 0.2, 0.38, 0.04).Scale(1.15-0.05*float32(i)).TurnZ(-4*float32(i)).At(lean(i), 0.33*float32(i), 0)
	}).Paint(kit.Matte(0xBC7E45))
	frond := kit.Ellipsoid(0.24, 0.06, 0.66).At(0, 0, 0.6).Warp(func(v vec3) vec3 {
		return vec3{v[0], v[1] + 0.7*v[2] - 0.85*v[2]*v[2] - 1.2*v[0]*v[0], v[2]}
	})
	crown := kit.Group(
		frond.Paint(kit.Matte(0x2FA356)).Ring(6),
		frond.Paint(kit.Matte(0x6FD04E)).TurnX(-32).Scale(0.8).Ring(4).TurnY(40),
	)
	return kit.Group(stem, crown.At(lean(joints), 2.05, 0))
}

func shrub() kit.Part {
	return kit.Fuse(kit.Ellipsoid(0.3, 0.27, 0.3).At(0, 0.2, 0.3).Ring(5).Stretch(1.2, 1, 0.8), kit.Ball(0.34).At(0, 0.4, 0))
}

func berryBush() kit.Part {
	berry := kit.Ball(0.06).Paint(kit.Gloss(0xFF5470)).Decal()
	return kit.Group(
		shrub().Paint(kit.Matte(0x2E9A48)).Fade(0x84D64A, 0.1, 0.75),
		berry.At(-0.3, 0.42, 0.28), berry.At(0.12, 0.58, 0.26), berry.At(0.36, 0.38, 0.3), berry.At(-0.04, 0.3, 0.46),
	)
}

func stump() kit.Part {
	return kit.Group(
		scalloped(kit.LatheSides(30, vec2{0, 0}, vec2{0.46, 0}, vec2{0.32, 0.14}, vec2{0.29, 0.36}), 5, 0.25).Paint(kit.Matte(bark)),
		kit.Cylinder(0.3, 0.06, 0.02).At(0, 0.33, 0).Paint(kit.Matte(0xF2C888)),
		kit.Torus(0.15, 0.02).At(0, 0.39, 0).Paint(kit.Matte(timber)).Decal(),
	)
}
