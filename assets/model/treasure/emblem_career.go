package treasure

import "mergekeep/assets/model/internal/kit"

// These are the emblems of what takes many runs: maps, ranks, banners and days.

func cactusEmblem(kit.Paint) kit.Part {
	return kit.Group(
		kit.Fuse(
			kit.Tube(0.25, 0.25, v3{0, -0.66, 0}, v3{0, 0.7, 0}),
			kit.Tube(0.17, 0.17, v3{0, -0.24, 0}, v3{0.52, -0.12, 0}, v3{0.6, 0.4, 0}),
			kit.Tube(0.17, 0.17, v3{0, -0.4, 0}, v3{-0.52, -0.3, 0}, v3{-0.6, 0.12, 0}),
		).Paint(kit.Gloss(0x5FD84A)),
		kit.Ellipsoid(0.62, 0.2, 0.32).Paint(kit.Matte(0xFFD27A)).At(0, -0.78, 0),
	)
}

func snowflakeEmblem(kit.Paint) kit.Part {
	arm := kit.Group(kit.Tube(0.1, 0.08, v3{}, v3{0, 0.95, 0}), kit.Tube(0.08, 0.06, v3{0, 0.5, 0}, v3{0.24, 0.74, 0}).Pair())
	return kit.Group(kit.Fuse(wheel(6, arm)).Paint(kit.Gloss(0xF0FBFF)), kit.Gem(6, 0.28, 0.16).Paint(diamond).At(0, 0, 0.08))
}

func compassRoseEmblem(metal kit.Paint) kit.Part {
	return kit.Group(
		kit.Torus(0.68, 0.09).TurnX(90).Paint(metal),
		kit.Emboss(kit.Star(4, 0.85, 0.26), 0.2).Paint(metal).TurnZ(45), kit.Emboss(kit.Star(4, 1.15, 0.32), 0.34).Paint(ivory).At(0, 0, 0.06),
	)
}

func helmetEmblem(metal kit.Paint) kit.Part {
	steel := kit.Lathe(kit.Rounded(0.3, v2{0, -0.85}, v2{0.72, -0.85}, v2{0.64, 0.36}, v2{0, 0.66})...).Stretch(1, 1, 0.5)
	visor := kit.Symmetric(v2{0.1, -0.8}, v2{0.1, -0.24}, v2{0.48, -0.14}, v2{0.48, 0.1}, v2{0, 0.02})
	return kit.Group(steel.Paint(metal), steel.Stamp(visor, 1).Paint(hollow), kit.Tube(0.12, 0.2, v3{0, 0.56, 0}, v3{0.16, 0.84, 0}, v3{0.52, 0.76, 0}).Paint(redLacquer))
}

func axeEmblem(metal kit.Paint) kit.Part {
	blade := kit.Extrude(append(kit.Arc(v2{0, 0.26}, 0.88, -42, 42, 6), v2{0.4, 0.5}, v2{0.05, 0.44}, v2{0.05, 0.08}, v2{0.4, 0.02}), 0.2, 0.05)
	return kit.Group(blade.Paint(metal).Pair(), kit.Tube(0.12, 0.12, v3{0, -0.92, 0.06}, v3{0, 0.82, 0.06}).Paint(handleWood))
}

func diademEmblem(kit.Paint) kit.Part {
	return crown().TurnX(8).Stretch(0.88, 1.05, 0.4).At(0, -0.58, 0.08)
}

func pennantEmblem(metal kit.Paint) kit.Part {
	return kit.Group(
		slab(redLacquer, v2{-0.5, -0.14}, v2{0.9, -0.14}, v2{0.56, 0.28}, v2{0.9, 0.7}, v2{-0.5, 0.7}),
		kit.Emboss(kit.Star(5, 0.3, 0.14), 0.1).Paint(gold).At(0.06, 0.28, 0.13),
		kit.Tube(0.1, 0.1, v3{-0.52, -0.8, 0.1}, v3{-0.52, 0.74, 0.1}).Paint(metal), kit.Ball(0.17).Paint(metal).At(-0.52, 0.82, 0.1),
	)
}

func trumpetEmblem(metal kit.Paint) kit.Part {
	horn := kit.Lathe(v2{0, -1}, v2{0.17, -1}, v2{0.09, -0.84}, v2{0.11, 0.3}, v2{0.22, 0.7}, v2{0.46, 0.95}, v2{0, 0.9}).Stretch(1, 1, 0.6)
	cloth := slab(ivory, kit.Symmetric(v2{0, -0.95}, v2{0.38, -0.7}, v2{0.38, 0})...)
	return kit.Group(
		horn.Paint(metal).TurnZ(-90).At(0, 0, 0.14), cloth.At(-0.12, 0, 0), kit.Emboss(kit.Star(5, 0.27, 0.13), 0.1).Paint(waterBlue).At(-0.12, -0.48, 0.13),
	).TurnZ(14).At(0, 0.26, 0)
}

func sunriseEmblem(metal kit.Paint) kit.Part {
	ray := kit.Tube(0.1, 0.07, v3{0, 0.76, 0}, v3{0, 1, 0}).Paint(gold)
	return kit.Group(
		kit.Dome(0.56, 0.56).Stretch(1, 1, 0.5).Paint(kit.Gloss(0xFFD02E)), kit.Box(1.8, 0.2, 0.4, 0.08).Paint(metal).At(0, -0.08, 0),
		kit.Repeat(5, func(i int) kit.Part { return ray.TurnZ(34 * float32(i-2)) }),
	).At(0, -0.32, 0)
}

func calendarEmblem(metal kit.Paint) kit.Part {
	return kit.Group(
		kit.Box(1.4, 1.4, 0.2, 0.08).Paint(ivory).At(0, -0.06, 0), kit.Box(1.46, 0.4, 0.26, 0.08).Paint(redLacquer).At(0, 0.48, 0),
		kit.Tube(0.09, 0.09, v3{0.36, 0.54, 0.14}, v3{0.36, 0.84, 0.1}).Paint(metal).Pair(),
		kit.Fuse(kit.Tube(0.1, 0.1, v3{-0.36, -0.24, 0.12}, v3{-0.1, -0.5, 0.12}), kit.Tube(0.1, 0.1, v3{-0.1, -0.5, 0.12}, v3{0.38, 0, 0.12})).Paint(kit.Gloss(0x4FD84A)),
	)
}

func moonEmblem(metal kit.Paint) kit.Part {
	crescent := append(kit.Arc(v2{}, 0.92, 55, 305, 16), kit.Arc(v2{0.4, 0}, 0.72, 266, 94, 12)...)
	return kit.Group(kit.Extrude(crescent, 0.3, 0.04).Paint(ivory), kit.Emboss(kit.Star(5, 0.42, 0.2), 0.2).Paint(metal).At(0.42, 0, 0)).TurnZ(20)
}
