package tower

import "mergekeep/assets/model/internal/kit"

const bullYellow, bullBrown = 0xFFD12B, 0x8A4424

// bull is the power tower: a snorting boxer who works his way up to champion.
func bull(form int) kit.Part {
	hide := kit.Gloss(bullYellow)
	chest := kit.Ellipsoid(0.33, 0.31, 0.26).Taper(0.6).At(0, 0.32, -0.06)
	tail := kit.Group(
		kit.Tube(0.03, 0.025, v3{0, 0.16, -0.3}, v3{0.1, 0.14, -0.42}, v3{0.2, 0.3, -0.44}).Paint(hide),
		kit.Drop(0.34, 0.2).Scale(0.18).At(0.2, 0.28, -0.44).Paint(kit.Matte(bullBrown)),
	)
	bolt := kit.Extrude([]v2{{-0.1, 0}, {0.12, 0}, {0.2, 0.42}, {0.04, 0.36}, {0.14, 0.8}, {-0.2, 0.2}, {-0.04, 0.25}}, 0.07, 0.012)
	glove := boxingGlove(form).Scale(grown(form, 0.19, 0.225))
	return kit.Group(
		tail,
		chest.Paint(kit.Chalk(bullYellow)),
		kit.Cone(0.27, 0.29, 0.17, 0.05).At(0, 0.03, -0.05).Paint(kit.Chalk(0x3A6BF0)),
		kit.Cone(0.12, 0.1, 0.11, 0.03).At(0.19, 0, 0.12).Paint(kit.Gloss(bullBrown)).Pair(),
		kit.Tube(0.13, 0.1, v3{0.32, 0.44, -0.06}, v3{0.5, 0.32, 0}, v3{0.46, 0.28, 0.2}).Paint(hide),
		kit.Tube(0.13, 0.1, v3{-0.32, 0.44, -0.06}, v3{-0.53, 0.3, 0}, v3{-0.55, 0.4, 0.14}).Paint(hide),
		glove.TurnX(-12).TurnY(-10).At(0.44, 0.3, 0.36),
		glove.Stretch(-1, 1, 1).TurnX(-55).At(-0.56, 0.52, 0.22),
		bullHead(form).At(0, 0.77, 0.04),
		from(1, form, kit.Hoop(0.285, 0.05).At(0, 0.19, -0.05).Paint(kit.Gloss(bullBrown)),
			jewel(grown(form, 0.05, 0.09), 0xFF3D4E).At(0, 0.17, 0.28)),
		from(3, form, kit.Group(pauldron(0.17, iron, gold), kit.Spike(0.06, 0.17).At(0, 0.12, 0).TurnZ(-40).Paint(ivory)).At(0.43, 0.54, -0.1).Pair()),
		from(finalForm, form, bolt.Paint(kit.Glow(0x4FD8FF)).Fade(0xE6FBFF, 0.2, 0.8).TurnZ(-26).Scale(0.8).At(0.55, 0.52, -0.24).Pair()),
	)
}

func bullHead(form int) kit.Part {
	skull := kit.Ellipsoid(0.35, 0.32, 0.31)
	muzzle := kit.Ellipsoid(0.28, 0.17, 0.2).At(0, -0.17, 0.2)
	horn := kit.Tube(0.095, 0.02, v3{0, 0, 0}, v3{0.22, 0.05, 0.02}, v3{0.3, 0.3, 0.08}).Paint(ivory).Fade(0xC9743A, 0.14, 0.36)
	if form == finalForm {
		horn = kit.Group(horn, kit.Hoop(0.065, 0.028).TurnZ(-68).At(0.18, 0.03, 0.015).Paint(gold))
	}
	rim, teeth := mouth(muzzle, 0, -0.205, 0.17, 0.06, -0.03)
	tuft := kit.Drop(0.34, 0.3).Scale(0.22)
	crest := kit.Fuse(tuft.Scale(1.15), tuft.TurnZ(-40).At(0.03, 0, 0), tuft.TurnZ(42).At(-0.03, 0, 0)).TurnX(22).Paint(kit.Matte(bullBrown))
	if form == finalForm {
		crest = kit.Group(kit.Dome(0.17, 0.22).At(0, 0.04, 0).Paint(kit.Matte(0xE02A3F)), crown(0.17, 0x4FD8FF))
	}
	return kit.Group(
		skull.Paint(kit.Gloss(bullYellow)),
		muzzle.Paint(kit.Chalk(0xFFBE94)),
		eye{at: v2{0.145, 0.075}, size: v2{0.092, 0.1}, color: 0xE8401F, iris: 0.56, look: v2{-0.02, -0.012}, lid: 0.22, scowl: 0.6}.pair(skull),
		kit.Tube(0.034, 0.046, v3{0.05, 0.105, 0.3}, v3{0.24, 0.215, 0.19}).Paint(kit.Matte(bullBrown)).Pair(),
		muzzle.Stamp(oval(0.105, -0.1, 0.04, 0.032), inkLayer).Paint(kit.Flat(0x6B2A24)).Pair(),
		rim, teeth.Paint(white),
		kit.Repeat(3, func(i int) kit.Part { return teeth.Stamp(oval(0.08*float32(i-1), -0.24, 0.006, 0.1), 1) }).Paint(ink),
		horn.Scale(grown(form, 0.8, 1.3)).At(0.25, 0.17, -0.04).Pair(),
		kit.Drop(0.34, 0).Stretch(1, 1, 0.5).Scale(0.22).TurnZ(-104).At(0.3, 0.02, 0).Paint(kit.Gloss(0xF5A81F)).Pair(),
		crest.At(0, 0.27, 0.04),
		from(2, form, kit.Torus(0.055, 0.02).TurnX(90).At(0.42, -0.09, 0.03).Paint(gold).Pair()),
	)
}

// boxingGlove is of unit radius, and punches along +Z with its thumb towards -X.
func boxingGlove(form int) kit.Part {
	const made = 0.2 // the radius that it is built at, which sets how smooth it is
	return kit.Group(
		kit.Group(
			kit.Fuse(kit.Ellipsoid(0.17, 0.16, 0.2).At(0, 0, -0.04), kit.Ellipsoid(made, 0.19, 0.18).At(0, 0.01, 0.05)),
			kit.Tube(0.07, 0.072, v3{-0.13, 0.02, -0.1}, v3{-0.2, 0, 0}, v3{-0.16, -0.04, 0.12}),
		).Paint(kit.Gloss(0xF5303F)),
		kit.Cylinder(0.16, 0.11, 0.03).TurnX(90).At(0, 0, -0.27).Paint(kit.Gloss(0xFFFFFF)),
		from(2, form, kit.Repeat(3, func(i int) kit.Part {
			return kit.Spike(0.045, grown(form, 0.03, 0.11)).At(0, 0.21, 0).TurnX(62).TurnY(32 * float32(i-1))
		}).Paint(trim(form))),
	).Scale(1 / made)
}
