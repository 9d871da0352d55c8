package shot

import "mergekeep/assets/model/internal/kit"

// The pieces here stand for traits and spells.

func cross() kit.Part {
	bar := kit.Box(0.5, 0.19, 0.1, 0.04)
	return kit.Fuse(bar, bar.TurnZ(90)).Paint(kit.Flat(0x4BE86E)).Fade(0xD6FFB0, -0.15, 0.25)
}

func shield() kit.Part {
	outline := kit.RoundedLoop(0.04, kit.Symmetric(vec2{0, -0.3}, vec2{0.22, -0.1}, vec2{0.24, 0.2}, vec2{0, 0.27})...)
	return kit.Group(
		kit.Extrude(outline, 0.08, 0.02).Paint(kit.Flat(0xFFFFFF)),
		kit.Extrude(outline, 0.06, 0.01).Scale(0.72).At(0, 0, 0.04).Paint(kit.Flat(0xA8B0C8)).Decal(),
	)
}

func snowflake() kit.Part {
	twig := kit.Tube(0.028, 0.024, vec3{0, 0.17, 0}, vec3{0.08, 0.25, 0})
	arm := kit.Group(kit.Tube(0.038, 0.03, vec3{}, vec3{0, 0.32, 0}), twig.Pair())
	return kit.Fuse(kit.Repeat(6, func(i int) kit.Part { return arm.TurnZ(60 * float32(i)) })).Paint(kit.Flat(0xF0FCFF))
}

func icicles() kit.Part {
	spire := kit.LatheSides(4, vec2{0, 0}, vec2{0.17, 0.04}, vec2{0.15, 0.5}, vec2{0, 0.9}).TurnY(25).Faceted().Paint(kit.Crystal(0x4FB8FF)).Fade(0xEAFCFF, 0.1, 0.8)
	return kit.Group(spire.TurnZ(4), spire.Scale(0.62).TurnZ(-34).At(0.14, 0, 0.1), spire.Scale(0.5).TurnZ(42).At(-0.13, 0, 0.1))
}

func shell() kit.Part {
	fin := kit.Extrude([]vec2{{0.1, -0.3}, {0.29, -0.46}, {0.27, -0.2}, {0.14, -0.04}}, 0.05, 0.01).Paint(kit.Gloss(0xFFC53E))
	return kit.Group(
		kit.Cone(0.12, 0.19, 0.45, 0.04).At(0, -0.35, 0).Paint(kit.Gloss(0xFFF3DA)),
		kit.Dome(0.2, 0.36).At(0, 0.08, 0).Paint(kit.Gloss(0xF0364A)), fin.Pair(),
	).TurnZ(-90)
}

func hammer() kit.Part {
	return kit.Group(
		kit.Tube(0.055, 0.045, vec3{}, vec3{0, 0.7, 0}).Paint(kit.Matte(0xC9803C)),
		kit.Box(0.5, 0.27, 0.25, 0.05).At(0, 0.68, 0).Paint(kit.Metal(0xFFC926)),
		kit.Box(0.1, 0.33, 0.3, 0.03).At(0.25, 0.68, 0).Pair().Paint(kit.Metal(0xE4ECFA)),
	).TurnY(15)
}

func chevron() kit.Part {
	return kit.Extrude(kit.Symmetric(vec2{0, 0}, vec2{0.3, -0.22}, vec2{0.3, 0}, vec2{0, 0.24}), 0.04, 0.01).Paint(kit.Flat(0xFFFFFF)).TurnZ(-90)
}

func hourglass() kit.Part {
	half := kit.Group(
		kit.Cone(0.04, 0.17, 0.22, 0.02).Paint(kit.Gloss(0x8FE9FF)),
		kit.Cylinder(0.22, 0.08, 0.025).At(0, 0.21, 0).Paint(kit.Metal(0xFFC926)),
	)
	return kit.Group(half, half.TurnZ(180))
}
