package tower

import "mergekeep/assets/model/internal/kit"

const sandstone, sandstoneDark, runeLight, moss = 0xF5C583, 0xD27A45, 0x5FF5E0, 0x6CCB3F

// golem is the wall tower: a stolid heap of masonry with a flower on its head, who becomes a fortress.
func golem(form int) kit.Part {
	hand := kit.Group(
		block(0.27, 0.28, 0.3, 1),
		kit.Repeat(3, func(i int) kit.Part { return block(0.088, 0.17, 0.1, 0).At(0.088*float32(i-1), -0.04, 0.17) }),
	).Scale(grown(form, 1, 1.2))
	turret := kit.Group(
		kit.Cone(0.13, 0.12, 0.2, 0.02).Paint(kit.Chalk(sandstone)),
		kit.Spike(0.175, 0.28).At(0, 0.19, 0).Paint(kit.Gloss(0x2FA59A)),
		kit.Ball(0.036).At(0, 0.48, 0).Paint(gold),
	)
	return kit.Group(
		block(0.3, 0.15, 0.46, 2).At(0.15, 0.075, 0).Pair(),
		block(0.56, 0.2, 0.46, 3).At(0, 0.24, 0),
		golemHead(form).TurnZ(-3).At(0, 0.62, 0),
		block(0.26, 0.27, 0.32, 3).TurnZ(-14).At(0.5, 0.47, -0.06).Pair(),
		from(1, form, mossCap().Scale(1.1).TurnZ(-14).At(0.55, 0.6, 0).Pair()),
		from(finalForm, form, crystals().Scale(1.15).TurnZ(-72).At(0.58, 0.44, -0.04).Pair()),
		hand.TurnY(-12).At(0.49, 0.17, 0.16).Pair(),
		from(2, form, golemShield(form).TurnY(16).At(0.52, 0.3, 0.44)),
		from(3, form, turret.Scale(grown(form, 0.5, 1.25)).TurnZ(-12).At(0.58, 0.58, -0.08).Pair()),
	)
}

func golemHead(form int) kit.Part {
	skull := kit.Box(0.76, 0.6, 0.58, 0.07)
	merlon := func(x, z float32, tone int) kit.Part { return block(0.2, 0.2, 0.2, tone).At(x, 0.37, z) }
	keep := kit.Group(
		kit.Cone(0.19, 0.16, 0.32, 0.02).Paint(kit.Chalk(sandstone)),
		crown(0.18, runeLight).At(0, 0.3, 0),
	)
	return kit.Group(
		skull.Paint(kit.Chalk(sandstone)),
		eye{at: v2{0.19, 0.04}, size: v2{0.1, 0.115}, color: 0x2FE8D0, iris: 0.8, look: v2{-0.01, -0.005}, lid: 0.3, scowl: 0.1}.pair(skull),
		kit.Repeat(3, func(i int) kit.Part {
			return block(0.06, 0.13, 0.24, 1+i%2*2).At(0.365, 0.19-0.135*float32(i), 0.1*float32(1-i%2*2))
		}).Pair(),
		block(0.33, 0.11, 0.11, 3).TurnZ(8).At(0.195, 0.175, 0.29).Pair(),
		block(0.13, 0.15, 0.14, 1).Taper(-2).At(0, -0.04, 0.31),
		block(0.3, 0.2, 0.5, 1).At(0, -0.29, 0.15),
		block(0.28, 0.22, 0.5, 2).TurnZ(9).At(0.28, -0.26, 0.13).Pair(),
		skull.Stamp(smile(0, -0.16, 0.3, 0.1, 0.04), inkLayer).Paint(ink),
		kit.Box(0.1, 0.13, 0.07, 0.025).Taper(-2).Scale(1.1).At(0.32, -0.115, 0.35).Paint(ivory).Pair(),
		merlon(0.3, 0.21, 0).Pair(), merlon(0.3, -0.21, 1).Pair(), merlon(0, 0.21, 1),
		mossCap().Stretch(-1, 1, 1).At(-0.3, 0.47, 0.21),
		from(1, form, daisy().TurnZ(16).At(-0.31, 0.5, 0.21)),
		from(finalForm, form, keep.At(0, 0.3, -0.06)),
	)
}

// mossCap drips over the front and the +X side of a stone.
func mossCap() kit.Part {
	return kit.Fuse(
		kit.Ellipsoid(0.15, 0.06, 0.14),
		kit.Ellipsoid(0.05, 0.09, 0.04).At(0.03, -0.05, 0.1),
		kit.Ellipsoid(0.04, 0.11, 0.05).At(0.11, -0.07, 0.02),
	).Paint(kit.Chalk(moss))
}

// crystals grow upwards from the origin.
func crystals() kit.Part {
	shard := kit.LatheSides(5, v2{0.05, 0}, v2{0.085, 0.24}, v2{0, 0.36}).Faceted().Paint(kit.Crystal(runeLight))
	return kit.Group(shard, shard.Scale(0.72).TurnZ(-38).At(0.04, 0, 0.04))
}

func daisy() kit.Part {
	bloom := kit.Group(
		kit.Fuse(kit.Ellipsoid(0.045, 0.02, 0.055).At(0, 0, 0.07).Ring(5)).Paint(kit.Matte(0xFF8FC4)),
		kit.Dome(0.042, 0.04).Paint(kit.Gloss(0xFFD12B)),
	)
	return kit.Group(kit.Tube(0.022, 0.018, v3{}, v3{0, 0.15, 0}).Paint(kit.Chalk(moss)), bloom.TurnX(70).At(0, 0.17, 0.03))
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
	return kit.Box(width, height, depth, 0.04).Paint(kit.Chalk(kit.RGB(sandstone).Mix(sandstoneDark, float32(tone)/3)))
}
