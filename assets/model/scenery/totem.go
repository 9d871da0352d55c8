package scenery

import "mergekeep/assets/model/internal/kit"

// totem is a horned skull on a stake, over a ragged banner.
func totem() kit.Part {
	bone := kit.Gloss(0xF7EED8)
	socket := kit.Group(
		kit.Ellipsoid(0.095, 0.105, 0.05).Paint(kit.Flat(kit.Ink)),
		kit.Ball(0.042).Paint(kit.Flat(0xE07AFF)).At(0, 0, 0.035),
	).Decal().TurnY(24).At(0.125, 0, 0.235)
	skull := kit.Group(
		kit.Fuse(kit.Ellipsoid(0.3, 0.26, 0.27), kit.Box(0.3, 0.2, 0.24, 0.06).At(0, -0.22, 0.08)).Paint(bone),
		socket.Pair(),
		kit.Tube(0.09, 0.015, vec3{0.22, 0.1, 0}, vec3{0.46, 0.2, 0}, vec3{0.48, 0.52, 0.04}).Paint(kit.Gloss(0x54478F)).Fade(0xE07AFF, 0.25, 0.55).Pair(),
	)
	cloth := kit.Extrude([]vec2{{-0.34, 0}, {-0.36, -0.74}, {-0.17, -0.56}, {0, -0.84}, {0.16, -0.58}, {0.35, -0.72}, {0.34, 0}}, 0.04, 0.008)
	claw := kit.Tube(0.035, 0.012, vec3{0.04, -0.12, 0.03}, vec3{-0.04, -0.46, 0.03}).Paint(kit.Flat(0xFFE9FF)).Decal()
	return kit.Group(
		rock(0x6E6690, 0x8C84B0).Scale(0.3), rock(0x6E6690, 0x6E6690).Scale(0.17).TurnY(70).At(0.34, 0, 0.14),
		kit.Cylinder(0.08, 1.6, 0.02).Paint(kit.Matte(bark)),
		kit.Tube(0.055, 0.055, vec3{-0.44, 1.24, 0.09}, vec3{0.44, 1.24, 0.09}).Paint(kit.Matte(bark)),
		kit.Group(cloth.Paint(kit.Matte(0x8A35D8)), claw, claw.At(-0.15, 0.02, 0), claw.At(0.15, 0, 0)).At(0, 1.22, 0.14),
		skull.TurnX(-12).At(0, 1.68, 0.03),
	)
}
