package tower

import "mergekeep/assets/model/internal/kit"

const sandstone, sandstoneDark, runeLight, moss = 0xE0A868, 0xB0733F, 0x5FF5E0, 0x6CCB3F

// golem is the wall tower: a drowsy heap of masonry with a flower on its head, who becomes a fortress.
func golem(form int) kit.Part {
	fist := kit.Group(
		block(0.27, 0.28, 0.3, 1),
		kit.Repeat(3, func(i int) kit.Part { return block(0.088, 0.17, 0.1, 0).At(0.088*float32(i-1), -0.04, 0.17) }),
	).Scale(grown(form, 1, 1.2))
	turret := kit.Group(
		kit.Cone(0.13, 0.12, 0.2, 0.02).Paint(kit.Matte(sandstone)),
		kit.Spike(0.175, 0.28).At(0, 0.19, 0).Paint(kit.Gloss(0x2FA59A)),
		kit.Ball(0.036).At(0, 0.48, 0).Paint(gold),
	)
	return kit.Group(
		block(0.6, 0.34, 0.46, 3).At(0, 0.17, -0.04),
		golemHead(form).At(0, 0.62, 0),
		block(0.26, 0.27, 0.32, 2).TurnZ(-14).At(0.5, 0.47, -0.06).Pair(),
		fist.TurnY(-12).At(0.49, 0.17, 0.16).Pair(),
		from(2, form, golemShield(form).TurnY(-24).At(-0.5, 0.28, 0.4)),
		from(3, form, turret.Scale(grown(form, 0.6, 1.15)).TurnZ(-8).At(0.57, 0.58, -0.08).Pair()),
	)
}

func golemHead(form int) kit.Part {
	skull := kit.Box(0.76, 0.6, 0.58, 0.07)
	socket := func(margin float32) []v2 {
		return kit.RoundedLoop(0.05, v2{0.08 - margin, -0.06 - margin}, v2{0.28 + margin, -0.06 - margin}, v2{0.28 + margin, 0.12}, v2{0.08 - margin, 0.12})
	}
	merlon := func(x, z float32, tone int) kit.Part { return block(0.2, 0.2, 0.2, tone).At(x, 0.37, z) }
	keep := kit.Group(
		kit.Cone(0.19, 0.17, 0.3, 0.02).Paint(kit.Matte(sandstone)),
		jewel(0.05, runeLight).At(0, 0.21, 0.17),
		crown(0.17, runeLight).At(0, 0.3, 0),
	)
	return kit.Group(
		skull.Paint(kit.Matte(sandstone)),
		skull.Stamp(socket(0.022), inkLayer).Paint(ink).Pair(),
		skull.Stamp(oval(0.175, 0.04, 0.068, 0.075), fillLayer).Paint(kit.Flat(runeLight)).Pair(),
		skull.Stamp(oval(0.17, 0.04, 0.034, 0.04), fillLayer+1).Paint(white).Pair(),
		block(0.37, 0.12, 0.16, 2).TurnZ(-5).At(0.19, 0.14, 0.28).Pair(),
		block(0.12, 0.17, 0.12, 1).Taper(-1.6).At(0, -0.02, 0.31),
		block(0.84, 0.22, 0.5, 2).At(0, -0.27, 0.14),
		kit.Box(0.1, 0.13, 0.07, 0.025).Taper(-2).At(0.26, -0.125, 0.335).Paint(ivory).Pair(),
		merlon(0.3, 0.21, 0).Pair(), merlon(0.3, -0.21, 1).Pair(), merlon(0, 0.21, 1),
		kit.Fuse(kit.Ellipsoid(0.15, 0.06, 0.14), kit.Ellipsoid(0.05, 0.09, 0.04).At(0.03, -0.05, 0.1), kit.Ellipsoid(0.04, 0.11, 0.05).At(0.11, -0.07, 0.02)).
			At(0.3, 0.47, 0.21).Paint(kit.Matte(moss)),
		from(1, form, daisy().TurnZ(-16).At(0.31, 0.5, 0.21)),
		from(finalForm, form, keep.At(0, 0.3, -0.06)),
	)
}

func daisy() kit.Part {
	bloom := kit.Group(
		kit.Fuse(kit.Ellipsoid(0.045, 0.02, 0.055).At(0, 0, 0.07).Ring(5)).Paint(kit.Matte(0xFF8FC4)),
		kit.Dome(0.042, 0.04).Paint(kit.Gloss(0xFFD12B)),
	)
	return kit.Group(kit.Tube(0.022, 0.018, v3{}, v3{0, 0.15, 0}).Paint(kit.Matte(moss)), bloom.TurnX(70).At(0, 0.17, 0.03))
}

func golemShield(form int) kit.Part {
	plate := kit.Extrude(kit.RoundedLoop(0.05, kit.Symmetric(v2{0, -0.29}, v2{0.21, -0.1}, v2{0.22, 0.22}, v2{0, 0.27})...), 0.07, 0.02)
	return kit.Group(
		plate.Paint(trim(form)),
		plate.Scale(0.78).At(0, 0, 0.025).Paint(kit.Gloss(0x2FA59A)),
		jewel(0.06, runeLight).At(0, 0.01, 0.06),
	)
}

// block is a dressed stone, in one of four tones from light to dark.
func block(width, height, depth float32, tone int) kit.Part {
	return kit.Box(width, height, depth, 0.04).Paint(kit.Matte(kit.RGB(sandstone).Mix(sandstoneDark, float32(tone)/3)))
}
