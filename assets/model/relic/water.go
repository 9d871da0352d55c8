package relic

import "mergekeep/assets/model/internal/kit"

func rainBarrel() kit.Part {
	return kit.Group(
		cask(0.46, 0.74, wood, iron),
		kit.Cylinder(0.35, 0.66, 0.02).At(0, -0.34, 0).Paint(oak),
		kit.Fuse(
			kit.Ellipsoid(0.4, 0.08, 0.4).At(0, 0.37, 0),
			horn(0.09, 0.06, []v3{{0.1, 0.37, 0.28}, {0.13, 0.32, 0.43}, {0.14, 0.06, 0.49}}),
			horn(0.08, 0.055, []v3{{0.22, 0.37, 0.22}, {0.27, 0.32, 0.32}, {0.29, 0.2, 0.36}}),
		).Paint(water),
		kit.Group(drip(0.34).At(0.02, 0.54, 0), drip(0.24).At(-0.3, 0.5, 0), drip(0.22).At(0.32, 0.56, 0)).Paint(water).Fade(0xB5F0FF, 0.55, 0.9),
		rod(0.055, []v3{{-0.4, -0.06, 0.1}, {-0.58, -0.06, 0.14}, {-0.62, -0.2, 0.15}}).Paint(gold),
		kit.Box(0.17, 0.07, 0.07, 0.03).At(-0.56, 0.04, 0.14).Paint(red),
	).TurnX(8).TurnZ(-5)
}

func undertow() kit.Part {
	curl := []v2{{-0.62, -0.48}, {0.68, -0.48}, {0.5, -0.28}, {0.2, -0.24}, {-0.06, -0.02}, {0.06, 0.24}, {0.3, 0.2}, {0.36, 0.02}, {0.58, 0.2}, {0.42, 0.54}, {-0.02, 0.62}, {-0.46, 0.36}, {-0.64, -0.08}}
	return kit.Group(
		plate(0.2, 0.36, curl).Paint(kit.Gloss(0x1F66F0)).Fade(0x2FD0FF, -0.4, 0.5),
		bothFaces(kit.Group(
			horn(0.02, 0.055, []v3{{0.14, -0.36, 0.16}, {-0.16, -0.16, 0.16}, {-0.18, 0.16, 0.16}, {0.04, 0.37, 0.16}}),
			horn(0.02, 0.045, []v3{{-0.28, -0.36, 0.16}, {-0.44, -0.08, 0.16}, {-0.34, 0.24, 0.16}}),
		)).Paint(kit.Chalk(0x9FE9FF)).Decal(),
		puffs([]v3{{-0.28, 0.5, 0.11}, {-0.08, 0.57, 0.14}, {0.16, 0.56, 0.16}, {0.38, 0.46, 0.16}, {0.5, 0.28, 0.14}, {0.42, 0.11, 0.11}}).Stretch(1, 1, 1.7).Paint(foam),
		plate(0.07, 0.1, kit.Star(5, 0.2, 0.1)).TurnZ(-14).TurnX(-16).At(0.46, -0.26, 0.22).Paint(kit.Gloss(0xFF7A5A)),
		kit.Ball(0.055).At(0.7, 0.04, 0).Paint(water),
		kit.Ellipsoid(0.74, 0.12, 0.36).At(0.02, -0.46, 0).Paint(kit.Gloss(0x1F7BF5)),
	).TurnY(-14)
}

// scallop is a ribbed shell whose hinge is on the origin. It stands upright, and is cupped towards +Z.
func scallop() kit.Part {
	rib := horn(0.04, 0.125, []v3{{0, 0, 0}, {0, 0.32, -0.12}, {0, 0.62, -0.04}})
	return fan(7, 18, rib).Paint(kit.Gloss(0x7A5BF5)).Fade(0xF0A8FF, 0.1, 0.65)
}

func stormPearl() kit.Part {
	return kit.Group(
		scallop().TurnX(-10), scallop().Stretch(1, 0.95, -1).TurnX(112).At(0, -0.02, 0),
		kit.Box(0.4, 0.2, 0.2, 0.07).At(0, -0.02, -0.06).Paint(gold),
		kit.Ball(0.27).Paint(kit.Gloss(0x5FD0FF)).Fade(0xF0FBFF, -0.2, 0.2).At(0, 0.06, 0.28),
		bolt().Scale(0.44).TurnZ(-34).At(0.56, 0.04, 0.24).Pair(), sparkle(0.12, 0xFFFFFF).At(0.16, 0.24, 0.48),
	).TurnX(8)
}

func tidalCrown() kit.Part {
	breaker := kit.Group(
		plate(0.1, 0.16, []v2{{-0.16, 0.1}, {0.14, 0.1}, {0.08, 0.34}, {0.18, 0.44}, {0.3, 0.36}, {0.28, 0.56}, {0.06, 0.62}, {-0.12, 0.42}}).Paint(kit.Gloss(0x1F7BFF)).Fade(0x5FE6FF, 0.15, 0.55),
		puffs([]v3{{0.05, 0.6, 0.06}, {0.17, 0.6, 0.07}, {0.28, 0.53, 0.07}, {0.31, 0.41, 0.055}}).Stretch(1, 1, 1.7).Paint(foam),
	)
	barb := kit.Emboss([]v2{{0, 0.17}, {-0.09, -0.03}, {0, -0.06}, {0.09, -0.03}}, 0.06)
	trident := kit.Group(
		rod(0.045, []v3{{0, 0.1, 0}, {0, 0.72, 0}}), barb.Scale(1.2).At(0, 0.76, 0),
		kit.Group(rod(0.04, []v3{{0, 0.36, 0}, {0.17, 0.42, 0}, {0.2, 0.6, 0}}), barb.At(0.2, 0.62, 0)).Pair(),
	)
	return kit.Group(
		kit.Dome(0.42, 0.42).At(0, 0.1, 0).Paint(kit.Matte(0x2444C8)),
		breaker.At(0.35, 0, 0).TurnY(-8).Pair(), breaker.Scale(0.7).At(0.36, 0, 0).TurnY(60).Pair(),
		turned(0.03, []v2{{0, -0.1}, {0.44, -0.1}, {0.48, 0.18}, {0.4, 0.18}}).Paint(gold),
		kit.Hoop(0.44, 0.055).At(0, -0.1, 0).Paint(gold), kit.Hoop(0.47, 0.035).At(0, 0.17, 0).Paint(gold),
		kit.Ball(0.065).At(0, 0.04, 0.46).Ring(9).Paint(foam),
		kit.Fuse(trident).TurnX(-6).At(0, 0.04, 0.44).Paint(gold),
		jewel(6, 0.13, sapphire).At(0, 0.07, 0.52),
	).TurnZ(-7)
}
